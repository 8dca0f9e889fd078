"""The sleuth runs an errand."""

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Felt, Noted, Shaken
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import (
    Account,
    Bears,
    Betrays,
    Exposes,
    Piece,
    Staged,
    Suggests,
    Urgent,
)
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.steps import (
    Carried,
    Intended,
    Observed,
    Ran,
    Swayed,
)
from campfire_engine.mystery.rules import disclosure
from campfire_engine.mystery.rules.getaway import gambits, witnessing
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.mystery.schemes import tampering
from campfire_engine.text.grammar import listed

_READ_OUT = 2


def run_errand(scene: KillerScene) -> None:
    errand, *rest = scene.trail.queue
    scene.step(Intended(tuple(rest)))
    scene.step(Ran(errand))
    with scene.to_the_sleuth():
        match errand.what:
            case "search":
                _search(scene, str(errand.subject))
            case "round":
                _go_round(scene)
            case "marks":
                _fit_marks(scene)
            case "interview":
                _interview(scene, str(errand.subject))
            case "pockets":
                _turn_out_pockets(scene)
            case "reenact":
                gambits.reenact(scene)
            case "appeal":
                witnessing.last_call(scene)


def _search(scene: KillerScene, room: str) -> None:
    trail, book = scene.trail, scene.book
    clues = trail.lying_in(room)
    scene.narrate("searches", about=room)
    kept = [c for c in clues if c.unshared or any(isinstance(f, Exposes) for f in c.facts)]
    shown = sorted((c for c in clues if c not in kept), key=lambda c: not _matters(book, c))
    read = [clue for clue in shown if _matters(book, clue)][: _READ_OUT + 1]
    for clue in clues:
        scene.quietly(Noted(clue.entry, (trail.sleuth,) if clue in kept else _everybody(scene)))
    for clue in read:
        if tampering.is_trace(clue):
            scene.observe("trace", room)
            scene.narrate("finds_a_gap")
        else:
            scene.narrate("finds", about=clue.id, then=clue.text)
    if shown and not read:
        scene.narrate("sundries", about=listed([clue.name for clue in shown]))
    owners = [f.person for c in kept for f in c.facts if isinstance(f, Exposes)]
    if owner := next((who for who in owners if who in trail.others), None):
        scene.narrate("eyes", owner)
    elif any(clue.unshared for clue in kept):
        scene.narrate("keeps_back")
    elif not shown:
        scene.narrate("empty_handed")
    sent = Observed("steered", scene.seat, room) in trail.observed
    if sent and not (read or owner):
        scene.observe("goose", room)
    if book.story(scene.seat) == room and (thing := book.detail(scene.seat)):
        belied = any(getattr(f, "time", None) == book.hour for f in _pieces(scene.book, thing))
        if not (belied or any(map(tampering.is_trace, read)) or book.holds(scene.seat, "seen")):
            scene.muse("holds", mood="calm")


def _pieces(book: Casebook, thing: str) -> list[Piece]:
    pieces = (fact for fact in book.facts if isinstance(fact, Piece))
    return [it for it in pieces if (it.role, it.thing) == ("belied", thing)]


def _matters(book: Casebook, clue: Clue) -> bool:
    details = {book.detail(who) for who in book.left}
    return tampering.is_trace(clue) or any(
        isinstance(fact, Betrays | Urgent | Staged)
        or (isinstance(fact, Suggests) and bool(fact.person))
        or (isinstance(fact, Piece) and fact.thing in details and fact.time == book.hour)
        for fact in clue.facts
    )


def _everybody(scene: KillerScene) -> tuple[str, ...]:
    return (scene.seat, *scene.suspects)


