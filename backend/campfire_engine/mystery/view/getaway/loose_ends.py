"""What the killer is afraid of, how each fear stands, and what could be done about it."""

from collections.abc import Callable, Iterator
from typing import Literal

from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.facts import Betrays, Suggests
from campfire_engine.mystery.getaway import allowed, defending, wording
from campfire_engine.mystery.getaway.casebook import TIES, Casebook
from campfire_engine.mystery.getaway.steps import Baited, Errand
from campfire_engine.mystery.getaway.trail import SILENT, Trail
from campfire_engine.mystery.moves import (
    Bargain,
    Bluff,
    Misdirect,
    Move,
    Point,
    Search,
    Show,
    Tamper,
)
from campfire_engine.mystery.view.schema.getaway import LooseEnd
from campfire_engine.mystery.view.schema.offers import Remedy
from campfire_engine.text.grammar import capital, fill, listed, spoken

Status = Literal["open", "safe", "lost"]
Tricks = Callable[..., tuple[Remedy, ...]]
"""Given some moves, those that can be made, each with its outlook."""

_SILENCES = {
    "won": "{Name} saw you, and has promised to keep quiet.",
    "hired": "{Name} saw you, and will keep quiet while the case against you is light.",
    "cowed": "{Name} saw you, and will keep quiet while {his} secret is safe.",
    "bought": "{Name} saw you, and has been paid.",
    "trusted": "{Name} knows everything, and will keep it unless somebody else is to be charged.",
}


def loose_ends(trail: Trail, book: Casebook, tricks: Tricks) -> Iterator[LooseEnd]:
    for clue in trail.case.clues:
        if clue.id == trail.plot.prize or any(isinstance(f, Betrays) for f in clue.facts):
            yield _left_behind(trail, clue, tricks)
    yield _story(trail, book, tricks)
    yield _witness(trail, book, tricks)
    if trail.carried_by(trail.you):
        yield _pockets(trail, book, tricks)
    rivals = [who for who in book.ranked if who != trail.you]
    if trail.bait:
        yield _bait(trail, tricks, trail.bait, rivals)
    if book.hour and rivals:
        yield _scapegoat(trail, book, tricks, defending.scapegoat(book) or rivals[0])
    if book.hour:
        yield _jury(trail, book, tricks)


def story_so_far(trail: Trail) -> str:
    rooms, hour = trail.case.stage.room, spoken(trail.hour)
    if trail.story is None:
        quiet = listed([rooms[room].the for room in trail.plot.quiet], "or")
        return f"You need a story for {hour}. You think that nobody will claim {quiet}."
    room, thing = trail.story.room, trail.story.thing
    detail = f" “{trail.flourishes(room)[thing].text}”" if thing else ""
    return f"You have said that you were {rooms[room].at} at {hour}.{detail}"


def _left_behind(trail: Trail, clue: Clue, tricks: Tricks) -> LooseEnd:
    case, room = trail.case, str(clue.room)
    mark = next((fact.mark for fact in clue.facts if isinstance(fact, Betrays)), None)
    shows = f"that the killer {case.marks[mark].trait}" if mark else "why you did it"
    danger = f"It shows {shows}." + " You would give a great deal to keep it." * (not mark)
    search, holder = Errand("search", room), trail.carriers.get(clue.id)
    slots = wording.slots(trail, holder, room)

    def end(text: str, status: Status, *moves: Move) -> LooseEnd:
        due = trail.due_in(search) if status == "open" else None
        words, ways = fill(text, slots), tricks(*moves)
        return LooseEnd("mark" if mark else "prize", capital(clue.name), words, status, due, ways)

    if trail.knows(trail.sleuth, clue):
        return end(f"{{Sleuth}} has it. It shows {shows}.", "lost")
    if holder == trail.you:
        return end("You have it.", "safe")
    if holder:
        return end("It is among {name}'s things.", "safe" if mark else "lost")
    if search in trail.done:
        return end("It is hidden {in_room}, which has been searched.", "safe")
    return end(f"You left it {{in_room}}. {danger}", "open", Tamper("take", clue.id))


