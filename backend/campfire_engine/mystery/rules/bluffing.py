"""The player claims to know somebody's secret. It works on the shaken, or if it is true."""

from campfire_engine.mystery import prosecution
from campfire_engine.mystery.beats import Count, Felt, Played
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.rules import counts, disclosure, pacts
from campfire_engine.mystery.rules.scene import Scene


def bluff(scene: Scene, to: str) -> None:
    game, state = scene.game, scene.state
    scene.listeners = (to,)
    scene.tell(Cue.BLUFF, Played(f"bluff:{to}"), about=to, mood="wary")
    if not (game.can_expose(to) or game.state.is_rattled(to)):
        scene.listeners = scene.present
        called = scene.suspicion(scene.seat, "bluffed"), Felt(to, "resents")
        scene.say(to, Cue.CALL_BLUFF, *called, mood="angry")
    elif to == state.prosecutor and prosecution.is_live(state) and (count := _worst(scene)):
        scene.say(to, Cue.COWED, mood="afraid")
        scene.listeners = scene.present
        if count.status == "coming":
            scene.quietly(counts.dropped(scene, count)[0])
        else:
            text = f"When you rejoin the others, {counts.in_brief(scene, count)} comes up again."
            scene.tell(Cue.TELL, text=text)
            scene.say(to, Cue.LOSE_POINT, *counts.dropped(scene, count), mood="wary")
    elif to in state.clean:
        scene.say(to, Cue.COWED, mood="afraid")
    else:
        if not pacts.betray(scene, to):
            scene.quietly(Felt(to, "resents"))
        disclosure.come_clean(scene, to)


def _worst(scene: Scene) -> Count | None:
    """The latest point that leads to the secret, or else any that stands or is on its way."""
    state = scene.state
    found = [prosecution.coming(state), *prosecution.held_against(state), *prosecution.leads(state)]
    return next((it for it in reversed(found) if it and it.step != "reckoning"), None)
