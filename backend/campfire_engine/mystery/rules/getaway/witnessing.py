"""Whoever saw the killer tells or keeps faith, and has their doubts before the end."""

from campfire_engine.mystery.beats import Felt, Noted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Entry, Placed
from campfire_engine.mystery.getaway import qualms, wording
from campfire_engine.mystery.getaway.steps import Carried, Errand, Posed, Swayed
from campfire_engine.mystery.getaway.trail import SILENT
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.text.grammar import fill


def speak_out(scene: KillerScene, who: str, *, at_the_last: bool = False) -> bool:
    """Whether they have anything to tell of the killer, and do."""
    trail, hold = scene.trail, scene.trail.holds.get(who)
    if not qualms.breaks(trail, scene.book, who, at_the_last=at_the_last):
        return False
    glimpse = _glimpse(scene)
    saw = who == trail.plot.witness and not scene.knows(glimpse)
    if saw and hold in ("hired", "trusted", "wavering"):
        scene.reply(who, f"breaks_{hold}")
    if saw:
        scene.reply(who, "saw", Noted(glimpse), about=scene.case.crime.scene, mood="afraid")
    if reports := hold in ("cowed", "refused") or (saw and hold == "hired"):
        scene.reply(who, "tell_leaned" if hold == "cowed" else "tell_wheedled", mood="angry")
        scene.observe("leaned" if hold == "cowed" else "wheedled", who)
    if reports or (saw and hold in SILENT):
        scene.step(Swayed(who, "crossed"))
    return saw or reports


def keep_faith(scene: KillerScene, who: str) -> None:
    if who == scene.trail.plot.witness and scene.trail.holds.get(who) in SILENT:
        with scene.apart():
            scene.narrate("keeps_faith", who)


def last_call(scene: KillerScene) -> None:
    witness = scene.trail.plot.witness
    told = scene.knows(_glimpse(scene))
    scene.muse("ask_more" if told else "ask_appeal")
    with scene.apart():
        scene.narrate("hush" if told else "draws_breath", witness)
    if not (told or speak_out(scene, witness, at_the_last=True)):
        with scene.apart():
            scene.narrate("holds_out", witness)


def has_a_qualm(scene: KillerScene) -> bool:
    """The appeal has been announced, and their silence rests on nothing but goodwill."""
    trail = scene.trail
    soft = trail.holds.get(trail.plot.witness) in ("won", "hired")
    coming = Errand("appeal") in trail.queue and "qualm" not in trail.answers
    return soft and coming and not scene.knows(_glimpse(scene))


def voice_a_qualm(scene: KillerScene) -> None:
    witness = scene.trail.plot.witness
    with scene.apart(witness):
        scene.narrate("cornered", witness)
        scene.reply(witness, "qualm", mood="afraid")
    scene.step(Posed("qualm", qualms.choices(scene.trail), witness))


def settle_a_qualm(scene: KillerScene, choice: str) -> None:
    trail, witness = scene.trail, scene.trail.plot.witness
    hold = qualms.outcome(trail, scene.book, choice)
    with scene.apart(witness):
        if choice == "truth":
            scene.narrate("confide", witness)
            scene.tell(Cue.TELL, text=f"“{scene.case.crime.reason or scene.case.crime.confession}”")
        if hold == "wavering":
            scene.reply(witness, f"unmoved_{choice}", mood="sad")
        elif hold == "cowed":
            hurt = scene.suspicion(scene.seat, "betrayed"), Felt(witness, "resents")
            scene.reply(witness, "cowed", *hurt, mood="afraid")
        else:
            scene.reply(witness, f"steadied_{choice}", mood="sad")
        if hold == "bought" and trail.has_prize:
            scene.reply(witness, "security")
            scene.step(Carried(trail.plot.prize, witness))
    scene.step(Swayed(witness, hold))


def _glimpse(scene: KillerScene) -> Entry:
    witness, room = scene.trail.plot.witness, scene.case.crime.scene
    words = "{Name} saw {killer} come away from {room}, just after {time}."
    text = fill(words, wording.slots(scene.trail, witness, room))
    return Entry(witness, (Placed(scene.seat, scene.trail.hour, room),), text)
