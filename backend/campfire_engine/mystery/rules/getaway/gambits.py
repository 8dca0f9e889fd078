"""The sleuth's set pieces: a baited room, a reconstruction, and a bluff in private."""

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.beats import Felt
from campfire_engine.mystery.getaway import agenda
from campfire_engine.mystery.getaway.steps import Baited, Posed, Sprung, Swayed
from campfire_engine.mystery.getaway.trail import SILENT
from campfire_engine.mystery.rules.getaway import witnessing
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.text.grammar import listed

_BAIT_AT, _BAIT_LASTS = 6, 3
_BLUFF_FROM = 7


def lay_the_bait(scene: KillerScene) -> None:
    """The words are the same whether there is a thread or not."""
    trail, now = scene.trail, scene.state.ticks
    if now != _BAIT_AT or "bait" not in agenda.gambits(scene.book):
        return
    snag = next((it.room for it in trail.visits if it.snagged), None)
    searched = [str(it.subject) for it in trail.done if it.what == "search"]
    real = snag in searched
    room = str(snag) if real else Rng(scene.case.lot, "bait").pick(searched)
    scene.muse("bait", about=room)
    scene.step(Baited(room, real, now + _BAIT_LASTS))


def is_baited(scene: KillerScene, room: str) -> bool:
    return scene.trail.bait is not None and scene.trail.bait.room == room


def take_the_bait(scene: KillerScene) -> None:
    bait = scene.trail.bait
    assert bait
    scene.narrate("unpicks" if bait.real else "trapped", about=bait.room)
    if not bait.real:
        scene.observe("trapped", bait.room)
    scene.step(Sprung())


def lure(scene: KillerScene, person: str) -> None:
    """Only somebody with a secret still to keep, and no grudge against the killer, will go."""
    trail, bait = scene.trail, scene.trail.bait
    assert bait
    with scene.apart(person):
        scene.narrate("lure", person, bait.room)
        if person in scene.state.clean or trail.lean(person) > 0:
            scene.reply(person, "wont_bite")
            return
        scene.narrate("bites_in_vain" if bait.real else "bites", person, bait.room)
    if not bait.real:
        scene.muse("sprung", about=bait.room, to=person)
        hurt = scene.suspicion(scene.seat, "framed", [person]), Felt(person, "resents")
        with scene.to_the_sleuth():
            scene.reply(person, "put_up_to_it", *hurt, mood="shocked")
        scene.observe("trapped", bait.room, of=person)
        scene.observe("lured", person)
        scene.step(Swayed(person, "crossed"))
        scene.step(Sprung())


def watch_the_bait(scene: KillerScene) -> None:
    if (bait := scene.trail.bait) and scene.state.ticks >= bait.until:
        if bait.real:
            scene.narrate("finds_thread", about=bait.room)
            scene.observe("thread", bait.room)
        else:
            scene.muse("no_bite", about=bait.room)
        scene.step(Sprung())


def reenact(scene: KillerScene) -> None:
    book, room = scene.book, scene.book.story(scene.seat)
    scene.muse("ask_reenact")
    if room is None or book.holds(scene.seat, "lied"):
        scene.narrate("nowhere_to_stand")
        return
    scene.narrate("take_places", about=room)
    doors = scene.stage.room[room].doors
    near = [who for who in scene.trail.others if book.story(who) in doors]
    for who in near:
        scene.narrate("next_door", who, str(book.story(who)))
    scene.muse("next_door", about=listed([scene.stage.room[it].the for it in doors]))
    heard = (f"heard:{who}" for who in scene.trail.others)
    scene.step(Posed("next_door", (*heard, "silence")))


def hear_next_door(scene: KillerScene, who: str | None) -> None:
    neighbours = [it for it in scene.book.neighbours(scene.seat) if it in scene.trail.others]
    if who is None and neighbours:
        scene.observe("unheard", neighbours[0])
    elif who is None:
        scene.muse("rightly_nobody", mood="calm")
    elif who not in neighbours:
        scene.observe("heard", who)
    elif scene.trail.lean(who) > 0:
        scene.reply(who, "heard_nothing", mood="angry")
        scene.observe("unheard", who)
    else:
        scene.reply(who, "heard_you", scene.suspicion(scene.seat, "spoken_for", [who]))
        scene.observe("heard", who)
        scene.muse("both_stand", who, mood="calm")


def would_bluff(scene: KillerScene) -> bool:
    book = scene.book
    planned = "bluff" in agenda.gambits(book) and "bluff" not in scene.trail.answers
    told = book.holds(scene.seat, "seen", "glimpsed")
    return planned and scene.state.ticks >= _BLUFF_FROM and not told


def bluff(scene: KillerScene) -> None:
    """It names whoever the killer was seen to whisper to, for want of anything better."""
    trail = scene.trail
    huddles = [it.about for it in trail.observed if it.tell == "huddled"]
    named = Rng(scene.case.lot, "bluff").pick(huddles or trail.others)
    with scene.apart(trail.sleuth):
        scene.narrate("taken_aside")
        scene.muse("bluff", named)
    scene.step(Posed("bluff", (f"call:{named}", "looked_in", "stick"), named))


def meet_the_bluff(scene: KillerScene, kind: str, named: str) -> None:
    if kind == "looked_in":
        scene.muse("bluff_taken", named)
        scene.observe("looked_in")
    elif kind != "call":
        scene.muse("bluff_dropped", named)
    else:
        scene.muse("bluff_called", to=named)
        with scene.to_the_sleuth():
            if not witnessing.speak_out(scene, named):
                scene.reply(named, "never_said", mood="shocked")
                scene.muse("bluff_failed")
                scene.observe("outfaced")
        if scene.trail.holds.get(named) in SILENT:
            witnessing.keep_faith(scene, named)
