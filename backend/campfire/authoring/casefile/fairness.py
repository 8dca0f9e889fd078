"""Proves a compiled case. If it is unfair, says why and what would mend it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any

from campfire.authoring.casefile.edits import (
    Path,
    ReadyMend,
    SetValue,
    new_clue,
    new_testimony,
    remedy,
)
from campfire.authoring.casefile.findings import Margin
from campfire.authoring.casefile.format import CaseFile
from campfire_engine.deduction import planner
from campfire_engine.deduction.deduce import Reasoning, remaining
from campfire_engine.deduction.proof import Problem, Unfair, claims_of, prove
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe_fact
from campfire_engine.mystery.facts import Bears, Betrays, Claim, Died, DiedIn, Exposes, Fact, Placed
from campfire_engine.mystery.rules import begin
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.text.grammar import listed, person_slots, slug, spoken

_MOST_OFFERS = 3

_MENDS = {
    "given_away": "Hide some of the evidence in a room, or have a suspect hold it.",
    "alibi_seen": "Give the killer an `alibi` in a room that was empty.",
    "too_long": "Put clues in the same room, or let one witness clear two suspects.",
    "unplayable": "Shorten the proof, or try another `lot`.",
}


@dataclass(frozen=True, slots=True)
class _Offer:
    """Something true that a new clue could show, and how to write it."""

    fact: Fact
    name: str
    value: str
    whose: str | None = None

    @property
    def field(self) -> str:
        return f"{self.name}: {f'{{{self.whose}: {self.value}}}' if self.whose else self.value}"

    @property
    def shown(self) -> dict[str, Any]:
        return {self.name: {self.whose: self.value} if self.whose else self.value}


def edit(case: Case, file: CaseFile, margin: Margin) -> Case:
    """The case, with its solution if it is fair."""
    try:
        return prove(case)
    except Unfair as unfair:
        editor = _Editor(case, file, margin)
        for problem in unfair.problems:
            editor.explain(problem)
        return case


def inspectors_wants(case: Case, file: CaseFile) -> list[str]:
    """What a fair case needs to be fair from that seat too, where the player is a suspect."""
    try:
        prove(case, INSPECTOR)
    except Unfair as unfair:
        editor = _Editor(case, file, Margin(), INSPECTOR)
        return list(dict.fromkeys(map(editor.wanted, unfair.problems)))
    return []


def exposing(case: Case, who: str) -> ReadyMend:
    """The clue lies where their secret was, if it had a time."""
    time, name = case.secrets[who].time, case.stage.called(who)
    room = case.stage.room[knowledge.stay(case, who, time).room if time else case.crime.found]
    return remedy(f"Add a clue that exposes {name}", new_clue(room.name, exposes=name))


class _Editor:
    def __init__(self, case: Case, file: CaseFile, margin: Margin, seat: str | None = None) -> None:
        self.case, self.file, self.margin = case, file, margin
        self.stage, self.killer, self.start = case.stage, case.crime.killer, begin(case, seat)
        self.claims = claims_of(planner.ways(self.start))
        self.places: dict[str | None, Path] = {slug(name): ("cast", name) for name in file.cast}
        self.places |= {slug(name): ("clues", name) for name in file.clues}

    def explain(self, problem: Problem) -> None:
        where = self.places.get(problem.subject, ("crime",))
        message, mend = problem.message, _MENDS.get(problem.code, "")
        remedies: list[ReadyMend] = []
        match problem:
            case Problem("rival", _, str(who)):
                message, mend = f"{message} {self._why_open(who)}", self._closing(who)
                where, remedies = self._own_word(who) or where, [*self._clearing(who)]
            case Problem("too_subtle"):
                left = remaining(self.claims, self.start.suspects, self.stage.times)
                mend = " ".join(self._closing(who) for who in left if who != self.killer)
                remedies = [next(self._clearing(who)) for who in left if who != self.killer]
            case Problem("unbreakable", _, str(who)):
                where, mend = (*where, "secret"), self._breaking(who)
                remedies = [exposing(self.case, who)]
        self.margin.refuse(where, problem.code, message, mend, *remedies)

    def wanted(self, problem: Problem) -> str:
        """The mend alone, in brief. It follows "needs"."""
        match problem:
            case Problem("rival", _, str(who)):
                fields = [f"`{it.field}`" for it in next(iter(self._closers(who)), ())]
                example = f", such as {listed(fields)}" if fields else ""
                return f"evidence that clears {self.stage.called(who)}{example}"
            case Problem("unbreakable", _, str(who)):
                return f"a clue with `exposes: {self.stage.called(who)}`"
            case _:
                return "a shorter or plainer proof"

    def _why_open(self, who: str) -> str:
        """The rest of the rival story."""
        case, name = self.case, self.stage.called(who)
        reasons = []
        for id, mark in case.marks.items():
            if any(claim.fact == Betrays(id) for claim in self.claims):
                reasons.append(f"The killer {mark.trait}, and {self._standing(who, id)}.")
        if self.stage.times:
            if unseen := listed([spoken(time) for time in self._open_hours(who)], "or"):
                reasons.append(f"Nobody else can say where {name} was at {unseen}.")
        elif not reasons:
            reasons.append("Nothing that can be found shows any mark of the killer's.")
        return " ".join(reasons)

    def _standing(self, who: str, mark: str) -> str:
        name = self.stage.called(who)
        if any(claim.fact == Bears(who, mark, True) for claim in self.claims):
            return f"that is true of {name}"
        if Claim(who, Bears(who, mark, False)) in self.claims:
            his = person_slots(name, self.stage.person[who].pronoun)["his"]
            return f"{name} is cleared of that only by {his} own word, which does not count"
        return f"nothing that the player can reach says otherwise of {name}"

    def _own_word(self, who: str) -> Path | None:
        """The testimony by which they would be cleared, had anybody else given it."""
        for n, told in enumerate(self.case.testimony):
            if told.speaker == who and self._cleared(who, told.facts):
                return "testimony", n
        return None

    def _open_hours(self, who: str) -> list[str]:
        """When they might have done it, for all that the evidence says."""
        return [
            time
            for time in self.case.crime.window
            if not self._cleared(who, [Died((time,))])
            and not any(isinstance(c.fact, Died) and time not in c.fact.times for c in self.claims)
        ]

    def _cleared(self, who: str, facts: Iterable[Fact]) -> bool:
        claims = [*self.claims, *(Claim(None, fact) for fact in facts)]
        return Reasoning(claims, self.stage.times).clearance(who) is not None

    def _closers(self, who: str) -> list[tuple[_Offer, ...]]:
        """The fewest true things that would clear them, tried against the deducer."""
        offers = list(self._true_things(who))
        for size in (1, 2, 3):
            closing = (
                chosen
                for chosen in combinations(offers, size)
                if self._cleared(who, (offer.fact for offer in chosen))
            )
            if found := list(islice(closing, _MOST_OFFERS)):
                return found
        return []

    def _closing(self, who: str) -> str:
        name = self.stage.called(who)
        if found := [self._worded(it) for it in self._closers(who)]:
            source = f"a clue, or testimony from somebody other than {name},"
            return f"To close it, add {source} that {'; or that '.join(found)}."
        return f"Add a mark that the killer has and {name} lacks, with evidence of both."

    def _clearing(self, who: str) -> Iterator[ReadyMend]:
        name, scene = self.stage.called(who), self.stage.room[self.case.crime.scene].name
        witness = next(self.stage.called(it) for it in self.start.suspects if it != who)
        for offers in (closers := self._closers(who)):
            shown = " and ".join(describe_fact(self.case, it.fact) for it in offers)
            edits = (
                new_testimony(witness, **it.shown)
                if isinstance(it.fact, Bears)
                else new_clue(self._room_of(it.fact), **it.shown)
                for it in offers
            )
            yield remedy(f"Add evidence that {shown}", *edits)
        if not closers:
            mark = f"what {name} lacks"
            yield remedy(
                f"Add a mark that the killer has and {name} lacks",
                SetValue(("marks", mark), {"trait": None, "lack": None}),
                new_clue(scene, betrays=mark),
                new_testimony(witness, lacks={name: mark}),
            )

    def _room_of(self, fact: Fact) -> str:
        return self.stage.room[
            fact.room if isinstance(fact, Placed) else self.case.crime.scene
        ].name

    def _worded(self, offers: Sequence[_Offer]) -> str:
        return " and ".join(f"{describe_fact(self.case, it.fact)} (`{it.field}`)" for it in offers)

    def _true_things(self, who: str) -> Iterator[_Offer]:
        case, crime, name = self.case, self.case.crime, self.stage.called(who)
        told = {fact for it in case.clues for fact in it.facts}
        told |= {fact for it in case.testimony for fact in it.facts}
        for written, id in zip(self.file.marks, case.marks, strict=True):
            if Bears(self.killer, id, False) not in told:
                yield _Offer(Betrays(id), "betrays", written)
                if Bears(who, id, True) not in told:
                    yield _Offer(Bears(who, id, False), "lacks", written, name)
        if crime.time is None:
            return
        times, death = self.stage.times, self.stage.times.index(crime.time)
        if death:
            yield _Offer(Died(times[death:]), "alive_at", times[death - 1])
        if times[death + 1 :]:
            yield _Offer(Died(times[: death + 1]), "dead_by", times[death + 1])
        for time in crime.window:
            placed = Placed(who, time, knowledge.stay(case, who, time).room)
            yield _Offer(placed, "places", time, name)
        yield _Offer(Died((crime.time,)), "died_at", crime.time)
        yield _Offer(DiedIn(crime.scene), "died_in", self.stage.room[crime.scene].name)

    def _breaking(self, who: str) -> str:
        name = self.stage.called(who)
        held = [told for told in self.case.testimony if Exposes(who) in told.facts]
        if held:
            teller = self.stage.called(held[0].speaker)
            return (
                f"{teller} could, but cannot be got to say it. Add a clue with `exposes: {name}`."
            )
        return f"Add a clue with `exposes: {name}`, and that does not also expose the player."
