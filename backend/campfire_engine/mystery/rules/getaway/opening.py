"""The body is found, the killer remembers, and somebody steps forward to ask questions."""

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Noted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Betrays
from campfire_engine.mystery.getaway.steps import CANDLES
from campfire_engine.mystery.rules import unprompted
from campfire_engine.mystery.rules.getaway import brooding
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.text.grammar import listed

_AN_ACT = CANDLES // 3


def open_night(scene: KillerScene) -> None:
    case, trail = scene.case, scene.trail
    unprompted.find_the_body(scene)
    for who in (scene.seat, trail.sleuth):
        for entry in knowledge.own_knowledge(case, who):
            scene.quietly(Noted(entry, (who,)))
    marks = [c for c in case.clues if any(isinstance(fact, Betrays) for fact in c.facts)]
    feared = [*marks, case.clue[trail.plot.prize]]
    for clue in (*feared, case.clue[trail.plot.hidden]):
        scene.quietly(Noted(clue.entry, (scene.seat,)))
    with scene.apart():
        scene.narrate("truth")
        scene.narrate("fears", about=listed([clue.name for clue in feared]))
    scene.muse("rise")
    brooding.plan(scene)


def mark_the_hour(scene: KillerScene) -> None:
    """The house has its own events, at the end of each act."""
    act, into = divmod(scene.state.ticks, _AN_ACT)
    if not into and (events := [it.text for it in scene.case.events if it.act == act]):
        scene.tell(Cue.TELL, text=scene.lot.pick(events), mood="afraid")