def _story(trail: Trail, book: Casebook, tricks: Tricks) -> LooseEnd:
    title, text = "Your story", story_so_far(trail)
    if trail.story is None:
        scouted = any(trail.has_seen(room) for room in trail.plot.quiet)
        looks = tricks(*(Search(room) for room in trail.plot.quiet if not scouted))
        text += "" if scouted else " Look the room over, or you will be describing it blind."
        return LooseEnd("story", title, text, "open", trail.due_in(Errand("round")), looks)
    if book.holds(trail.you, "lied"):
        return LooseEnd("story", title, f"{text} It has been broken.", "lost", None, ())
    room, thing = trail.story.room, trail.story.thing
    if thing is None or Errand("search", room) in trail.done:
        return LooseEnd("story", title, text, "safe", None, ())
    moves = (Tamper("take", thing),) if trail.has_seen(room) else (Search(room),)
    due, ways = trail.due_in(Errand("search", room)), tricks(*moves)
    belied = trail.knows_false(thing)
    if trail.has_seen(room) and not (belied and ways):
        return LooseEnd("story", title, text, "safe", None, ())
    return LooseEnd("story", title, f"{text} The room may say otherwise.", "open", due, ways)


def _witness(trail: Trail, book: Casebook, tricks: Tricks) -> LooseEnd:
    title, watchers = "Whoever saw you", trail.watchers
    askings = (Errand("appeal"), *(Errand("interview", who) for who in watchers))
    due = min(filter(None, map(trail.due_in, askings)), default=None)
    if book.holds(trail.you, "looked_in"):
        text = "You have owned to being there, so they have nothing to add."
        return LooseEnd("witness", title, text, "lost", None, ())
    if len(watchers) > 1:
        names = listed([trail.case.stage.called(who) for who in watchers], "or")
        text = (
            f"Somebody saw you come away, and will say so before the night is out. It was {names}."
        )
        soonest = sorted(watchers, key=lambda who: trail.due_in(Errand("interview", who)) or 9)
        coaxing = [Bargain(who) for who in soonest if trail.coaxed(who) != "refused"]
        moves = (*(allowed.sounding(trail, who) for who in soonest), *coaxing)
        return LooseEnd("witness", title, text, "open", due, tricks(*moves))
    who = watchers[0]
    slots, secret, hold = wording.slots(trail, who), trail.secret_of(who), trail.holds.get(who)
    hunt: tuple[Move, ...] = ()
    if not trail.knows(trail.you, secret) and not trail.has_seen(str(secret.room)):
        hunt = (Search(str(secret.room)),) if hold else (allowed.sounding(trail, who),)
    expose = (Show(who, secret.id),)
    if book.holds(trail.you, "seen", "glimpsed"):
        text = fill("{Name} has told what {he} saw.", slots)
        if not book.holds(trail.you, "seen"):
            return LooseEnd("witness", title, f"{text} It is in doubt.", "lost", None, ())
        text += " A friend might be coaxed to doubt it, and a liar is only half believed."
        ways = tricks(*[Bargain(who)] * trail.is_a_friend(who), *expose, *hunt)
        return LooseEnd("witness", title, text, "open", None, ways)
    if hold in SILENT:
        ways = tricks(Tamper("take", secret.id)) if hold == "cowed" else ()
        return LooseEnd("witness", title, fill(_SILENCES[str(hold)], slots), "safe", None, ways)
    text = fill("{Name} saw you come away, and will say so before the night is out.", slots)
    if hold and hunt:
        text += fill(" {His} own secret lies {in_room}.", slots | _room(trail, secret))
    soft = trail.coaxed(who) != "refused"
    if not (soft or trail.feeling(who) > 0 or hold in ("refused", "crossed", "wavering")):
        text += fill(
            " Praise {him} and comfort {him}, in your own words, and {he} may soften.", slots
        )
    moves = (*[Bargain(who)] * soft, Bluff(who), *hunt, *expose, *[Bargain(who)] * (not soft))
    return LooseEnd("witness", title, text, "open", due, tricks(*moves))


