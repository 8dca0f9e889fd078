"""The accusation, the room's vote and the verdict."""

from collections import Counter

from campfire_engine import knowledge
from campfire_engine.beats import Noted, Shaken, Verdict, Voted
from campfire_engine.cues import Cue
from campfire_engine.deduce import deduce, remaining
from campfire_engine.facts import Bears, Betrays, Claim
from campfire_engine.moves import Accuse
from campfire_engine.rules import questioning
from campfire_engine.rules.scene import Scene
from campfire_engine.stock import TOO_LATE, ending

_MOST_TELLING = 2
"""How many citations count by themselves. More count only by completing a voter's own proof."""


def accuse(scene: Scene, move: Accuse) -> None:
    seat, accused, crime = scene.seat, move.suspect, scene.case.crime
    for name in move.cite:
        scene.quietly(Noted(scene.game.notebook[name], scene.listeners))
    stung = scene.suspicion(accused, "accused"), scene.suspicion(seat, "accuser", [accused])
    scene.say(accused, Cue.ACCUSED, *stung, Shaken(accused, 3), mood="shocked")
    questioning.lapse(scene)
    left = remaining(scene.state.claims(seat), scene.suspects, scene.stage.times)
    if left == (accused,):
        scene.quietly(scene.suspicion(accused, "argued"))
    for _ in _telling_citations(scene, move)[:_MOST_TELLING]:
        scene.quietly(scene.suspicion(accused, "cited"))
    scene.tell(Cue.VOTE_OPEN, about=accused)
    for voter in [*scene.others(accused), accused]:
        _weigh_evidence(scene, voter, accused)
        _vote(scene, voter, accused)

    blamed = _plurality(scene.state.votes)
    named = accused == crime.killer
    kept = not scene.state.secret_known_to
    verdict = Verdict(accused, blamed, named, left == (accused,), blamed != seat, kept)
    if blamed is None or blamed == seat:
        scene.tell(Cue.BLAMED if blamed else Cue.HUNG, mood="afraid")
    else:
        scene.tell(Cue.CONDEMNED, about=blamed)
    if named and blamed == seat:
        scene.tell(Cue.TELL, text=TOO_LATE)
    else:
        scene.tell(Cue.UNMASK if named else Cue.MISSED, about=crime.killer)
    if not scene.knows(motive := knowledge.motive(scene.case, crime.killer)):
        scene.tell(Cue.TELL, text=motive.text)
    scene.say(crime.killer, Cue.CONFESS, text=crime.confession, mood="sad")
    if crime.payoff:
        scene.tell(Cue.TELL, text=crime.payoff)
    scene.tell(Cue.TELL, verdict, text=ending(scene.case, seat, verdict).text)


def _telling_citations(scene: Scene, move: Accuse) -> list[str]:
    """Those that clear somebody else, or show the killer or the accused to bear a mark."""
    cleared = deduce(scene.state.claims(scene.seat), scene.suspects, scene.stage.times)
    if move.suspect in cleared:
        return []
    grounds = {claim for why in cleared.values() for claim in why.claims}

    def tells(claim: Claim) -> bool:
        match claim.fact:
            case Betrays():
                return True
            case Bears(person, _, True):
                return person == move.suspect
            case _:
                return claim in grounds

    notebook = scene.game.notebook
    return [name for name in dict.fromkeys(move.cite) if any(map(tells, notebook[name].claims))]


def _weigh_evidence(scene: Scene, voter: str, accused: str) -> None:
    """Each reasons from what they heard and saw. The killer reasons like anybody else."""
    own = [claim for entry in knowledge.own_knowledge(scene.case, voter) for claim in entry.claims]
    others = [who for who in scene.stage.person if who != voter]
    cleared = deduce(scene.state.claims(voter) + own, others, scene.stage.times)
    for who in cleared:
        scene.quietly(scene.suspicion(who, "cleared", [voter]))
    if {who for who in others if who not in cleared} - {scene.seat} == {accused}:
        scene.quietly(scene.suspicion(accused, "proved", [voter]))


def _vote(scene: Scene, voter: str, accused: str) -> None:
    state = scene.state

    def weight(who: str) -> tuple[int, bool, bool]:
        """A tie goes to the accused, and never against the player."""
        return state.suspicion.get((voter, who), 0), who == accused, who != scene.seat

    choice = max(scene.lot.shuffled(w for w in scene.stage.person if w != voter), key=weight)
    reasons = [s for s in state.reasons if voter in s.by and s.of == choice]
    chief = max((s for s in reasons if s.weight > 0), key=lambda s: s.weight, default=None)
    voted = Voted(voter, choice, chief.why if chief else None, chief.time if chief else None)
    if choice == scene.seat:
        scene.say(voter, Cue.VOTE_YOU, voted, mood="angry")
    else:
        scene.say(voter, Cue.VOTE, voted, about=choice, mood="wary")


def _plurality(votes: list[Voted]) -> str | None:
    (leader, most), *rest = Counter(vote.suspect for vote in votes).most_common(2)
    return None if rest and rest[0][1] == most else leader
