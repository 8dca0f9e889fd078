"""What the player can see of the room's mind."""

from collections.abc import Iterable

from campfire_engine.mystery.beats import Suspected, Why

LIKELY_VOTE = 4
"""With less suspicion than this, of the kinds that are shown, nobody votes against the player."""
_UNSPOKEN: frozenset[Why] = frozenset(
    {"knows", "cleared", "deduced", "found", "sided", "coerced", "leaned_on"}
)
_SEEN_BY_THEIR_OBJECT: frozenset[Why] = frozenset({"whispered", "allied"})
"""The player sees the glances, and knows when they are for the player."""


def is_shown(reason: Suspected, seat: str) -> bool:
    if reason.why in _SEEN_BY_THEIR_OBJECT:
        return reason.of == seat
    return reason.why not in _UNSPOKEN


def shown_suspicion(reasons: Iterable[Suspected], person: str, seat: str) -> int:
    """How far somebody suspects the seat, by the reasons that the seat can see."""
    theirs = (it for it in reasons if it.of == seat and person in it.by)
    return sum(it.weight for it in theirs if is_shown(it, seat))
