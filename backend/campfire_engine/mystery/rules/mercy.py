"""The killer has confessed, and the player may ask the room to let them go.

It changes the ending and never the score. Who goes along depends on how they have been treated.
"""

from campfire_engine.mystery import pleas
from campfire_engine.mystery.beats import Played, Verdict
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Plea
from campfire_engine.mystery.rules.scene import Scene


def is_open(scene: Scene, verdict: Verdict) -> bool:
    """An inspector has a duty, and a party has nobody to decide for it."""
    alone = scene.game.seats == (scene.case.player,) and not scene.case.televised
    return alone and verdict.named and verdict.blamed == verdict.accused


def invite(scene: Scene) -> None:
    scene.tell(Cue.LAST_WORD, Played("confessed"), about=scene.case.crime.killer, mood="sad")


def hear(scene: Scene, move: Plea) -> bool:
    """Whether the killer is spared."""
    killer = scene.case.crime.killer
    if move.on != "mercy":
        scene.tell(Cue.HAND_OVER, about=killer, mood="sad")
        return False
    scene.tell(Cue.ASK_MERCY, about=killer, mood="sad")
    against = pleas.against_mercy(scene.game)
    willing = scene.others(killer, *against)
    spared = pleas.mercy_carries(scene.game)
    voices = [(who, Cue.OBJECT) for who in against[: 1 if spared else 2]]
    voices += [(who, Cue.ASSENT) for who in willing[: 2 if spared else 1]]
    # Whoever loses speaks first, so that the scene turns.
    for who, cue in voices if spared else reversed(voices):
        scene.say(who, cue, about=killer, mood="angry" if cue is Cue.OBJECT else "calm")
    if spared:
        scene.say(killer, Cue.SPARED, mood="sad")
        for who in against[:1]:
            scene.tell(Cue.OUTVOTED, about=who, mood="sad")
    else:
        scene.tell(Cue.NO_MERCY, about=killer, mood="sad")
    return spared
