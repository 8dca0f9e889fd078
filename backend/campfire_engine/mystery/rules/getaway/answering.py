"""What comes of the killer's answer to a question."""

from campfire_engine.mystery.beats import Noted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Absent, Account, Entry, Fact, Piece, Revised
from campfire_engine.mystery.getaway import explaining, wording
from campfire_engine.mystery.getaway.steps import (
    HARMLESS_TO_DODGE,
    Posed,
    Puzzle,
    Responded,
    Storied,
)
from campfire_engine.mystery.getaway.trail import AS_FOUND, AS_SEEN
from campfire_engine.mystery.moves import Respond
from campfire_engine.mystery.rules import disclosure
from campfire_engine.mystery.rules.getaway import (
    brooding,
    chatting,
    gambits,
    leaning,
    quizzing,
    trial,
    witnessing,
)
from campfire_engine.mystery.rules.getaway.night import KillerScene


def lapse(scene: KillerScene) -> None:
    """Moving on is dodging."""
    if scene.trail.posed:
        answer(scene, Respond("evade"))


def answer(scene: KillerScene, move: Respond) -> None:
    trail, (kind, _, subject) = scene.trail, move.choice.partition(":")
    posed = trail.posed
    assert posed
    if trail.accused:
        trial.answer(scene, move.choice)
        return
    relief = explaining.relief(trail, scene.book, move.choice) if posed.puzzle == "explain" else 0
    scene.step(Responded(move.choice, relief))
    match posed.puzzle:
        case "qualm":
            witnessing.settle_a_qualm(scene, kind)
        case _ if kind == "evade":
            _dodge(scene, posed.puzzle)
        case "explain":
            _explain(scene, posed, kind, subject, relief)
        case "bluff":
            gambits.meet_the_bluff(scene, kind, posed.about)
        case "next_door":
            gambits.hear_next_door(scene, subject or None)
        case "detail" | "detail_again":
            _add_detail(scene, subject or None, posed.puzzle)
        case _ if kind in ("room", "described"):
            _tell_story(scene, subject, described=kind == "described")
        case _:
            _small_talk(scene, kind, subject)


def _small_talk(scene: KillerScene, kind: str, subject: str) -> None:
    trail = scene.trail
    match kind:
        case "hour":
            chatting.let_slip(scene, trail.hour)
        case "clue" if chatting.let_slip(scene, subject):
            pass
        case "remark" if int(subject) == trail.plot.giveaway:
            chatting.give_away(scene, trail.plot.remarks[int(subject)])
        case "own":
            trial.own_up(scene)
            scene.muse("after_own")
        case "deny":
            scene.observe("denied")
        case "wonder":
            brooding.weigh_up(scene, subject)
        case "name":
            scene.muse("after_name", subject)
            leaning.accuse(scene, subject)
        case _:
            scene.muse(f"after_{kind}", about=subject * (kind == "clue"), mood="calm")


def _dodge(scene: KillerScene, puzzle: Puzzle) -> None:
    story = scene.trail.story
    scene.narrate("lapse")
    if puzzle == "detail" and story:
        scene.observe("vague", story.room)
    elif puzzle not in HARMLESS_TO_DODGE:
        scene.observe("evaded", puzzle)


def _explain(scene: KillerScene, posed: Posed, kind: str, subject: str, relief: int) -> None:
    if kind == "furtive":
        trial.own_up(scene)
        scene.muse("took_furtive", mood="calm")
        for strike in explaining.furtive_points(scene.book):
            scene.observe("excused", strike.key)
    elif kind == "blame":
        scene.muse("took_blame" if relief else "spurned_blame", subject)
        if relief:
            scene.observe("blamed", posed.about, of=subject)
        leaning.accuse(scene, subject, bare=False)
    elif kind == "vouch":
        with scene.to_the_sleuth():
            scene.reply(subject, "vouch" if relief else "wont_vouch")
        scene.observe("vouched" if relief else "disowned", subject, of=subject if relief else None)
        if relief:
            scene.muse("took_vouch", subject)
    else:
        if subject in wording.EXCUSES:
            scene.muse(f"echo_{subject}")
        soft = explaining.is_soft_on(scene.trail, kind)
        scene.muse(f"{'took' if relief else 'stale' if soft else 'spurned'}_{kind}")
    if relief and kind not in ("furtive", "blame"):
        scene.observe("excused", posed.about)


def _tell_story(scene: KillerScene, room: str, *, described: bool) -> None:
    trail, you = scene.trail, scene.seat
    if trail.story and trail.story.room == room:
        if trail.story.thing not in (None, AS_SEEN + room):
            quizzing.pose(scene, "detail_again")
        else:
            scene.muse("steady", mood="calm")
        return
    story = Account(you, trail.hour, room)
    facts: tuple[Fact, ...] = (story, Revised(you, trail.hour, room)) if trail.story else (story,)
    scene.step(Storied(room, None))
    scene.quietly(Noted(Entry(you, facts), (you, *scene.suspects)))
    if witness := next(iter(disclosure.witnesses_against(scene, story)), None):
        denial = Noted(Entry(witness, (Absent(you, trail.hour, room),)))
        scene.say(witness, Cue.CONTRADICT, denial, time=trail.hour, room=room, mood="shocked")
    elif described:
        _add_detail(scene, AS_SEEN + room, "detail")
    else:
        quizzing.pose(scene, "detail")


def _add_detail(scene: KillerScene, thing: str | None, puzzle: Puzzle) -> None:
    trail, you = scene.trail, scene.seat
    assert trail.story
    room = trail.story.room
    if puzzle == "detail_again" and thing != trail.story.thing:
        scene.observe("muddled")
    elif puzzle == "detail_again":
        scene.muse("steady", mood="calm")
    elif thing is None:
        scene.observe("vague", room)
    else:
        flourish = trail.flourishes(room)[thing]
        said = Piece(flourish.technique, "said", thing, you, trail.hour, room)
        scene.step(Storied(room, thing))
        entry = Entry(you, (Account(you, trail.hour, room), said), flourish.text)
        scene.quietly(Noted(entry, (you, *scene.suspects)))
        scene.muse("vivid" if thing.startswith(AS_FOUND) else "checkable", about=room, mood="calm")
