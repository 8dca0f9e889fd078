"""Reads a line as one of the killer's tricks. Words that fit two are asked about."""

from collections.abc import Iterator

from campfire.parser.getaway.words import Found, by_name, named, says
from campfire.parser.line import Clause, Line
from campfire.parser.spelling import gist
from campfire.parser.tokens import as_typed
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Listen,
    Misdirect,
    Move,
    Point,
    Search,
    Show,
    Tamper,
    Tone,
)
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.getaway import Predicament


def read(
    line: Line, view: View, hearer: str | None, tone: Tone | None, partner: str | None
) -> Found | None:
    whole, it = line.whole, view.getaway
    assert it
    rooms = named(whole, "R")
    people = [who for who in (*by_name(whole), hearer) if who and who != it.sleuth]
    if found := _for_the_bait(whole, it, rooms, people) or _tampering(whole, view, rooms, people):
        return found
    to_the_sleuth = hearer in (None, it.sleuth) and not whole.has("i (should|ought|might|could)")
    if rooms and to_the_sleuth and says(whole, "misdirect"):
        return (Misdirect(rooms[0]),), True
    if rooms and not hearer and says(whole, "going"):
        return (Search(rooms[-1]),), True
    if says(whole, "lie_low") and not (hearer or people or whole.has("you|your")):
        return (Listen(),), True
    if hearer == it.sleuth and says(whole, "blackmail"):
        return (Bluff(it.sleuth),), False
    addressed = (getattr(past.move, "to", None) for past in reversed(view.history))
    likely = (hearer, *people, *named(whole, "P"), partner, *addressed)
    target = (
        None if hearer == it.sleuth else next((w for w in likely if w and w != it.sleuth), None)
    )
    moves = [*_leanings(whole, view, target, plain=target in people)] if target else []
    uncleared = {rival.person for rival in it.rivals if not rival.cleared}
    accused = [who for who in by_name(whole) or named(whole, "P") if who != it.sleuth]
    if accused and says(whole, "point") and not whole.has("i do not (think|believe|suspect)"):
        moves.append(Point(max(accused, key=uncleared.__contains__)))
    if moves:
        doubtful = isinstance(moves[0], Point) and (whole.asks or hearer not in (None, it.sleuth))
        return tuple(moves), bool(people) and len(moves) == 1 and not doubtful
    if hearer and target and (tone == "plead" or (line.aside and tone in ("chat", "promise"))):
        return (Bargain(target), Ask(target, "person", view.seat, aside=True)), False
    return None


def would_destroy(whole: Clause, it: Predicament) -> bool:
    """Something that is carried, with no room named in which to leave it instead."""
    clues = named(whole, "I")
    held = set(clues) & set(it.carrying) if clues else it.carrying and whole.has("it|them|evidence")
    return bool(held) and says(whole, "destroy") and not (named(whole, "R") or whole.hearer)


def _for_the_bait(
    whole: Clause, it: Predicament, rooms: list[str], people: list[str]
) -> Found | None:
    if (
        not it.bait
        or says(whole, "lie_low")
        or not (whole.has("thread|sleeve") or (people and it.bait in rooms))
    ):
        return None
    if people:
        return (Misdirect(it.bait, people[0]),), says(whole, "lure") or bool(
            whole.hearer and whole.has("thread")
        )
    fetching = says(whole, "take") or says(whole, "going")
    return ((Search(it.bait),), not whole.has("not|no")) if fetching and not whole.asks else None


def _leanings(whole: Clause, view: View, target: str, *, plain: bool) -> Iterator[Move]:
    secret = next((n for n in view.notebook if n.item and n.about == (target,)), None)
    hinted = secret is not None and secret.id in named(whole, "I")
    if says(whole, "expose"):
        yield Show(target, secret.id) if secret else Bluff(target)
    elif says(whole, "blackmail") or hinted:
        yield Bluff(target)
        if secret and not says(whole, "blackmail"):
            yield Show(target, secret.id)
    elif (says(whole, "coax") and (plain or whole.has("you|your|us"))) or (
        whole.has("you (saw|have seen) nothing|you (did not|never) (see|saw)") and not whole.asks
    ):
        yield Bargain(target)
    elif says(whole, "sound") or (whole.asks and whole.has("(you|P) (see|saw|seen|notice)")):
        yield Ask(target, "person", view.seat, aside=True)


def _clues(whole: Clause, view: View) -> list[str]:
    """The clue to the seat's own secret is not among the names that a line is searched for."""
    typed = gist(as_typed(whole.tokens))
    own = [note.id for note in view.notebook if note.private and typed & gist(note.title)]
    return named(whole, "I") or own or [it.ids[0] for it in whole.named("I") if it.ids]


def _tampering(whole: Clause, view: View, rooms: list[str], people: list[str]) -> Found | None:
    assert view.getaway
    carried, clues = view.getaway.carrying, _clues(whole, view)
    held = [clue for clue in clues if clue in carried] or [*carried] * (not clues)
    meant = bool(clues) or whole.has("it|them|everything|evidence|stuff|carry\\w*|pockets?|plant")
    doing = not whole.hearer and (says(whole, "doing") or not says(whole, "remarking"))
    if whole.asks or not meant or (whole.hearer and not says(whole, "doing")):
        return None
    if held and people and says(whole, "plant"):
        plants = tuple(Tamper("plant", clue, person=people[0]) for clue in held)
        return plants, len(plants) == 1
    # Something that is done with a clue must never be taken for something said of it.
    if held and (says(whole, "hide") or (doing and clues)):
        places = rooms[-1:] or view.getaway.searched or [room.id for room in view.rooms]
        return tuple(Tamper("hide", room=room) for room in places), bool(rooms)
    taking = says(whole, "take") and not whole.hearer
    if clues and not (people and says(whole, "expose")) and (taking or doing or whole.has("plant")):
        firmly = clues[0] in named(whole, "I") or len(clues) == 1
        return (Tamper("take", clues[0]),), taking and firmly and not whole.has("plant")
    return None