def _go_round(scene: KillerScene) -> None:
    case, trail = scene.case, scene.trail
    cry = next(it for it in case.testimony if it.when == "confided")
    scene.muse("ask_hour")
    heard = Noted(knowledge.testimony_entry(cry))
    scene.say(cry.speaker, Cue.SPEAK, heard, text=cry.text, mood="afraid")
    scene.reply(cry.speaker, "tip", about=trail.plot.left_in)
    scene.observe("tipped", trail.plot.left_in, of=cry.speaker)
    scene.muse("ask_round")
    stories: dict[str, Account] = {}
    for who in (trail.sleuth, *scene.others(trail.sleuth)):
        company = knowledge.account(case, who, trail.hour, scene.state.clean).company
        if partner := next(
            (w for w in company if w in stories and who in stories[w].company), None
        ):
            disclosure.bear_out(scene, who, trail.hour, partner)
        else:
            stories[who] = disclosure.state_account(scene, who, trail.hour)
    for who, story in stories.items():
        if who != trail.sleuth:
            disclosure.catch_out(scene, story, by_seat=False)


def _fit_marks(scene: KillerScene) -> None:
    book = scene.book
    for mark in book.marks:
        about = [
            (fact.person, told)
            for told in scene.case.testimony
            for fact in told.facts
            if told.when == "asked" and isinstance(fact, Bears) and fact.mark == mark
            if fact.person in book.left and fact not in book.facts
        ]
        if about:
            scene.muse("ask_marks", about=mark)
        # The killer hears it coming round to them.
        for _, told in sorted(about, key=lambda it: it[0] == scene.seat):
            entry = knowledge.testimony_entry(told)
            if told.speaker == scene.seat:
                scene.tell(Cue.TELL, Noted(entry), text=f"You have to say it: “{told.text}”")
            else:
                scene.say(told.speaker, Cue.SPEAK, Noted(entry), text=told.text)


def _interview(scene: KillerScene, who: str) -> None:
    secret = scene.trail.secret_of(who)
    confronted = who not in scene.state.clean and scene.trail.knows(scene.trail.sleuth, secret)
    if confronted:
        scene.muse("confront", about=secret.id, to=who)
        scene.quietly(Noted(secret.entry, _everybody(scene)))
        disclosure.come_clean(scene, who)
    else:
        scene.muse("ask_witness", to=who)
    if not (witnessing.speak_out(scene, who) or confronted):
        scene.reply(who, "saw_nothing")
        witnessing.keep_faith(scene, who)
        _gossip(scene, who, spare=scene.trail.is_a_friend(who))
    _go_through(scene, who)


def _gossip(scene: KillerScene, teller: str, *, spare: bool) -> None:
    """The killer's grudge is the freshest in their minds. Then it is whoever looks worst."""
    for who in (scene.seat, *scene.book.ranked):
        if who == teller or scene.fond(teller, who) or (spare and who == scene.seat):
            continue
        if knowledge.motive(scene.case, who) not in scene.book.entries:
            disclosure.air_grudge(scene, teller, who, lead_in=False)
            return


def _turn_out_pockets(scene: KillerScene) -> None:
    scene.muse("ask_pockets")
    found = [_go_through(scene, who) for who in (*scene.trail.others, scene.seat)]
    if not any(found):
        scene.narrate("clean_pockets")


def _go_through(scene: KillerScene, who: str) -> bool:
    clues = scene.trail.carried_by(who)
    if not clues or scene.trail.holds.get(who) == "bought":
        return False
    for clue in clues:
        scene.step(Carried(clue.id, None))
        scene.quietly(Noted(clue.entry, _everybody(scene)))
        scene.narrate("found_on_you" if who == scene.seat else "found_on", who, clue.id)
    scene.observe("pockets", clues[0].id, of=who)
    if who != scene.seat:
        framed = scene.suspicion(scene.seat, "framed", [who]), Felt(who, "resents"), Shaken(who, 3)
        scene.reply(who, "not_mine", *framed, mood="shocked")
        scene.observe("brushed", who)
        scene.step(Swayed(who, "crossed"))
        if scene.trail.would_crack(who):
            disclosure.come_clean(scene, who)
    return True
