"""What is said around an accusation: the player's case before it, and the truth after."""

from campfire_engine.deduction import explanation
from campfire_engine.deduction.explanation import Cleared
from campfire_engine.mystery import defences, knowledge, prosecution
from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.defaults import TOO_LATE, ending
from campfire_engine.mystery.rules import disclosure
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import listed


def put_case(scene: Scene, accused: str, cleared: Cleared) -> None:
    """The best that can be made of the notebook."""
    game = scene.so_far()
    catch = next((it for it in game.reasoning.catches if it.person == accused), None)
    others = {who: why for who, why in cleared.items() if who != accused and not why.catch}
    caught = explanation.catching(scene.case, catch) if catch else ""
    cornered = defences.is_cornered(game)
    if not (others or caught or cornered):
        scene.tell(Cue.GUESS, about=accused, mood="wary")
        return
    name, claims = scene.stage.called(accused), game.claims
    left = [scene.stage.called(w) for w in scene.suspects if w not in others]
    if len(left) == 1:
        last = f"That leaves {name}. {caught or explanation.fit(scene.case, accused, claims)}"
    elif caught:
        last = f"That leaves {listed(left)}. {caught}" if others else caught
    elif cornered:
        rest = f"That leaves {listed(left)}. " * bool(others)
        last = f"{rest}An innocent would own up to anything now, and {name} has nothing to offer."
    else:
        last = f"That still leaves {listed(left)}. You take a breath, and name {name}."
    steps = explanation.summation(scene.case, scene.seat, others)
    words = [*explanation.tricks(scene.case, claims), *steps, last.strip()]
    scene.tell(Cue.SUM_UP, text=" ".join(words))


def supply_motive(scene: Scene, accused: str) -> None:
    """Nobody is accused without the room's hearing what they had against the victim."""
    if not scene.knows(knowledge.motive(scene.case, accused)):
        teller = min(scene.others(accused), key=lambda who: scene.fond(who, accused))
        disclosure.air_grudge(scene, teller, accused)


def find_flaw(scene: Scene, accused: str, cleared: Cleared) -> None:
    if accused in cleared:
        text = explanation.clearing(scene.case, scene.seat, accused, cleared[accused])
        scene.tell(Cue.FLAW, about=accused, text=text, mood="afraid")


def unmask(scene: Scene, verdict: Verdict) -> None:
    crime = scene.case.crime
    if not scene.game.inspecting:
        _declare_vote(scene, verdict)
    elif verdict.blamed:
        scene.tell(Cue.ARREST, about=verdict.blamed)
    if verdict.named and not verdict.escaped:
        scene.tell(Cue.TELL, text=TOO_LATE)
    else:
        scene.tell(Cue.UNMASK if verdict.named else Cue.MISSED, about=crime.killer)
    _confess(scene, before_the_room=verdict.named and verdict.escaped)
    if crime.payoff:
        scene.tell(Cue.TELL, text=crime.payoff)


def close(scene: Scene, verdict: Verdict) -> None:
    if verdict.named and verdict.escaped and (friend := _closest(scene)):
        scene.listeners = (friend,)
        scene.say(friend, Cue.PARTING, mood="sad")
        scene.listeners = scene.present
    scene.tell(Cue.TELL, verdict, text=ending(scene.case, scene.seat, verdict).text)


def _closest(scene: Scene) -> str | None:
    """Of the player's friends, an old one before one who was made tonight."""
    if scene.game.inspecting or scene.case.televised:
        return None
    others = scene.others(scene.case.crime.killer)
    friends = [who for who in others if prosecution.would_keep_quiet(scene.game, who)]
    return max(friends, key=lambda who: scene.fond(who, scene.seat), default=None)


def _declare_vote(scene: Scene, verdict: Verdict) -> None:
    if verdict.blamed in (None, scene.seat):
        scene.tell(Cue.BLAMED if verdict.blamed else Cue.HUNG, mood="afraid")
    else:
        scene.tell(Cue.CONDEMNED, about=verdict.blamed)
    # The endings follow from the accusation, so any other verdict must come to nothing.
    if verdict.named and verdict.blamed not in (scene.seat, verdict.accused):
        scene.tell(Cue.CONSCIENCE, about=verdict.accused, mood="sad")
    elif verdict.blamed not in (None, scene.seat, verdict.accused):
        scene.tell(Cue.LET_GO, about=verdict.blamed)


def _confess(scene: Scene, *, before_the_room: bool) -> None:
    crime, killer = scene.case.crime, scene.case.crime.killer
    confession = explanation.confession(scene.case, scene.so_far().notebook.values())
    if not crime.reason:
        _tell_motive(scene)
        scene.say(killer, Cue.CONFESS, text=confession, mood="sad")
        return
    scene.say(killer, Cue.CONFESS, text=confession, mood="sad")
    if asker := scene.nearest(killer) if before_the_room else None:
        scene.say(asker, Cue.WHY, to=killer, mood="sad")
    _tell_motive(scene)
    scene.say(killer, Cue.REASON, to=asker, text=crime.reason, mood="sad")


def _tell_motive(scene: Scene) -> None:
    """The killer's reasons are written for somebody who has heard of the grudge."""
    if not scene.knows(motive := knowledge.motive(scene.case, scene.case.crime.killer)):
        scene.tell(Cue.TELL, text=motive.text)
