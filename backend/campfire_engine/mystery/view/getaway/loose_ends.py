"""What the killer is afraid of, how each fear stands, and what could be done about it."""

from collections.abc import Callable, Iterator
from typing import Literal

from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.facts import Betrays
from campfire_engine.mystery.getaway import allowed, wording
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.steps import Errand
from campfire_engine.mystery.getaway.trail import SILENT, Trail
from campfire_engine.mystery.moves import Bargain, Bluff, Move, Point, Search, Show, Tamper
from campfire_engine.mystery.view.schema.getaway import LooseEnd
from campfire_engine.mystery.view.schema.offers import Remedy
from campfire_engine.text.grammar import capital, fill, listed, spoken

Tricks = Callable[..., tuple[Remedy, ...]]
"""Given some moves, those that can be made, each with its outlook."""

_SILENCES = {
    "won": "{Name} saw you, and will keep quiet unless you turn on {him}.",
    "hired": "{Name} saw you, and will keep quiet while the case against you is light.",
    "cowed": "{Name} saw you, and will keep quiet while {his} secret is safe.",
}


def loose_ends(trail: Trail, book: Casebook, tricks: Tricks) -> Iterator[LooseEnd]:
    for clue in trail.case.clues:
        if clue.id == trail.plot.prize or any(isinstance(f, Betrays) for f in clue.facts):
            yield _left_behind(trail, clue, tricks)
    yield _story(trail, book, tricks)
    yield _witness(trail, book, tricks)
    if trail.carried_by(trail.you):
        yield _pockets(trail, book, tricks)
    if book.hour and (rival := next((who for who in book.ranked if who != trail.you), None)):
        yield _scapegoat(trail, book, tricks, rival)
    if book.hour:
        yield _jury(trail, tricks)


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

    def end(text: str, status: Literal["open", "safe", "lost"], *moves: Move) -> LooseEnd:
        due = trail.due_in(search) if status == "open" else None
        words, ways = fill(text, slots), tricks(*moves)
        return LooseEnd("mark" if mark else "prize", capital(clue.name), words, status, due, ways)

    if trail.knows(trail.sleuth, clue):
        return end(f"{{Sleuth}} has it. It shows {shows}.", "lost")
    if holder:
        return end(
            "You have it." if holder == trail.you else "It is among {name}'s things.", "safe"
        )
    if search in trail.done:
        return end("It is hidden {in_room}, which has been searched.", "safe")
    return end(f"It is {{in_room}}. {danger}", "open", Tamper("take", clue.id))


def _story(trail: Trail, book: Casebook, tricks: Tricks) -> LooseEnd:
    title, text = "Your story", story_so_far(trail)
    if trail.story is None:
        scouted = any(trail.has_seen(room) for room in trail.plot.quiet)
        looks = tricks(*(Search(room) for room in trail.plot.quiet if not scouted))
        text += "" if scouted else " Look the room over, or you will be describing it blind."
        return LooseEnd("story", title, text, "open", trail.due_in(Errand("round")), looks)
    if any(it.reproach == "lied" for it in book.strikes[trail.you]):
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
    due = min(filter(None, (trail.due_in(Errand("interview", w)) for w in watchers)), default=None)
    if len(watchers) > 1:
        names = listed([trail.case.stage.called(who) for who in watchers], "or")
        text = f"Somebody saw you come away, and will say so if questioned. It was {names}."
        soonest = sorted(watchers, key=lambda who: trail.due_in(Errand("interview", who)) or 9)
        coaxing = [Bargain(who) for who in soonest if trail.coaxed(who) != "refused"]
        moves = (*(allowed.sounding(trail, who) for who in soonest), *coaxing)
        return LooseEnd("witness", title, text, "open", due, tricks(*moves))
    who = watchers[0]
    slots, secret, hold = wording.slots(trail, who), trail.secret_of(who), trail.holds.get(who)
    hunt: tuple[Move, ...] = ()
    if not trail.knows(trail.you, secret) and not trail.has_seen(str(secret.room)):
        hunt = (Search(str(secret.room)),) if hold else (allowed.sounding(trail, who),)
    expose = () if who in trail.game.state.clean else (Show(who, secret.id),)
    if any(it.reproach in ("seen", "glimpsed") for it in book.strikes[trail.you]):
        text = fill("{Name} has told what {he} saw.", slots)
        ways = tricks(*expose, *hunt) if expose else ()
        return LooseEnd("witness", title, text, "lost", None, ways)
    if hold in SILENT:
        ways = tricks(Tamper("take", secret.id)) if hold == "cowed" else ()
        return LooseEnd("witness", title, fill(_SILENCES[str(hold)], slots), "safe", None, ways)
    text = fill("{Name} saw you come away, and will say so if questioned.", slots)
    if hold and hunt:
        text += fill(" {His} own secret lies {in_room}.", slots | _room(trail, secret))
    soft = trail.coaxed(who) != "refused"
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


def _scapegoat(trail: Trail, book: Casebook, tricks: Tricks, rival: str) -> LooseEnd:
    theirs, yours = book.weight(rival), book.weight(trail.you)
    text = f"The heaviest case is brought. {{Name}}'s weighs {theirs}, and yours {yours}."
    text += f" A tie goes against you, and at {trail.certain_at} you are charged regardless."
    known = (trail.case.clue[it.clue] for it in trail.game.notebook.values() if it.clue)
    loose = [c for c in known if trail.is_of_the_crime(c) and c.id not in trail.carriers]
    plants = [Tamper("plant", c.id, person=rival) for c in trail.carried_by(trail.you)]
    ways = tricks(Point(rival), *plants, *(Tamper("take", c.id) for c in loose if not plants))
    text = fill(text, wording.slots(trail, rival))
    return LooseEnd(
        "scapegoat", "A scapegoat", text, "safe" if theirs > yours else "open", None, ways
    )


def _jury(trail: Trail, tricks: Tricks) -> LooseEnd:
    needed = {who: trail.convicts_at - trail.lean(who) for who in trail.others}
    votes = listed([f"{trail.case.stage.called(who)} at {n}" for who, n in needed.items()])
    text = f"If you are charged, two votes convict. Each turns against you at a weight: {votes}."
    winnable = (who for who in trail.others if trail.coaxed(who) == "won" and trail.lean(who) >= 0)
    ways = tricks(*map(Bargain, winnable))
    return LooseEnd("jury", "The vote", text, "open" if ways else "safe", None, ways)
