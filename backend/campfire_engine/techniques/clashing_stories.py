"""Somebody's story cannot be squared with where they, or another, are known to have been."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from campfire_engine.generator.parts import Part
from campfire_engine.mystery.facts import VICTIM, Account, Admission, Claim, Lied, Placed
from campfire_engine.techniques.base import Inference, Premises, Technique

if TYPE_CHECKING:
    from collections.abc import Sequence

    from campfire_engine.generator.cast_and_crime import Company


class ClashingStories(Technique[Part]):
    """It comes of any evening, so it is never planted, and the solver needs no rule for it."""

    name = "clashing_stories"
    title = "Two stories"
    level = "easy"
    purpose = "catch"
    hint = "Lay what one person says of a room beside what you know of it from another."
    says = "{name} claims to have been alone {in_room} at {time}. But {evidence}."

    def infer(self, premises: Premises) -> Iterator[Inference]:
        for story, told in premises.of(Account):
            if story.source == told.person and not told.company:
                for claim, who, room in _sure_places(premises, told.time):
                    elsewhere = (who == told.person) != (room == told.room)
                    if elsewhere and claim.source != told.person:
                        lie = Lied(told.person, told.time, told.room)
                        yield Inference(self.name, "", (story, claim), (lie,))

    def suits(self, stock: "Sequence[Part]", company: "Company") -> bool:
        return False


def _sure_places(premises: Premises, time: str) -> Iterator[tuple[Claim, str, str]]:
    """A bare claim to have been alone is not among them, for it may be the teller's own lie."""
    yield from ((claim, it.person, it.room) for claim, it in premises.of(Placed) if it.time == time)
    for claim, owned in premises.of(Admission):
        if owned.time == time and owned.room:
            yield claim, owned.person, owned.room
    for claim, told in premises.of(Account):
        if told.time == time and (claim.source is None or (told.company and not told.devoted)):
            for who in {told.person, *told.company} - {VICTIM}:
                yield claim, who, told.room
