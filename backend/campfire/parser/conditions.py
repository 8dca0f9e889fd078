"""What must hold of the game for a template to apply. Each is named after its "if"."""

from campfire.parser import goings_on
from campfire.parser.slots import DISBELIEF, Slots
from campfire_engine.mystery.moves import Search


def concluding(slots: Slots) -> bool:
    """Late in the game, to say who did it is more likely an accusation than a suggestion."""
    clock = slots.situation.view.clock
    flat = slots.clause.has(r"did it|killer|(kill|murder|poison|stabb|strangl)\w+|(is|was) P")
    return not clock.ticks_left or (clock.act == 3 and flat)


def disbelieved(slots: Slots) -> bool:
    return slots.line.whole.has(DISBELIEF) and not slots.whose


def just_found(slots: Slots) -> bool:
    return isinstance(slots.situation.thread.move, Search)


def absence(slots: Slots) -> bool:
    return bool(slots.absentee)


def just_back(slots: Slots) -> bool:
    return not goings_on.lately("absence", slots.situation.view).isdisjoint(slots.returner)


def just_whispered(slots: Slots) -> bool:
    return not goings_on.lately("whisper", slots.situation.view).isdisjoint(slots.confidant)


def inspecting(slots: Slots) -> bool:
    return slots.situation.view.you is None


def may_accuse(slots: Slots) -> bool:
    return slots.situation.view.clock.may_accuse


def offering(slots: Slots) -> bool:
    """Whether a pact has just been offered, so that a bare yes or no can only answer that."""
    return slots.just_offered() == slots.partner[0]


def on_foot(slots: Slots) -> bool:
    struck = (who.id for who in slots.situation.view.cast if who.pact)
    return slots.partner[0] in (*slots.offering_pacts(), *struck)
