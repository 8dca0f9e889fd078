"""Which moves the killer may make. Every refusal rests on what they already know."""

from collections.abc import Iterator

from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.getaway import explaining
from campfire_engine.mystery.getaway.steps import Errand, Posed
from campfire_engine.mystery.getaway.trail import SILENT, Trail
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Consult,
    Hint,
    IllegalMove,
    Listen,
    Misdirect,
    Move,
    Point,
    Respond,
    Search,
    Show,
    Talk,
    Tamper,
)
from campfire_engine.mystery.schemes import tampering
from campfire_engine.text.grammar import capital

MOST_STEERS = 2
"""How often the sleuth will change course at the killer's word."""

_FREE = (Respond, Talk, Consult, Hint)
_PAID = (Ask, Search, Show, Point, Listen, Bargain, Bluff, Tamper, Misdirect)


def cost(trail: Trail, move: Move) -> int:
    """Taking something from the room that you have just been in costs nothing more."""
    if isinstance(move, Tamper) and move.how == "take" and trail.visits:
        clue, last = trail.case.clue.get(str(move.clue)), trail.visits[-1]
        return int(not clue or (last.room, last.tick) != (clue.room, trail.game.state.ticks))
    if isinstance(move, Ask):
        return int(move == sounding(trail, move.to) and move.to not in (trail.sleuth, *trail.holds))
    return int(not isinstance(move, _FREE))


def left_by(trail: Trail, move: Tamper) -> tuple[Clue, ...]:
    """How the rooms are changed. What is planted had left its room already."""
    if move.how == "hide":
        return tampering.put_down(trail.carried_by(trail.you), str(move.room))
    return tampering.carried_off(trail.case.clue[str(move.clue)])


def check(trail: Trail, move: Move) -> None:
    """What is particular to this seat. The ids in a move that any seat has are checked as usual."""
    sleuth = capital(trail.case.stage.called(trail.sleuth))
    if not isinstance(move, _FREE + _PAID):
        why = f"{sleuth} is the detective tonight. You can tamper, steer, coax or threaten."
        raise IllegalMove("wrong_seat", why)
    if trail.accused and not isinstance(move, _FREE):
        raise IllegalMove("showdown", "The charge is made. All that is left is to answer.")
    match move:
        case Respond(choice):
            _check_answer(trail, choice)
        case Tamper():
            _check_tampering(trail, move)
            if move.how != "plant" and not tampering.allows(trail.game, left_by(trail, move)):
                raise IllegalMove("too_late", "Everybody has seen that. It cannot be unseen.")
        case Ask(to, "item", subject) if to in trail.others and subject == trail.secret_of(to).id:
            raise IllegalMove("wrong_move", "That is a secret. Blackmail them, or expose it.")
        case Misdirect(room, str(person)):
            if not (trail.bait and trail.bait.room == room):
                raise IllegalMove("no_bait", "There is nothing there that anybody would go for.")
            if person not in trail.others:
                raise IllegalMove("unknown_suspect", "Send one of the other four suspects.")
        case Misdirect(room):
            _check_room(trail, room)
            if Errand("search", room) in (*trail.done, *trail.queue):
                raise IllegalMove("repeated", f"{sleuth} has already thought of that room.")
            if not may_steer(trail):
                raise IllegalMove("unheeded", f"{sleuth} is in no mood for suggestions just now.")
        case Bargain(to) | Bluff(to) if to in trail.game.suspects:
            _check_leaning(trail, move, to)
        case Show(to) if to in trail.game.state.clean and not may_rake_up(trail, to):
            raise IllegalMove("repeated", "Everybody has heard all that already.")
        case Point(trail.sleuth):
            why = "Nobody will believe it of the one who is doing the asking."
            raise IllegalMove("wrong_target", why)


def may_rake_up(trail: Trail, person: str) -> bool:
    """A secret that is out can still be used against the witness's word, once."""
    doubted = any((it.tell, it.of) == ("shown_up", person) for it in trail.observed)
    return trail.watchers == (person,) and not doubted


def may_steer(trail: Trail) -> bool:
    in_time = Errand("round") in trail.done and Errand("appeal") not in trail.queue
    return in_time and len(trail.queue) > 1 and trail.count("steered") < MOST_STEERS


def candidates(trail: Trail) -> Iterator[Move]:
    rooms, clues = trail.case.stage.room, [n for n, e in trail.game.notebook.items() if e.clue]
    yield from map(Respond, trail.posed.choices if trail.posed else ())
    yield from (Listen(), Hint())
    yield from (Tamper("take", clue) for clue in clues)
    for room in rooms:
        yield from (Search(room), Tamper("hide", room=room), Misdirect(room))
    for who in trail.game.suspects:
        yield from [sounding(trail, who)] * (who not in (trail.sleuth, *trail.holds))
        yield from (Bargain(who), Bluff(who), Point(who))
        yield Show(who, trail.secret_of(who).id)
        yield from [Misdirect(trail.bait.room, who)] if trail.bait else ()
        yield from (Tamper("plant", clue.id, person=who) for clue in trail.carried_by(trail.you))


