"""Talk is free for the killer too, but it is listened to."""

from dataclasses import replace

from campfire_engine.mystery.beats import Noted
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Entry, Piece
from campfire_engine.mystery.getaway import advice
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Consult, Hint, Listen, Talk, Tone
from campfire_engine.mystery.rules import feelings, host_answers, talking
from campfire_engine.mystery.rules.getaway import brooding
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.mystery.view import ViewBuilder

_TO_THE_SLEUTH: dict[str, tuple[Tone, ...]] = {
    "flattered": ("flatter", "thank", "vouch", "console", "feeling", "refresh"),
    "defied": ("threaten", "protest", "doubt", "charge", "leave"),
    "begged": ("insist", "plead", "promise", "afraid", "apologise"),
    "amused": ("joke",),
}
"""The sleuth is no suspect, and does not answer like one."""
_SOUNDING_THE_SLEUTH: tuple[Tone, ...] = ("hunch", "wonder", "why", "sure", "more", "urge")


def talk(scene: KillerScene, move: Talk) -> None:
    trail = scene.trail
    waiting = trail.posed is not None and move.to in (None, trail.asker)
    if move.tone == "confess":
        scene.muse("confessed", mood="shocked")
        scene.observe("confessed")
    elif move.tone == "gesture":
        scene.narrate("gesture")
    elif not trail.accused and let_slip(scene, move.subject):
        pass
    elif waiting and trail.asker != trail.sleuth:
        with scene.apart(trail.asker):
            scene.reply(trail.asker, "still_waiting")
    elif waiting or move.to == trail.sleuth or (move.to, move.tone) == (None, "hunch"):
        _to_the_sleuth(scene, move)
    else:
        _to_the_room(scene, move)


def _to_the_sleuth(scene: KillerScene, move: Talk) -> None:
    trail = scene.trail
    if line := next((line for line, tones in _TO_THE_SLEUTH.items() if move.tone in tones), None):
        scene.muse(line)
    elif move.tone == "past":
        talking.talk(scene, replace(move, to=trail.sleuth))
    elif move.subject in trail.others:
        brooding.weigh_up(scene, str(move.subject))
    elif move.tone in _SOUNDING_THE_SLEUTH:
        brooding.give_an_opinion(scene)
    elif not trail.posed:
        scene.muse("chatted")
    if trail.posed:
        scene.muse("waiting")


def _to_the_room(scene: KillerScene, move: Talk) -> None:
    """The killer is told when a kind word has gone home, since friends are worth having."""
    before = {who: scene.trail.feeling(who) for who in scene.trail.others}
    if move.to and move.tone == "flatter":
        feelings.flatter(scene, move.to)
    else:
        talking.talk(scene, move)
    scene.listeners = scene.present
    after = Trail(scene.so_far())
    with scene.apart():
        for who in (who for who in before if after.feeling(who) < before[who]):
            thaws = "nearly_won" if after.feeling(who) == -1 else "thaws"
            scene.narrate("befriended" if after.is_a_friend(who) else thaws, who)


def lie_low(scene: KillerScene, _: Listen) -> None:
    with scene.apart():
        scene.narrate("lie_low")


def consult(scene: KillerScene, move: Consult) -> None:
    words = advice.answer(ViewBuilder(scene.seat).view(scene.game), move)
    with scene.apart(*(() if words else scene.present)):
        if words:
            scene.tell(Cue.TELL, text=words)
        else:
            host_answers.consult(scene, move)


def hint(scene: KillerScene, _: Hint) -> None:
    with scene.apart():
        scene.tell(Cue.TELL, text=advice.hint(ViewBuilder(scene.seat).view(scene.game)))


def is_unspeakable(trail: Trail, clue: Clue) -> bool:
    untold = clue.id == trail.plot.prize and not trail.count("tipped")
    return (untold or trail.is_of_the_crime(clue)) and not trail.is_public(clue)


def let_slip(scene: KillerScene, subject: str | None) -> bool:
    """Whether it is something that only the killer could know. If so, it has been noticed."""
    trail, book, crime = scene.trail, scene.book, scene.case.crime
    clue = scene.case.clue.get(subject or "")
    if clue and trail.knows(scene.seat, clue) and is_unspeakable(trail, clue):
        if clue.id == trail.plot.hidden:
            give_away(scene, f"You spoke of {clue.name}.")
            return True
    elif subject == trail.hour:
        if book.hour or len(book.reasoning.open_times()) == 1:
            return False
    elif subject != crime.scene or subject == crime.found or book.knows_the_scene:
        return False
    scene.muse("say_again")
    scene.observe("slip", str(subject))
    return True


def give_away(scene: KillerScene, words: str) -> None:
    """It means nothing to the sleuth until they have seen the thing for themselves."""
    hidden = scene.case.clue[scene.trail.plot.hidden].facts[0]
    assert isinstance(hidden, Piece)
    said = Piece(hidden.technique, "said", hidden.thing, scene.seat)
    scene.quietly(Noted(Entry(scene.seat, (said,), words), (scene.seat, *scene.suspects)))
    scene.muse("say_again")
