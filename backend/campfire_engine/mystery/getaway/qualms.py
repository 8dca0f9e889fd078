"""Whether the witness's silence lasts the night."""

from campfire_engine.mystery.getaway import defending
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.steps import Hold
from campfire_engine.mystery.getaway.trail import SILENT, Trail


def choices(trail: Trail) -> tuple[str, ...]:
    return ("oath", "truth", "bribe", *["threat"] * _can_be_cowed(trail))


def outcome(trail: Trail, book: Casebook, choice: str) -> Hold:
    """What comes of an answer to their doubts."""
    temper = trail.case.stage.person[trail.plot.witness].temper
    match choice:
        case "oath" if book.weight(trail.you) < trail.convicts_at and temper != "sly":
            return "won"
        case "truth" if temper != "sly":
            return "trusted"
        case "bribe" if temper == "sly":
            return "bought"
        case "threat" if _can_be_cowed(trail):
            return "cowed"
        case _:
            return "wavering"


def breaks(trail: Trail, book: Casebook, person: str, *, at_the_last: bool) -> bool:
    """Whether a hold on somebody gives way, now that they are asked."""
    match trail.holds.get(person):
        case "cowed":
            return person in trail.game.state.clean
        case "hired":
            return book.weight(trail.you) >= trail.convicts_at
        case "trusted":
            return at_the_last and defending.accused(trail, book) not in (None, trail.you)
        case hold:
            return hold not in SILENT


def _can_be_cowed(trail: Trail) -> bool:
    witness = trail.plot.witness
    known = trail.knows(trail.you, trail.secret_of(witness))
    return known and witness not in trail.game.state.clean
