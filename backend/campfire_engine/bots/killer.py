"""Players for the killer's seat. They see the view and nothing else."""

from collections.abc import Callable, Iterator
from functools import partial

from campfire_engine.bots.player import Choice, Player
from campfire_engine.core.rng import Rng
from campfire_engine.mystery.getaway.steps import SHOWDOWN
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Listen,
    Misdirect,
    Move,
    Point,
    Respond,
    Search,
    Show,
    Tamper,
)
from campfire_engine.mystery.view import View
from campfire_engine.mystery.view.schema.getaway import LooseEnd, Predicament
from campfire_engine.mystery.view.schema.offers import Remedy

_URGENCY = {
    "mark": 3,
    "story": 4,
    "prize": 5,
    "witness": 4,
    "pockets": 7,
    "bait": 3,
    "scapegoat": 9,
    "jury": 10,
}
"""In how many ticks to expect trouble, where the sleuth has not said."""


class CarefulKiller:
    """Ties up whichever loose end is nearest, answers warily, and then looks for a scapegoat."""

    def __init__(self, seed: int, witness: str | None = None, whim: int = 0) -> None:
        """With hindsight it knows the `witness`. A `whim` shuffles its priorities."""
        self._seed, self._witness, self._whim = seed, witness, whim

    def choose(self, view: View) -> Choice:
        it, rng = _predicament(view), Rng("killer", self._seed, view.turn)
        if it.answers:
            return answer(it)
        return next(self._ideas(it, rng), Choice(Listen(), "The less I do now, the better."))

    def _ideas(self, it: Predicament, rng: Rng) -> Iterator[Choice]:
        ends = sorted(
            (end for end in it.loose_ends if end.remedies),
            key=lambda end: (end.due_in or _URGENCY[end.about]) + rng.below(self._whim + 1),
        )
        for end in ends:
            ways = [way for way in end.remedies if way.works is not False]
            if end.about == "witness":
                ways = self._silencing(ways)
            elif end.about in ("bait", "scapegoat", "jury"):
                ways = [way for way in ways if _is_worth_it(way, end, it)]
            elif end.about == "pockets" and end.due_in != 1:
                ways = [way for way in ways if _frames_a_heavier(way, it)][:1] or ways
                if not (end.due_in or any(rival.weight for rival in it.rivals)):
                    continue
            yield from (Choice(way.offer.action, end.text) for way in ways[:1])

    def _silencing(self, ways: list[Remedy]) -> list[Remedy]:
        """Coaxing somebody who can be coaxed finds out as much as sounding them would."""
        if self._witness:
            ways = [
                w for w in ways if getattr(w.offer.action, "to", self._witness) == self._witness
            ]
        return sorted(ways, key=lambda way: not _is(way, Bargain))


class OneTrick:
    """Answers as warily, and spends every candle that it can on one kind of move."""

    def __init__(self, kind: type, hows: tuple[str, ...], seed: int) -> None:
        self._kind, self._hows, self._seed = kind, hows, seed

    def choose(self, view: View) -> Choice:
        it, rng = _predicament(view), Rng("killer", self._seed, view.turn)
        if it.answers:
            return answer(it)
        pressing = [way for end in it.loose_ends for way in end.remedies]
        ways = [way for way in (*pressing, *rng.shuffled(view.tricks)) if way.works is not False]
        own = [w for w in ways if any(_is(w, self._kind, how) for how in self._hows or [""])]
        # A secret must be found before it can be used.
        if not own and self._kind in (Bluff, Show):
            own = [way for way in rng.shuffled(view.tricks) if _is(way, Search) and way.works]
        return Choice(own[0].offer.action if own else Listen())


class Frozen:
    def __init__(self, seed: int) -> None:
        pass

    def choose(self, view: View) -> Choice:
        charged = _predicament(view).asked in SHOWDOWN
        return Choice(Respond("evade") if charged else Listen())


class Flailing:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Choice:
        it = _predicament(view)
        way = Rng("killer", self._seed, view.turn).pick(it.answers or view.tricks)
        return Choice(way.offer.action)


def answer(it: Predicament) -> Choice:
    safe = {way.offer.action: way.works for way in it.answers if way.works is not False}
    preferred: list[Move] = [move for move, works in safe.items() if works]
    if it.asked == "name":
        namings = (Respond(f"name:{rival.person}") for rival in it.rivals if rival.tied)
        preferred = [*(move for move in namings if move in safe), Respond("nobody")]
    elif it.asked == "explain":
        # An enemy is made only of somebody who is to be a scapegoat in any case.
        spared = [Respond(f"blame:{rival.person}") for rival in it.rivals if not rival.tied]
        preferred = [
            *(move for move in preferred if move not in spared),
            it.answers[0].offer.action,
        ]
    elif it.asked == "secret":
        preferred = [Respond("own")]
    elif it.asked in ("witness_box", "detail", "broken"):
        meek = {"witness_box": "evade", "detail": "vague", "broken": "stick"}[it.asked]
        preferred = [*preferred * (it.asked != "broken"), Respond(meek)]
    return Choice(next(iter((*preferred, *safe)), it.answers[-1].offer.action), it.caution)


def _is_worth_it(way: Remedy, end: LooseEnd, it: Predicament) -> bool:
    """The room is courted only by somebody who would be charged."""
    in_danger = it.facing is not None and all(it.facing != rival.person for rival in it.rivals)
    if end.about == "jury":
        return in_danger and way.works is not False
    affordable = in_danger or it.weight + 1 < it.convicts_at or _is(way, Search)
    return bool(way.works) and affordable and not _is(way, Tamper, "take")


def _frames_a_heavier(way: Remedy, it: Predicament) -> bool:
    heavier = (rival.person for rival in it.rivals if rival.weight > it.weight + 1)
    return _is(way, Tamper, "plant") and getattr(way.offer.action, "person", "") in heavier


def _is(way: Remedy, kind: type, how: str = "") -> bool:
    move = way.offer.action
    return isinstance(move, kind) and how in ("", getattr(move, "how", ""))


def _predicament(view: View) -> Predicament:
    assert view.getaway, "These players are for the killer's seat."
    return view.getaway


KILLERS: dict[str, Callable[[int], Player]] = {
    "careful": CarefulKiller,
    "listener": Frozen,
    "random": Flailing,
    "only-answers": partial(OneTrick, Listen, ()),
    "only-searches": partial(OneTrick, Search, ()),
    "only-takes": partial(OneTrick, Tamper, ("take",)),
    "only-moves": partial(OneTrick, Tamper, ("take", "hide")),
    "only-plants": partial(OneTrick, Tamper, ("take", "plant")),
    "only-sounds": partial(OneTrick, Ask, ()),
    "only-coaxes": partial(OneTrick, Bargain, ()),
    "only-blackmails": partial(OneTrick, Bluff, ()),
    "only-exposes": partial(OneTrick, Show, ()),
    "only-points": partial(OneTrick, Point, ()),
    "only-misdirects": partial(OneTrick, Misdirect, ()),
}
"""By name, each made from a seed."""
