"""Arrays have a fixed size, so each person, room, time and clue of a game takes a numbered slot."""

from functools import cached_property
from typing import Literal

from campfire_engine.mystery.facts import Exposes
from campfire_engine.mystery.moves import Move, Respond, Show
from campfire_engine.mystery.view import View

Axis = Literal["people", "rooms", "times", "clues", "answers"]

SIZES: dict[Axis, int] = {"people": 6, "rooms": 8, "times": 6, "clues": 24, "answers": 8}
"""Enough for every bundled setting. Whatever lies beyond them is neither seen nor acted on."""


class SlotMap:
    """Clues are in the order in which they were found, and all else in the view's own."""

    def __init__(self, view: View) -> None:
        self.view = view
        answers = (it.offer.action for it in view.getaway.answers) if view.getaway else ()
        names: dict[Axis, list[str]] = {
            "people": [who.id for who in view.cast],
            "rooms": [room.id for room in view.rooms],
            "times": list(view.times),
            "clues": [note.id for note in view.notebook if note.item],
            "answers": [move.choice for move in answers if isinstance(move, Respond)],
        }
        self.of = {
            axis: dict(zip(names[axis], range(size), strict=False)) for axis, size in SIZES.items()
        }
        """On each axis, the slot of each id."""

    @cached_property
    def made(self) -> set[Move]:
        return {past.move for past in self.view.history}

    @cached_property
    def confrontations(self) -> dict[str, Show]:
        """For each person, showing the newest entry that seems to give them away, if not yet."""
        shows = (
            Show(fact.person, note.id, aside=True)
            for note in self.view.notebook
            for fact in note.facts
            if isinstance(fact, Exposes)
        )
        return {show.to: show for show in shows if show not in self.made}