def sounding(trail: Trail, person: str) -> Ask:
    return Ask(person, "person", trail.you, aside=True)


def _check_answer(trail: Trail, choice: str) -> None:
    """Small talk may be answered in the killer's own words, harmless or not."""
    if (posed := trail.posed) is None:
        raise IllegalMove("no_question", "Nobody is waiting for your answer.")
    kind, _, subject = choice.partition(":")
    known = kind == "clue" and subject in trail.case.clue and subject in trail.game.notebook
    if choice in (*posed.choices, "evade", *_unlisted(trail, posed)):
        return
    if posed.puzzle in ("clue", "remark") and known:
        return
    if kind == "room" and subject in (trail.case.crime.scene, trail.case.crime.found):
        raise IllegalMove("wrong_choice", "That is the last room to admit to. Name another.")
    raise IllegalMove("wrong_choice", f"Answer with one of: {', '.join(posed.choices)}.")


def _unlisted(trail: Trail, posed: Posed) -> Iterator[str]:
    """What can be said in one's own words, though it has no button."""
    match posed.puzzle:
        case "story":
            rooms = (it.partition(":")[2] for it in posed.choices)
            yield from (f"described:{room}" for room in rooms if room and trail.has_seen(room))
        case "name":
            yield from (f"name:{who}" for who in trail.others)
        case "when":
            yield "roundabout"
        case "detail" if trail.story:
            yield from (f"detail:{thing}" for thing in trail.flourishes(trail.story.room))
        case "remark":
            yield from ("harmless", "fond", "bitter")
        case "clue":
            yield from (f"{how}:{who}" for how in ("name", "wonder") for who in trail.others)
            yield "harmless"
        case "explain":
            yield from explaining.every_choice(trail, posed)
        case "why" | "how":
            kind = "others" if posed.puzzle == "why" else "fits"
            yield from (f"{kind}:{who}" for who in trail.others)
        case "where":
            witness = trail.plot.witness
            found = trail.knows(trail.you, trail.secret_of(witness))
            yield from [f"unmask:{witness}"] * (found and f"liar:{witness}" in posed.choices)
        case "last_word":
            yield from (f"appeal:{who}" for who in trail.others)


def _check_room(trail: Trail, room: str | None) -> None:
    if room not in trail.case.stage.room:
        raise IllegalMove("unknown_room", f"You know of no room {str(room)[:60]!r}.")


def _check_tampering(trail: Trail, move: Tamper) -> None:
    carried = trail.carried_by(trail.you)
    if move.how == "hide":
        _check_room(trail, move.room)
        if not carried:
            raise IllegalMove("nothing_to_hide", "You are carrying nothing. Take something first.")
        return
    entry = trail.game.notebook.get(move.clue or "")
    if entry is None or entry.clue is None:
        raise IllegalMove("unknown_item", f"You know of no clue {str(move.clue)[:60]!r}.")
    clue = trail.case.clue[entry.clue]
    if move.how == "take":
        if clue in carried:
            raise IllegalMove("repeated", "You have it already. Now hide it, or plant it.")
        if clue.room and not (clue.facts and clue in trail.lying_in(clue.room)):
            raise IllegalMove("too_late", "That is out of your reach now.")
    elif clue not in carried:
        raise IllegalMove("not_carried", "You must make off with it before you can plant it.")
    elif not trail.is_of_the_crime(clue):
        raise IllegalMove("harmless", "That would not make anybody else look guilty.")
    elif move.person not in trail.others:
        raise IllegalMove("unknown_suspect", "Plant it on one of the other four suspects.")


def _check_leaning(trail: Trail, move: Move, to: str) -> None:
    name, hold = capital(trail.case.stage.called(to)), trail.holds.get(to)
    if isinstance(move, Bargain):
        if hold in SILENT:
            raise IllegalMove("repeated", f"{name} has already agreed to keep quiet.")
        if hold in ("refused", "crossed", "wavering"):
            raise IllegalMove("repeated", f"{name} is past coaxing.")
    elif to in trail.game.state.clean:
        raise IllegalMove("repeated", f"{name} has come clean, and has nothing left to fear.")
    elif hold == "cowed":
        raise IllegalMove("repeated", f"{name} is frightened enough already.")
    elif not trail.knows(trail.you, trail.secret_of(to)):
        why = f"You have nothing on {trail.case.stage.called(to)} yet. Search for it first."
        raise IllegalMove("no_hold", why)
