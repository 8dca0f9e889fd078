"""Everything, once the game is over."""

from collections.abc import Iterable, Iterator

from campfire_engine.deduction import explanation, insights, planner
from campfire_engine.deduction.deduce import Reasoning
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Answered, Verdict, Voted
from campfire_engine.mystery.case import Case, Detail, Testimony
from campfire_engine.mystery.defaults import ending, outcome
from campfire_engine.mystery.describe import describe_claim, describe_fact, name_of
from campfire_engine.mystery.facts import VICTIM, Claim, Means, Piece
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.view.dominoes import agendas, dominoes
from campfire_engine.mystery.view.labels import reason
from campfire_engine.mystery.view.notebook import statement
from campfire_engine.mystery.view.schema.reveal import (
    Lie,
    ProofEvidence,
    ProofStep,
    Reveal,
    SecretView,
    Tally,
    Vote,
)
from campfire_engine.techniques import TECHNIQUES
from campfire_engine.techniques.base import Purpose
from campfire_engine.text.grammar import capital, listed, spoken


def reveal(game: Game, verdict: Verdict, you: str | None = None) -> Reveal:
    """`you` is the reader, if they were in the story."""
    case, crime, state = game.case, game.case.crime, game.state
    written = ending(case, game.seat, verdict)
    known = set(game.claims)
    proof = tuple(_proof(game, known, you))
    evidence = {piece for step in proof for piece in step.evidence}
    opening = {c for e, kept in state.records.items() if kept.turn == 0 for c in e.claims}
    evidence -= {_evidence(game, claim, known, you) for claim in opening}
    return Reveal(
        killer=crime.killer,
        accused=verdict.accused,
        blamed=verdict.blamed,
        named=verdict.named,
        proved=verdict.proved,
        uncleared=tuple(who for who in game.left if who != crime.killer),
        escaped=verdict.escaped,
        kept=verdict.kept,
        outcome=outcome(verdict),
        headline=written.headline,
        ending=written.text,
        summary=crime_in_brief(case),
        time=crime.time,
        room=crime.scene,
        confession=f"{explanation.confession(case, game.notebook.values())} {crime.reason}".strip(),
        twist=crime.twist,
        payoff=crime.payoff,
        votes=tuple(_vote(game, voted, you) for voted in state.votes),
        proof=proof,
        evening={
            who: tuple(stay.room for stay in row) + ((crime.scene,) if who == VICTIM else ())
            for who, row in case.evening.items()
        },
        secrets=tuple(secret_view(game, who) for who in case.stage.person),
        lies=tuple(
            Lie(
                statement(game, answer).text if you else _reported(game, answer),
                answer.seen_through,
            )
            for answer in state.answers
            if answer.stance == "lie"
        ),
        tally=Tally(
            ticks=state.ticks,
            par=case.solution.par if case.solution else 0,
            hints=state.count("hint"),
            wrong_turns=state.count("wrong_turn"),
            keys_found=sum(piece.found for piece in evidence),
            keys=len(evidence),
            cleared=len(set(game.suspects) - {*game.left, crime.killer}),
            innocents=len(game.suspects) - 1,
            missteps=state.played("misstep"),
        ),
        dominoes=dominoes(game, you),
        agendas=agendas(game),
        motive=_motive(case, verdict),
        method=_method(case, verdict),
        prosecutor=_prosecutor(game, you),
        cornered=verdict.cornered,
        spared=verdict.spared,
    )


def crime_in_brief(case: Case) -> str:
    crime = case.crime
    when = f" at {spoken(crime.time)}" if crime.time else ""
    return (
        f"{case.stage.victim.name} was {crime.method}. The killer was "
        f"{case.stage.person[crime.killer].name}, {case.stage.room[crime.scene].at}{when}."
    )


def _prosecutor(game: Game, you: str | None) -> str | None:
    if (who := game.state.prosecutor) is None:
        return None
    name, them = capital(game.case.stage.called(who)), name_of(game.case, game.seat, you)
    if who == game.case.crime.killer:
        return f"{name} was framing {them}, and knew better than anybody that it was false."
    return f"{name} built the case against {them} in good faith, and was simply wrong."


def _vote(game: Game, voted: Voted, you: str | None) -> Vote:
    why = (
        reason(game, voted.suspect, voted.why, voted.time, you)
        if voted.why
        else "had less against anybody else"
    )
    return Vote(voted.voter, voted.suspect, why)