def _room(trail: Trail, clue: Clue) -> dict[str, str]:
    return {"in_room": trail.case.stage.room[str(clue.room)].at}


def _pockets(trail: Trail, book: Casebook, tricks: Tricks) -> LooseEnd:
    carried, errand = trail.carried_by(trail.you), Errand("pockets")
    text = f"You are carrying {listed([clue.name for clue in carried])}."
    searched = [str(it.subject) for it in trail.done if it.what == "search"]
    rivals = [who for who in book.ranked if who != trail.you and book.hour]
    plants = [Tamper("plant", clue.id, person=who) for who in rivals[:2] for clue in carried]
    if errand in trail.done:
        text += " Pockets have been turned out already."
        return LooseEnd("pockets", "Your pockets", text, "safe", None, ())
    ways = tricks(*(Tamper("hide", room=room) for room in searched[:1]), *plants)
    text += " Sooner or later, pockets will be turned out."
    return LooseEnd("pockets", "Your pockets", text, "open", trail.due_in(errand), ways)


def _bait(trail: Trail, tricks: Tricks, bait: Baited, rivals: list[str]) -> LooseEnd:
    words = (
        "{Sleuth} says that the killer left a thread on the door of {room}. If it is there, it is "
        "yours. If not, the room is being watched. Did you catch yourself on that door?"
    )
    text, due = (
        fill(words, wording.slots(trail, about=bait.room)),
        bait.until - trail.game.state.ticks,
    )
    ways = tricks(Search(bait.room), *(Misdirect(bait.room, who) for who in rivals[:2]))
    return LooseEnd("bait", "The thread on the door", text, "open", due, ways)


def _scapegoat(trail: Trail, book: Casebook, tricks: Tricks, rival: str) -> LooseEnd:
    planted = [who for who in book.left if who in trail.others and trail.carried_by(who)]
    tied = book.holds(rival, *TIES)
    rival = rival if tied else next(iter(planted), rival)
    text = f"The case against {{name}} weighs {book.weight(rival)}. "
    known = [trail.case.clue[it.clue] for it in trail.game.notebook.values() if it.clue]
    moves: list[Move] = [Point(rival)]
    if book.holds(trail.you, "seen"):
        text += "But nobody else is charged while an honest witness names you."
    elif tied:
        text += f"It is brought if it outweighs yours, and comes to {trail.convicts_at}."
    elif planted:
        text += "What you planted has yet to be found. It will be, if {he} is questioned."
    else:
        text += "But nobody else is charged until something ties them to the deed."
        lures = (c.room for c in known if c.room and any(isinstance(f, Suggests) for f in c.facts))
        loose = (c for c in known if trail.is_of_the_crime(c) and not trail.carriers.get(c.id))
        plants = [Tamper("plant", c.id, person=rival) for c in trail.carried_by(trail.you)]
        moves = [*plants, *map(Misdirect, lures), *(Tamper("take", c.id) for c in loose), *moves]
    status: Status = "safe" if defending.accused(trail, book) == rival else "open"
    text = fill(text, wording.slots(trail, rival))
    return LooseEnd("scapegoat", "A scapegoat", text, status, None, tricks(*moves)[:3])


def _jury(trail: Trail, book: Casebook, tricks: Tricks) -> LooseEnd:
    called = trail.case.stage.called
    votes = listed([f"{called(who)} at {defending.turns_at(trail, who)}" for who in trail.others])
    text = f"If you are charged, two votes convict. Each turns against you at a weight: {votes}."
    text += " Kind words are free, and move them."
    winnable = (
        who for who in trail.others if trail.coaxed(who) != "refused" and trail.lean(who) >= 0
    )
    status: Status = "open" if len(defending.convicting(trail, book)) > 1 else "safe"
    return LooseEnd("jury", "The vote", text, status, None, tricks(*map(Bargain, winnable))[:2])
