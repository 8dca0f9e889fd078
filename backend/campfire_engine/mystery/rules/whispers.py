"""One suspect has a word in another's ear. The player sees it, and may pry."""

from campfire_engine.mystery.beats import Deed, Played, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.rules import deals
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import signs

_TOLD = {
    "whisper": Cue.TOLD_WHISPER,
    "twist": Cue.TOLD_WHISPER,
    "warn": Cue.TOLD_WARNING,
    "ally": Cue.TOLD_ALLIANCE,
    "lean": Cue.LEANED_ON,
}


def whisper(scene: Scene, deed: Deed) -> None:
    who, hearer, about = deed.who, str(deed.target), str(deed.about)
    third = name_of(scene.case, about, scene.seat)
    match deed.did:
        case "warn" if hearer == scene.seat:
            deals.draw_aside(scene, who)
            scene.say(who, Cue.WARN, about=about, mood="wary")
        case "lean":
            scene.quietly(scene.suspicion(who, "leaned_on", [hearer]))
            scene.tell(Cue.LEAN, Shaken(hearer, 2), about=who, company=(hearer,), mood="wary")
        case "ally":
            scene.quietly(scene.suspicion(about, "allied", [who, hearer]))
            scene.quietly(scene.suspicion(who, "sided", [hearer]))
            scene.quietly(scene.suspicion(hearer, "sided", [who]))
            scene.tell(Cue.ALLY, about=who, company=(hearer,), topic=third, mood="wary")
        case _:
            scene.quietly(scene.suspicion(about, "whispered", [hearer]))
            scene.tell(Cue.WHISPER, about=who, company=(hearer,), topic=third, mood="wary")


def pry(scene: Scene, to: str) -> None:
    """The hearer of a whisper will tell, unless they resent the player. The whisperer will not."""
    scene.listeners = (to,)
    n = signs.latest_of(scene.game, to)
    assert n is not None
    deed, resents = scene.state.deeds[n], scene.state.footing.get(to) == "resents"
    pried = Played(f"pry:{n}:{to}")
    if deed.did not in _TOLD:
        scene.say(to, Cue.FOB_OFF, pried, mood="wary")
    elif to == deed.who or resents:
        scene.say(to, Cue.KEEP_COUNSEL, pried, mood="wary")
    else:
        told = Played(f"told:{n}:{scene.seat}")
        scene.say(to, _TOLD[deed.did], pried, told, about=deed.who, company=(str(deed.about),))
