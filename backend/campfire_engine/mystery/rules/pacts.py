"""Two people agree to keep each other's name out of it, until one of them does not."""

from campfire_engine.mystery import prosecution
from campfire_engine.mystery.beats import Effect, Felt
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.rules import counts
from campfire_engine.mystery.rules.scene import Scene

_TOO_SUSPICIOUS = 6
"""Nobody bargains with somebody whom they suspect as much as this."""


def holds(scene: Scene, person: str) -> bool:
    return scene.state.footing.get(person) == "pact"


def on_foot(scene: Scene, person: str) -> bool:
    return scene.state.footing.get(person) in ("offering", "pact")


def offer(scene: Scene, person: str) -> None:
    """A suspect's own offer, which the player may take up for nothing."""
    scene.say(person, Cue.BARGAIN, Felt(person, "offering"))


def propose(scene: Scene, to: str) -> None:
    """It tempts somebody who has still a secret to keep, or a kindness to repay."""
    state, footing = scene.state, scene.state.footing.get(to)
    scene.listeners = (to,)
    scene.tell(Cue.PROPOSE, about=to)
    tempted = footing == "grateful" or (to not in state.clean and footing != "resents")
    hunting = to == state.prosecutor and prosecution.is_live(state)
    if tempted and not hunting and state.suspicion.get((to, scene.seat), 0) < _TOO_SUSPICIOUS:
        scene.say(to, Cue.SHAKE, *_struck(scene, to), mood="wary")
    else:
        scene.say(to, Cue.REBUFF, scene.suspicion(scene.seat, "bribed"), mood="angry")


def agree(scene: Scene, to: str) -> None:
    scene.listeners = (to,)
    scene.say(to, Cue.SHAKE, *(() if holds(scene, to) else _struck(scene, to)))


def decline(scene: Scene, to: str) -> None:
    scene.listeners = (to,)
    undone = (scene.suspicion(scene.seat, "spurned"),) if holds(scene, to) else ()
    scene.say(to, Cue.SPURNED, *undone, Felt(to, "even"), mood="wary")


def betray(scene: Scene, person: str) -> bool:
    """The player has turned on somebody. Was there a pact to break, or a favour?"""
    kept_back = prosecution.kept_back(scene.state, person)
    if not (holds(scene, person) or kept_back):
        return False
    hurt = scene.suspicion(scene.seat, "betrayed", [person]), Felt(person, "resents")
    scene.say(person, Cue.BETRAYED, *hurt, mood="angry")
    if kept_back:
        counts.tell_on(scene, person, kept_back)
    return True


def _struck(scene: Scene, person: str) -> tuple[Effect, ...]:
    return scene.suspicion(scene.seat, "pact", [person]), Felt(person, "pact")
