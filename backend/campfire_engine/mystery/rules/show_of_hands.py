"""An ultimatum that is not met goes to a show of hands, which can cost the player time.

It comes after the shortest proof, and telling the secret always averts it, so a case stays fair.
"""

from dataclasses import replace

from campfire_engine.mystery import hands, prosecution
from campfire_engine.mystery.beats import Count, Felt, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.rules import counts
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.state import TICKS
from campfire_engine.text.grammar import capital, listed


def hold(scene: Scene) -> int:
    """Once the ultimatum's question has been answered or let pass. Returns the ticks lost."""
    state, reckoning = scene.state, prosecution.ultimatum(scene.state)
    if reckoning is None or state.question or state.charge or state.ticks == TICKS:
        return 0
    scene.listeners = scene.present
    prosecutor, answer = str(state.prosecutor), state.answers[-1]
    heard_before = any(it.room == answer.room for it in state.answers[:-1] if it.stance == "lie")
    if answer.stance == "lie" and not (answer.caught or heard_before):
        for effect in counts.dropped(scene, reckoning)[1:]:
            scene.quietly(effect)
    scene.say(prosecutor, Cue.CALL_HANDS, mood="angry")
    raised = hands.against(scene.so_far())
    scene.tell(Cue.TELL, text=_count(scene, raised), mood="afraid")
    if hands.carries(scene.game, raised):
        return _shut_away(scene, reckoning)
    beaten = replace(reckoning, status="answered"), Shaken(prosecutor, 3), Felt(prosecutor, "even")
    for count in prosecution.held_against(state):
        scene.quietly(replace(count, status="answered"))
    scene.tell(Cue.HANDS_FAIL, *beaten, about=prosecutor)
    return 0


def _count(scene: Scene, raised: list[str]) -> str:
    def names(people: list[str]) -> str:
        return capital(listed([scene.stage.called(who) for who in people]))

    still = [who for who in scene.present if who not in raised]
    ayes = f"{names(raised)} {'put up their hands' if raised[1:] else 'puts up a hand'}."
    noes = f" {names(still)} {'do' if still[1:] else 'does'} not." if still else ""
    return ayes + noes


def _shut_away(scene: Scene, reckoning: Count) -> int:
    lost = min(hands.TICKS_SHUT_AWAY, TICKS - scene.state.ticks)
    scene.tell(Cue.SHUT_AWAY, replace(reckoning, status="upheld"), mood="afraid")
    scene.spend(lost)
    candles = "One candle has" if lost == 1 else "Two candles have"
    scene.tell(Cue.LET_OUT, text=f"{candles} burned down without you.")
    return lost
