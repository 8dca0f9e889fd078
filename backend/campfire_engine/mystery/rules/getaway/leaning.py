"""The killer works on the others: sounds them out, coaxes, threatens, exposes or accuses them."""

from dataclasses import replace

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Felt, Noted, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Entry
from campfire_engine.mystery.getaway import allowed
from campfire_engine.mystery.getaway.steps import Errand, Swayed
from campfire_engine.mystery.getaway.trail import SILENT
from campfire_engine.mystery.moves import Ask, Bargain, Bluff, Point, Show
from campfire_engine.mystery.rules import asking, disclosure
from campfire_engine.mystery.rules.getaway import brooding, chatting, meddling
from campfire_engine.mystery.rules.getaway.night import KillerScene


def ask(scene: KillerScene, move: Ask) -> None:
    """Any question but a sounding is free, since it is asked aside and the sleuth gains nothing."""
    trail, to = scene.trail, move.to
    if to == trail.sleuth:
        brooding.give_an_opinion(scene)
    elif move == allowed.sounding(trail, to):
        _sound_out(scene, to)
    elif not (move.topic == "item" and chatting.let_slip(scene, move.subject)):
        with scene.apart(to):
            asking.answer(scene, replace(move, aside=True))


def coax(scene: KillerScene, move: Bargain) -> None:
    to = move.to
    with scene.apart(to):
        scene.narrate("coax", to)
        if _tried_the_sleuth(scene, to, threatening=False):
            return
        hold, fond = scene.trail.coaxed(to), scene.trail.is_a_friend(to)
        told = to == scene.trail.plot.witness and scene.book.holds(scene.seat, "seen", "glimpsed")
        scene.observe("huddled", to)
        if hold == "refused":
            scene.reply(to, hold, scene.suspicion(scene.seat, "bribed"), mood="angry")
        else:
            line = hold if to == scene.trail.plot.witness and not told else "befriended"
            scene.reply(to, line, scene.suspicion(scene.seat, "pact"), Felt(to, "pact"))
        _read(scene, to)
        scene.step(Swayed(to, hold))
    if told and fond and allowed.may_rake_up(scene.trail, to):
        with scene.to_the_sleuth():
            scene.reply(to, "recants")
        scene.observe("shown_up", of=to)


def blackmail(scene: KillerScene, move: Bluff) -> None:
    to = move.to
    with scene.apart(to):
        scene.narrate("threaten", to, scene.trail.secret_of(to).id)
        if _tried_the_sleuth(scene, to, threatening=True):
            return
        hurt = scene.suspicion(scene.seat, "blackmailed"), Felt(to, "resents"), Shaken(to, 3)
        scene.reply(to, "cowed", *hurt, mood="afraid")
        _read(scene, to)
        scene.step(Swayed(to, "cowed"))


def show(scene: KillerScene, move: Show) -> None:
    to, entry = move.to, scene.game.notebook[move.entry]
    if entry.clue == scene.trail.secret_of(to).id:
        if move.aside and to not in scene.state.clean:
            blackmail(scene, Bluff(to))
        else:
            _expose(scene, to)
    elif not chatting.let_slip(scene, entry.clue):
        with scene.apart(*([to] if move.aside else scene.present)):
            topic = scene.case.clue[entry.clue].name if entry.clue else "all that"
            scene.say(to, Cue.SHRUG, Noted(entry), topic=topic)


def point(scene: KillerScene, move: Point) -> None:
    """Nobody knows the gossip of the house better than one who has been looking for a scapegoat."""
    case, trail, suspect = scene.case, scene.trail, move.suspect
    told = (knowledge.motive(case, suspect), knowledge.urgency(case, suspect))
    news = next((it for it in told if it and it not in scene.book.entries), None)
    scene.narrate("point" if news else "point_bare", suspect, then=_put(scene, news, suspect))
    if news:
        scene.quietly(Noted(news, (scene.seat, *scene.suspects)))
    accuse(scene, suspect, bare=news is None)
    errand = Errand("interview", suspect)
    if errand not in (*trail.done, *trail.queue) and allowed.may_steer(trail):
        scene.muse("heed_name", suspect)
        meddling.steer(scene, errand)


def _put(scene: KillerScene, news: Entry | None, suspect: str) -> str:
    return (news.text or scene.case.grudges[suspect].summary) if news else ""


def accuse(scene: KillerScene, suspect: str, *, bare: bool = True) -> None:
    """A motive speaks for itself. A bare accusation is only talk, which counts for a little."""
    if bare:
        scene.observe("talked_of", of=suspect)
    scene.observe("pointed", scene.seat, of=suspect)
    _cross(scene, suspect, Cue.RETORT)


def has_winded_the_sleuth(scene: KillerScene) -> bool:
    sleuth = scene.trail.sleuth
    return sleuth in scene.state.clean and sleuth not in scene.game.state.clean


def _sound_out(scene: KillerScene, to: str) -> None:
    trail = scene.trail
    with scene.apart(to):
        scene.narrate("sound", to)
        scene.reply(to, "sounded_yes" if to == trail.plot.witness else "sounded_no")
        _read(scene, to)
        if to not in trail.holds:
            scene.step(Swayed(to, "sounded"))


def _read(scene: KillerScene, person: str) -> None:
    """Close to, it is plain whether they saw, and where their own secret lies."""
    trail = scene.trail
    secret = trail.secret_of(person)
    with scene.apart():
        if person in trail.watchers and person not in trail.holds:
            scene.narrate("is_witness" if person == trail.plot.witness else "not_witness", person)
        if secret in trail.lying_in(str(secret.room)) and not trail.knows(scene.seat, secret):
            scene.narrate("glances", person, str(secret.room))


def _tried_the_sleuth(scene: KillerScene, to: str, *, threatening: bool) -> bool:
    if to == scene.trail.sleuth:
        scene.muse("unbought", mood="angry")
        scene.observe("leaned" if threatening else "wheedled", to)
    return to == scene.trail.sleuth


def _expose(scene: KillerScene, person: str) -> None:
    secret = scene.trail.secret_of(person)
    if person in scene.state.clean:
        scene.narrate("rake_up", person)
    else:
        scene.narrate("expose", person, secret.id)
        scene.quietly(Noted(secret.entry, scene.suspects))
        disclosure.come_clean(scene, person)
    if scene.trail.holds.get(person) == "cowed":
        scene.reply(person, "tell_leaned", mood="angry")
        scene.observe("leaned", person)
    _cross(scene, person, None)
    if person == scene.trail.sleuth:
        scene.narrate("winded")
        scene.observe("spite")
    else:
        scene.narrate("shown_up", person)
        scene.observe("shown_up", of=person)


def _cross(scene: KillerScene, person: str, cue: Cue | None) -> None:
    """They become an enemy. A threat still holds, since it never rested on goodwill."""
    hold = scene.trail.holds.get(person)
    betrayed = hold in SILENT and hold != "cowed"
    hurt = scene.suspicion(scene.seat, "betrayed" if betrayed else "struck_at", [person])
    if cue or betrayed:
        scene.say(person, Cue.BETRAYED if betrayed else Cue.RETORT, mood="angry")
    for effect in (hurt, Felt(person, "resents"), Shaken(person, 2)):
        scene.quietly(effect)
    if betrayed or (hold == "cowed" and person in scene.state.clean):
        scene.step(Swayed(person, "crossed"))
