"""Whether a move may be played unasked. A wrong one spends a tick, and asking costs one key."""

import math

from campfire.understanding.tokens import Mention
from campfire.understanding.utterance import Utterance
from campfire_engine.moves import Accuse, Ask, Confide, Hint, Move, Point, Reply, Search, Show
from campfire_engine.view.shape import View

_A_SPEECH = 20
"""A case against somebody that runs to more words than this may be an accusation."""
_HUSHED = (
    "private",
    "quiet",
    "overhear",
    "overheard",
    "earshot",
    "ear",
    "hushed",
    "lower",
    "others",
)


def enough(move: Move, said: Utterance, view: View) -> float:
    """The share of all the odds that the move needs."""
    if isinstance(move, Accuse | Confide) or said.hails_a_stranger or _goes_against(move, said):
        return math.inf
    if _leaves_out(move, said) or (view.question and not isinstance(move, Reply)):
        return 0.97
    if isinstance(move, Reply):
        # Two negatives may make a yes.
        return math.inf if sum(t in ("not", "never") for t in said.line) > 1 else 0.9
    return 0.85 if isinstance(move, Point | Hint) else 0.75


def _goes_against(move: Move, said: Utterance) -> bool:
    """Whether the line may mean the opposite, or something graver or more private."""
    match move:
        case Point():
            denied = any(map(said.denies, said.named("person")[:1])) and not said.has("trust")
            return denied or len(said.line) > _A_SPEECH
        case Search():
            return said.line[1:2] == ("you",) or any(map(said.denies, said.named("room")[:1]))
        case Ask(aside=False) | Show(aside=False):
            return said.has(*_HUSHED)
        case _:
            return False


def _leaves_out(move: Move, said: Utterance) -> bool:
    """Whether the line names somebody or something that has no part in the move."""
    if not isinstance(move, Ask):
        return False
    incidental = ("victim", "room") if move.topic in ("whereabouts", "item") else ("victim",)
    used = {move.to, move.subject, move.time}
    return any(
        used.isdisjoint(mention.ids) and not said.denies(mention)
        for mention in said.line
        if isinstance(mention, Mention) and mention.ids and mention.kind not in incidental
    )
