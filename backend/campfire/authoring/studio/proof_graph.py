"""The proof of a case as its author sees it: the evidence, what follows, and whom that leaves."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from campfire_engine.deduction.deduce import Clearance, Reasoning
from campfire_engine.deduction.explanation import catching, hour, hour_claims
from campfire_engine.deduction.planner import Way
from campfire_engine.deduction.proof import Survey, claims_of
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe_claim, describe_fact, name_of
from campfire_engine.mystery.facts import Account, Claim, Died, Piece
from campfire_engine.techniques import TECHNIQUES, Inference
from campfire_engine.text.grammar import capital, listed, spoken


@dataclass(frozen=True, slots=True)
class OverviewStep:
    """A node of the proof. It rests on the steps with these ids."""

    id: str
    kind: Literal["evidence", "insight", "deduction", "open", "answer"]
    title: str
    text: str
    rests_on: tuple[str, ...] = ()
    line: int | None = None


class ProofGraph:
    """The shortest proof. If there is none, as much as everything within reach will prove."""

    def __init__(self, case: Case, lines: Mapping[str, int]) -> None:
        self._survey, self._case, self._lines = Survey(case), case, lines
        self._grounds: dict[Claim, OverviewStep] = {}

    def steps(self) -> Iterator[OverviewStep]:
        case, plan = self._case, self._survey.plan
        claims = plan.claims if plan else claims_of(self._survey.ways)
        innocents = [who for who in self._survey.start.suspects if who != case.crime.killer]
        cleared = Reasoning(claims, case.stage.times).cleared(innocents)
        steps = []
        if hours := hour_claims(cleared):
            text = hour(case, cleared)
            steps.append(OverviewStep("hour", "deduction", "The hour", text, self._citing(hours)))
        for who in sorted(innocents, key=lambda who: _place(cleared.get(who))):
            steps.append(self._innocent(who, cleared.get(who)))
        everyone = tuple(f"person:{who}" for who in innocents)
        killer, text = case.stage.called(case.crime.killer), "Nobody else is left."
        if plan and plan.catch:
            grounds = self._citing(plan.catch.claims)
            steps.append(
                OverviewStep("catch", "deduction", "The catch", catching(case, plan.catch), grounds)
            )
            everyone, text = (*everyone, "catch"), "Caught out."
        if len(cleared) < len(innocents):
            killer, text = f"{killer}?", "Not yet the only one."
        yield from self._grounds.values()
        yield from steps
        line = self._lines.get(case.crime.killer)
        yield OverviewStep("answer", "answer", killer, text, everyone, line)

    def _innocent(self, who: str, why: Clearance | None) -> OverviewStep:
        id, name, line = f"person:{who}", self._case.stage.called(who), self._lines.get(who)
        if why is None:
            return OverviewStep(id, "open", f"{name}?", f"Nothing clears {name}.", (), line)
        if why.catch:
            text = "Suspected until the killer is caught."
            return OverviewStep(id, "deduction", f"Not {name}", text, ("catch",), line)
        text = "Lacks a mark of the killer's." if why.mark else "Was elsewhere."
        grounds = self._citing(why.mark + why.alibis) + (("hour",) if why.hours else ())
        return OverviewStep(id, "deduction", f"Not {name}", text, grounds, line)

    def _citing(self, claims: Iterable[Claim]) -> tuple[str, ...]:
        return tuple(self._ground(claim).id for claim in claims)

    def _ground(self, claim: Claim) -> OverviewStep:
        if claim not in self._grounds:
            ways = (way for way in self._survey.ways if claim in way.entry.claims)
            way = min(ways, key=lambda way: len(way.moves))
            text = f"{capital(self._gist(claim))}."
            self._grounds[claim] = (
                self._insight(way.inference, text) if way.inference else self._evidence(way, text)
            )
        return self._grounds[claim]

    def _insight(self, inference: Inference, text: str) -> OverviewStep:
        premises, title = self._citing(inference.premises), TECHNIQUES[inference.technique].title
        line = self._lines.get(f"insight:{inference.thing}")
        return OverviewStep(f"insight:{len(self._grounds)}", "insight", title, text, premises, line)

    def _evidence(self, way: Way, text: str) -> OverviewStep:
        title, line = self._origin(way)
        return OverviewStep(f"evidence:{len(self._grounds)}", "evidence", title, text, (), line)

    def _gist(self, claim: Claim) -> str:
        if claim.fact == Died(window := self._case.crime.window):
            return f"the body allows {listed([spoken(time) for time in window], 'or')}"
        if isinstance(claim.fact, Piece):
            return describe_piece(self._case, claim.fact)
        if claim.source and isinstance(claim.fact, Account):
            return describe_claim(self._case, claim).removesuffix(".")
        return describe_fact(self._case, claim.fact)

    def _origin(self, way: Way) -> tuple[str, int | None]:
        case, entry = self._case, way.entry
        if entry.clue:
            return capital(name_of(case, entry.clue)), self._lines.get(entry.clue)
        told = [knowledge.testimony_entry(it) for it in case.testimony]
        place = f"testimony:{told.index(entry)}" if entry in told else entry.source
        if entry.source is None:
            title = "Noticed in passing" if place else "Known from the start"
        else:
            how = "once found out" if way.gate == "clean" else "if asked"
            title = f"{case.stage.called(entry.source)}, {how}"
        return title, self._lines.get(place or "")


def _place(why: Clearance | None) -> int:
    """Alibis first, then marks, then whoever is left in doubt."""
    return 2 if why is None or why.catch else int(bool(why.mark))


def describe_piece(case: Case, piece: Piece) -> str:
    """What it does, with whom, when and where it shows."""
    role = TECHNIQUES[piece.technique].roles[piece.role]
    names = [name_of(case, it) for it in (piece.person, piece.room) if it and role.needs]
    shown = ", ".join(filter(None, (*names, piece.time)))
    return f"it {role.does}" + (f" ({shown})" if shown else "")
