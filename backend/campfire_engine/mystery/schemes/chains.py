"""Deeds are linked by their causes into chains. A chain stays open until its last is answered."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from campfire_engine.mystery.beats import Deed
from campfire_engine.mystery.game import Game, once_a_position

_FORGOTTEN = 5
"""Ticks after which nobody answers a deed."""
_BLOWN_OVER = 3
"""The same for a slight, whose answer would otherwise seem to come from nowhere."""
SLIGHTS = frozenset(
    {"challenge", "deflect", "pointed", "cornered", "shamed", "obey", "betray", "expose", "turn"}
)


def leading_to(deeds: Sequence[Deed], last: int) -> list[Deed]:
    """The chain, from its first deed."""
    chain = [deeds[last]]
    while (cause := chain[0].cause) is not None:
        chain.insert(0, deeds[cause])
    return chain


def unanswered(deeds: Sequence[Deed]) -> Iterator[int]:
    causes = {deed.cause for deed in deeds}
    return (n for n in range(len(deeds)) if n not in causes)


@once_a_position
def loose_ends(game: Game) -> list[int]:
    """The deeds that may be answered now, the longest chain first. None is in its own turn."""
    state = game.state
    fresh = [
        n
        for n in unanswered(state.deeds)
        if state.deeds[n].turn <= game.turn
        and state.ticks - state.deeds[n].tick <= _lasts(state.deeds[n])
    ]
    return sorted(fresh, key=lambda n: -len(doers(leading_to(state.deeds, n))))


def _lasts(deed: Deed) -> int:
    return _BLOWN_OVER if deed.did in SLIGHTS else _FORGOTTEN


def doers(chain: Sequence[Deed]) -> list[str]:
    """Who acted, in order. An errand and what came of it are one link."""
    return [who for who, _ in groupby(deed.who for deed in chain)]


def runs_through_three(game: Game) -> bool:
    """Whether one suspect's choice has caused a second's, and that a third's."""
    for n in range(len(game.state.deeds)):
        last = set(doers(leading_to(game.state.deeds, n))[-3:])
        if len(last) == 3 and last.issubset(game.suspects):
            return True
    return False
