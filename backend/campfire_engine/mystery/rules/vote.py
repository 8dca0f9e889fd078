"""The end of a showdown. The room votes on a suspect's charge, and the inspector's stands alone.

A proof carries the room, and so does a broken alibi. Otherwise nobody votes against the player but
for what the player has been shown, and a room that has turned hears a plea first.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import replace

from campfire_engine.deduction.deduce import Reasoning
from campfire_engine.mystery import defences, knowledge
from campfire_engine.mystery.beats import Arraigned, Suspected, Verdict, Voted, Why
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Plea
from campfire_engine.mystery.rules import ending, mercy, pleading
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.standing import LIKELY_VOTE, is_shown
from campfire_engine.text.grammar import capital


def decide(scene: Scene) -> None:
    game = scene.so_far()
    accused, cleared = _accused(scene), game.cleared
    ending.put_case(scene, accused, cleared)
    ending.find_flaw(scene, accused, cleared)
    if game.inspecting:
        _close(scene, None if accused in cleared else accused)
        return
    argued = scene.so_far().cleared
    scene.quietly(scene.suspicion(accused, "argued" if _carries(scene) else "charged"))
    _overlook_lies(scene)
    for voter in scene.others(accused):
        _weigh_evidence(scene, voter, accused, argued)
    if _would_blame(scene):
        scene.tell(Cue.ROOM_TURNS, _arraigned(scene), mood="afraid")
    else:
        _poll(scene)


def hear_plea(scene: Scene, move: Plea) -> None:
    if scene.state.confessed:
        verdict = _verdict(scene, _plurality(scene.state.votes))
        ending.close(scene, replace(verdict, spared=mercy.hear(scene, move)))
        return
    pleading.plead(scene, move)
    spent = move.on == "nothing" or {"notebook", "ally", "secret"} <= {*scene.state.pleas}
    if spent or not _would_blame(scene):
        _poll(scene)
    else:
        text = "It is not enough. As things stand, they will still take you."
        scene.tell(Cue.TELL, _arraigned(scene), text=text, mood="afraid")


def _accused(scene: Scene) -> str:
    assert scene.state.charge
    return scene.state.charge.accused


def _is_proved(scene: Scene) -> bool:
    return scene.so_far().left == (_accused(scene),)


def _carries(scene: Scene) -> bool:
    return _is_proved(scene) or defences.is_cornered(scene.so_far())


def _arraigned(scene: Scene) -> Arraigned:
    return Arraigned(tuple(it.voter for it in _ballots(scene) if it.suspect == scene.seat))


def _would_blame(scene: Scene) -> bool:
    return _plurality(_ballots(scene)) == scene.seat


def _poll(scene: Scene) -> None:
    scene.tell(Cue.VOTE_OPEN, about=_accused(scene))
    for voted in scene.lot.shuffled(_ballots(scene)):
        if voted.suspect == scene.seat:
            scene.say(voted.voter, Cue.VOTE_YOU, voted, mood="angry")
        else:
            scene.say(voted.voter, Cue.VOTE, voted, about=voted.suspect, mood="wary")
    for who in scene.others(_accused(scene), *(it.voter for it in scene.state.votes)):
        text = f"{capital(scene.stage.called(who))} will not vote, and nobody asks a second time."
        scene.tell(Cue.TELL, text=text, mood="sad")
    _close(scene, _plurality(scene.state.votes))


def _close(scene: Scene, blamed: str | None) -> None:
    verdict = _verdict(scene, blamed)
    ending.unmask(scene, verdict)
    if mercy.is_open(scene, verdict):
        mercy.invite(scene)
    else:
        ending.close(scene, verdict)


def _verdict(scene: Scene, blamed: str | None) -> Verdict:
    game, accused = scene.so_far(), _accused(scene)
    named, kept = accused == scene.case.crime.killer, not scene.state.secret_known_to
    shown = defences.credit(game, "why"), defences.credit(game, "how")
    escaped, cornered = blamed != scene.seat, defences.is_cornered(game)
    return Verdict(accused, blamed, named, _is_proved(scene), escaped, kept, *shown, cornered)


def _overlook_lies(scene: Scene) -> None:
    """A lie matters less once the player has shown that the death was at some other time."""
    possible = scene.game.reasoning.open_times()
    for lie in [s for s in scene.state.reasons if (s.of, s.why) == (scene.seat, "caught")]:
        if lie.time not in possible:
            scene.quietly(scene.suspicion(scene.seat, "wrong_hour", lie.by, lie.time))


def _weigh_evidence(scene: Scene, voter: str, accused: str, argued: Container[str]) -> None:
    """Each reasons from what they saw and heard, the player's case included.

    The killer reasons like anybody else.
    """
    own = [claim for entry in knowledge.own_knowledge(scene.case, voter) for claim in entry.claims]
    others = [who for who in scene.stage.person if who != voter]
    reasoning = Reasoning(scene.state.claims(voter) + own, scene.stage.times)
    cleared = [who for who in others if who in argued or reasoning.elimination(who)]
    for who in cleared:
        scene.quietly(scene.suspicion(who, "cleared", [voter]))
    if {who for who in others if who not in cleared} - {scene.seat} == {accused}:
        scene.quietly(scene.suspicion(accused, "deduced", [voter]))


def _ballots(scene: Scene) -> list[Voted]:
    """The accused has no say. Somebody devoted to them abstains sooner than follow a proof."""
    accused = _accused(scene)
    voters = [who for who in scene.listeners if who != accused]
    if not _carries(scene):
        return [voted for who in voters if (voted := _ballot(scene, who, accused))]
    devoted = {it.person for it in scene.stage.devotions if it.to == accused}
    return [Voted(who, accused, "argued") for who in voters if who not in devoted]


def _ballot(scene: Scene, voter: str, accused: str) -> Voted | None:
    """None if they have nobody left to name."""
    reasons: dict[str, list[Suspected]] = {}
    for it in scene.state.reasons:
        if voter in it.by and (it.of != scene.seat or it.weight < 0 or is_shown(it, scene.seat)):
            reasons.setdefault(it.of, []).append(it)
    cleared = {who for who, some in reasons.items() if any(it.why == "cleared" for it in some)}
    others = (who for who in scene.stage.person if who != voter and who not in cleared)
    doubts = {who: sum(it.weight for it in reasons.get(who, ())) for who in others}
    if doubts.get(scene.seat, 0) < LIKELY_VOTE:
        doubts.pop(scene.seat, None)
    if not doubts:
        return None
    # A tie goes to the accused, and never against the player.
    choice = max(doubts, key=lambda who: (doubts[who], who == accused, who != scene.seat))
    net: Counter[tuple[Why, str | None]] = Counter()
    for it in reasons.get(choice, ()):
        net[it.why, it.time] += it.weight
    against = (key for key in net if net[key] > 0)
    why, time = max(against, key=lambda key: (key[0] == "deduced", net[key]), default=(None, None))
    return Voted(voter, choice, why, time)


def _plurality(votes: list[Voted]) -> str | None:
    tally = Counter(vote.suspect for vote in votes)
    leaders = [who for who, count in tally.items() if count == max(tally.values())]
    return leaders[0] if len(leaders) == 1 else None