def _reported(game: Game, lie: Answered) -> str:
    stage, asked = game.case.stage, lie.question
    if lie.room and asked.time:
        said = f"claimed to have been {stage.room[lie.room].at} at {spoken(asked.time)}"
    else:
        said = "denied any grudge" if asked.topic == "grudge" else "denied hiding anything"
    return f"{stage.called(game.seat)} {said}."


def secret_view(game: Game, person: str) -> SecretView:
    secret, state = game.case.secrets[person], game.state
    room = knowledge.stay(game.case, person, secret.time).room if secret.time else None
    found = bool(state.secret_known_to) if person == game.seat else person in state.clean
    told = state.records.get(knowledge.admission(game.case, person))
    heard_by = state.secret_known_to if person == game.seat else told.known_by if told else ()
    public = {*game.suspects} <= {*heard_by, person}
    return SecretView(person, secret.summary, secret.time, room, found, public)


def _proof(game: Game, known: set[Claim], you: str | None) -> Iterator[ProofStep]:
    """The proof nearest to the player's own notebook, with whatever was missing from it."""
    case = game.case
    plan = planner.plan(game, planner.ways(game), thorough=len(game.left) > 1)
    claims = plan.claims if plan else [*known, *(case.solution.keys if case.solution else ())]
    reasoning = Reasoning(claims, case.stage.times)
    cleared = {w: why for w, why in reasoning.cleared(game.suspects).items() if not why.catch}
    drawn = plan.inferences if plan else ()
    concluded = {it.claim for it in drawn}

    def evidence(claims: Iterable[Claim]) -> tuple[ProofEvidence, ...]:
        return tuple(
            _evidence(game, claim, known, you) for claim in claims if claim not in concluded
        )

    def insights_for(purpose: Purpose) -> Iterator[ProofStep]:
        for it in drawn:
            if (technique := TECHNIQUES[it.technique]).purpose == purpose:
                text, had = insights.entry(case, it).text, it.claim in known
                yield ProofStep(text, evidence(it.premises), None, technique.title, had)

    yield from insights_for("hour")
    if hours := explanation.hour_claims(cleared):
        yield ProofStep(explanation.hour(case, cleared), evidence(hours), None)
    yield from insights_for("alibi")
    for who, why in sorted(cleared.items(), key=lambda item: bool(item[1].mark)):
        yield ProofStep(
            explanation.clearing(case, you, who, why), evidence(why.mark + why.alibis), who
        )
    left = [case.stage.called(who) for who in game.suspects if who not in cleared]
    if cleared:
        yield ProofStep(f"That leaves {listed(left)}.", (), None)
    yield from insights_for("catch")
    if plan and plan.catch:
        yield ProofStep(explanation.catching(case, plan.catch), evidence(plan.catch.claims), None)


def _motive(case: Case, verdict: Verdict) -> ProofEvidence | None:
    if verdict.motive is None:
        return None
    return ProofEvidence(case.grudges[case.crime.killer].tonight, verdict.motive)


def _method(case: Case, verdict: Verdict) -> ProofEvidence | None:
    if verdict.method is None:
        return None
    return ProofEvidence(next(c.text for c in case.clues if Means() in c.facts), verdict.method)


def _evidence(game: Game, claim: Claim, known: set[Claim], you: str | None) -> ProofEvidence:
    case = game.case
    if isinstance(claim.fact, Piece):
        return ProofEvidence(_piece(case, claim), claim in known)
    text = describe_claim(case, claim, you)
    if claim.source is None and (
        clue := next((c for c in case.clues if claim.fact in c.facts), None)
    ):
        where = f", {case.stage.room[clue.room].at}" if clue.room else ""
        # A clue's name may be plural, so it is never the subject of a verb.
        text = f"From {clue.name}{where}: {describe_fact(case, claim.fact, you)}."
    return ProofEvidence(text, claim in known)


def _piece(case: Case, claim: Claim) -> str:
    """It means nothing but in its own words."""
    for clue in case.clues:
        if claim.fact in clue.facts:
            where = f", {case.stage.room[clue.room].at}" if clue.room else ""
            return f"From {clue.name}{where}: {clue.text}"
    said: tuple[Detail | Testimony, ...] = (*case.details, *case.testimony)
    words = next(it.text for it in said if claim.fact in it.facts)
    return f"{capital(case.stage.called(str(claim.source)))} says, “{words}”"
