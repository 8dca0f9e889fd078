"""Lines that borrow a whole move: "yes", "the second one", "and you?", "at ten".

Each is named after a template's "like".
"""

from collections.abc import Sequence
from dataclasses import replace

from campfire.parser import evidence
from campfire.parser.line import Clause
from campfire.parser.past import recall
from campfire.parser.slots import Slots
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Canvass,
    Confide,
    Move,
    Point,
    Search,
    Show,
    Talk,
)


def offered(slots: Slots) -> Sequence[Move]:
    return slots.situation.offered[:1]


def suggestion(slots: Slots) -> Sequence[Move]:
    suggested = [offer.action for offer in slots.situation.view.actions]
    place = 1 if slots.clause.has("second") else 2 if slots.clause.has("third|last") else 0
    return (slots.situation.offered or suggested)[place : place + 1]


def lead(slots: Slots) -> Sequence[Move]:
    asked = evidence.lead(slots.hearer[0], slots.situation.view)
    return [asked] if asked else ()


def cross_check(slots: Slots) -> Sequence[Move]:
    """For "is that true, Ben?", when it was somebody else who gave the account."""
    thread, to = slots.situation.thread, slots.clause.hearer and slots.addressee[0]
    last = thread.move
    if not (isinstance(last, Ask) and last.topic == "whereabouts" and to):
        return ()
    return () if to in thread.speakers else [Ask(to, "whereabouts", last.to, thread.time)]


def again(slots: Slots) -> Sequence[Move]:
    """The move just offered or made, with whatever is named now in place of what it named."""
    offered, thread = slots.situation.offered, slots.situation.thread
    last = offered[0] if offered else thread.move
    # "And Ada?" turns to Ada, unless somebody was being asked about somebody.
    about = isinstance(last, Ask) and last.subject and last.topic not in ("room", "item")
    turned = slots.addressee or (() if about and not offered else slots.person)
    to = (turned or [getattr(last, "to", None) or slots.listener[0]])[0]
    rooms, items, times = (slots.named(kind, anywhere=False) for kind in ("R", "I", "T"))
    if times and slots.going_round:
        return [Canvass(time) for time in times]
    if times:
        kept = last.subject if isinstance(last, Ask) and last.topic == "whereabouts" else None
        return [Ask(to, "whereabouts", kept, time, slots.aside) for time in times]
    if items and isinstance(last, Show):
        return [replace(last, to=to, entry=item) for item in items]
    if rooms and not slots.clause.hearer and (isinstance(last, Search) or not slots.clause.asks):
        return [Search(room) for room in rooms]
    if items or rooms:
        return [Ask(to, "item" if items else "room", each) for each in items or rooms]
    if slots.clause.named("V"):
        return [Ask(to, "victim")]
    match last:
        case Accuse() if slots.person:
            return [Accuse(who) for who in slots.person]
        case Point() if slots.person:
            return [replace(last, suspect=who) for who in slots.person]
        case Canvass(time) if turned:
            return [Ask(to, "whereabouts", time=time)]
        case Ask() if slots.person and to not in slots.person:
            topic = last.topic if last.topic in ("whereabouts", "motive") else "person"
            return [replace(last, to=to, topic=topic, subject=who) for who in slots.person]
        case Talk(tone="past" | "unknown") if turned:
            return [_ask_again(slots, last, to)]
        case Ask(_, "item") if to == last.to and slots.situation.traits.get(last.subject or ""):
            # "Who can type? And can you?"
            return [Ask(to, "person")]
        case Ask() if to == last.to and not offered:
            return ()
        case Ask() | Show() | Talk() | Bargain() | Confide() if turned:
            return [replace(last, to=to)]
    return [Ask(slots.anyone[0], "person", who) for who in slots.person if slots.clause.text != "P"]


def _ask_again(slots: Slots, last: Talk, to: str) -> Talk:
    stage = slots.situation.stage
    asked = Clause(tuple((last.subject or "").lower().strip("?.").split()))
    found = recall(asked, stage.person[to].past, stage.victim, slots.classifier)
    unknown = Talk(to, "unknown", last.subject if last.tone == "unknown" else None)
    return Talk(to, "past", found.question) if found else unknown
