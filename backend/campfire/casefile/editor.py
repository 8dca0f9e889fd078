"""Proves a compiled case. If it is unfair, says why and what would mend it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from campfire.casefile.findings import Margin, Path
from campfire.casefile.format import CaseFile
from campfire_engine import knowledge, planner
from campfire_engine.case import Case
from campfire_engine.deduce import deduce, remaining
from campfire_engine.describe import describe_fact
from campfire_engine.facts import (
    VICTIM,
    Bears,
    Betrays,
    Claim,
    Died,
    Exposes,
    Fact,
    Placed,
    Scene,
    Staged,
    Suggests,
)
from campfire_engine.game import Game
from campfire_engine.planner import Way
from campfire_engine.proof import Problem, Unfair, claims_of, prove
from campfire_engine.rules import begin
from campfire_engine.wording import capital, listed, person_slots, slug, spoken

_MOST_OFFERS = 3
_QUICKEST = 3
"""A proof in fewer moves than this is over before the evening has begun."""

_MENDS = {
    "given_away": "Hide some of the evidence in a room, or have a suspect hold it.",
    "alibi_seen": "Give the killer an `alibi` in a room that was empty.",
    "too_long": "Put clues in the same room, or let one witness clear two suspects.",
    "always_blamed": "Give the player more friends in `ties`, or try another `lot`.",
}


@dataclass(frozen=True, slots=True)
class _Offer:
    """Something true that a new clue could show, and how to write it."""

    fact: Fact
    field: str


def edit(case: Case, file: CaseFile, margin: Margin) -> Case:
    """The case, with its solution if it is fair."""
    start = begin(case)
    editor = _Editor(start, file, margin)
    editor.find_the_unreachable()
    editor.find_loose_ends()
    editor.find_oversights()
    try:
        case = prove(case)
    except Unfair as unfair:
        for problem in unfair.problems:
            editor.explain(problem)
    else:
        editor.find_giveaways()
    return case


class _Editor:
    def __init__(self, start: Game, file: CaseFile, margin: Margin) -> None:
        self.start, self.file, self.margin = start, file, margin
        self.case, self.stage, self.killer = start.case, start.case.stage, start.case.crime.killer
        self.ways = planner.ways(start)
        self.claims = claims_of(self.ways)
        self.places: dict[str | None, Path] = {slug(name): ("cast", name) for name in file.cast}
        self.places |= {slug(name): ("clues", name) for name in file.clues}

    def explain(self, problem: Problem) -> None:
        where = self.places.get(problem.subject, ("crime",))
        message, mend = problem.message, _MENDS.get(problem.code, "")
        match problem:
            case Problem("rival", _, str(who)):
                message, mend = f"{message} {self._why_open(who)}", self._closing(who)
                where = self._own_word(who) or where
            case Problem("too_subtle"):
                left = remaining(self.claims, self.start.suspects, self.stage.times)
                mend = " ".join(self._closing(who) for who in left if who != self.killer)
            case Problem("unbreakable", _, str(who)):
                where, mend = (*where, "secret"), self._breaking(who)
        self.margin.refuse(where, problem.code, message, mend)

    def _why_open(self, who: str) -> str:
        """The rest of the rival story."""
        case, name = self.case, self.stage.called(who)
        reasons = []
        for id, mark in case.marks.items():
            if any(claim.fact == Betrays(id) for claim in self.claims):
                reasons.append(f"The killer {mark.trait}, and {self._standing(who, id)}.")
        if self.stage.times:
            unseen = [spoken(time) for time in self._open_hours(who)]
            reasons.append(
                f"Nobody else can say where {name} was at {listed(unseen, 'or')}." * bool(unseen)
            )
        elif not reasons:
            reasons.append("Nothing that can be found shows any mark of the killer's.")
        return " ".join(reasons).strip()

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
        return bool(deduce(claims, [who], self.stage.times))

    def _closing(self, who: str) -> str:
        """The fewest true things that would clear them, tried against the deducer."""
        offers, name = list(self._true_things(who)), self.stage.called(who)
        for size in (1, 2, 3):
            closing = (
                chosen
                for chosen in combinations(offers, size)
                if self._cleared(who, (offer.fact for offer in chosen))
            )
            if found := [
                self._worded(it) for it, _ in zip(closing, range(_MOST_OFFERS), strict=False)
            ]:
                source = f"a clue, or testimony from somebody other than {name},"
                return f"To close it, add {source} that {'; or that '.join(found)}."
        return f"Add a mark that the killer has and {name} lacks, with evidence of both."

    def _worded(self, offers: Sequence[_Offer]) -> str:
        return " and ".join(f"{describe_fact(self.case, it.fact)} (`{it.field}`)" for it in offers)

    def _true_things(self, who: str) -> Iterator[_Offer]:
        case, crime, name = self.case, self.case.crime, self.stage.called(who)
        told = {fact for it in case.clues for fact in it.facts}
        told |= {fact for it in case.testimony for fact in it.facts}
        for written, id in zip(self.file.marks, case.marks, strict=True):
            if Bears(self.killer, id, False) not in told:
                yield _Offer(Betrays(id), f"betrays: {written}")
                if Bears(who, id, True) not in told:
                    yield _Offer(Bears(who, id, False), f"lacks: {{{name}: {written}}}")
        if crime.time is None:
            return
        times, death = self.stage.times, self.stage.times.index(crime.time)
        if death:
            yield _Offer(Died(times[death:]), f"alive_at: {times[death - 1]}")
        if times[death + 1 :]:
            yield _Offer(Died(times[: death + 1]), f"dead_by: {times[death + 1]}")
        for time in crime.window:
            placed = Placed(who, time, knowledge.stay(case, who, time).room)
            yield _Offer(placed, f"places: {{{name}: {time}}}")
        yield _Offer(Died((crime.time,)), f"died_at: {crime.time}")
        yield _Offer(Scene(crime.scene), f"died_in: {self.stage.room[crime.scene].name}")

    def _breaking(self, who: str) -> str:
        name = self.stage.called(who)
        held = [told for told in self.case.testimony if Exposes(who) in told.facts]
        if held:
            teller = self.stage.called(held[0].speaker)
            return (
                f"{teller} could, but cannot be got to say it. Add a clue with `exposes: {name}`."
            )
        return f"Add a clue with `exposes: {name}`, and that does not also expose the player."

    def find_the_unreachable(self) -> None:
        reachable = {way.entry for way in planner.ways(self.start, confiding=True)}
        for n, told in enumerate(self.case.testimony):
            if told.when == "asked" and knowledge.testimony_entry(told) not in reachable:
                name = self.stage.called(told.speaker)
                message = f"No question brings this out of {name}, so the player cannot reach it."
                mend = "Add `about:` with another person, a room, a clue or the victim."
                self.margin.advise(("testimony", n), "unreachable", message, mend)

    def find_loose_ends(self) -> None:
        case, margin = self.case, self.margin
        facts = {fact for it in case.clues for fact in it.facts}
        facts |= {fact for it in case.testimony for fact in it.facts}
        for name, (id, mark) in zip(self.file.marks, case.marks.items(), strict=True):
            if Betrays(id) not in facts:
                message = f"Nothing shows that the killer {mark.trait}, so this mark clears nobody."
                margin.advise(name, "unused", message, f"Add a clue with `betrays: {name}`.")
        for clue in case.clues:
            lures = any(isinstance(fact, Suggests) and fact != Suggests() for fact in clue.facts)
            if lures and Staged(clue.id) not in facts:
                message = f"{capital(clue.name)} is a red herring that is never explained."
                mend = f"Add a clue or testimony with `explains: {clue.name}`."
                margin.advise(self.places[clue.id], "loose_end", message, mend)

    def find_oversights(self) -> None:
        case, margin = self.case, self.margin
        for sound in case.sounds:
            room = self.stage.room[knowledge.stay(case, sound.person, sound.time).room]
            near = {w for door in room.doors for w in knowledge.occupants(case, door, sound.time)}
            if not near - {VICTIM} and sound.time == case.crime.time:
                name = self.stage.called(sound.person)
                message = f"Nobody is next door to hear {name} {room.at} at {sound.time}."
                margin.advise(
                    ("heard", sound.time), "unreachable", message, "Move somebody nearer."
                )
        self._find_the_body()

    def _find_the_body(self) -> None:
        crime, times = self.case.crime, self.stage.times
        for time in times[times.index(crime.time) + 1 :] if crime.time else ():
            present = knowledge.occupants(self.case, crime.found, time)
            if names := [self.stage.called(who) for who in present if who != self.killer]:
                at = self.stage.room[crime.found].at
                message = f"{listed(names)} would have found the body, being {at} at {time}."
                mend = f"Move {listed(names)}, or say in the opening how it was hidden."
                self.margin.advise(("evening",), "body_unseen", message, mend)

    def find_giveaways(self) -> None:
        case, crime, name = self.case, self.case.crime, self.stage.called(self.killer)
        if crime.time:
            seen = Placed(self.killer, crime.time, crime.scene)
            for way in self.ways:
                if seen in way.entry.facts:
                    message = f"This puts {name} at the scene at the time, which settles it alone."
                    mend = "Let the killer be found by clearing the others."
                    self.margin.advise(self._place_of(way), "too_soon", message, mend)
        plan = planner.plan(self.start, self.ways)
        if plan and len(plan.moves) < _QUICKEST:
            moves = "one move" if len(plan.moves) == 1 else f"{len(plan.moves)} moves"
            message = f"It takes only {moves} to prove that {name} did it."
            mend = "Spread the evidence over more rooms and more witnesses."
            self.margin.advise(("crime", "killer"), "too_soon", message, mend)
        bearers = {c.fact.person for c in self.claims if isinstance(c.fact, Bears) and c.fact.has}
        if bearers == {self.killer} and len(case.marks) > 1:
            message = (
                f"{name} is the only one ever said to bear a mark, which points straight there."
            )
            mend = "Let an innocent have one of the marks too."
            self.margin.advise(("marks",), "too_soon", message, mend)

    def _place_of(self, way: Way) -> Path:
        for n, told in enumerate(self.case.testimony):
            if knowledge.testimony_entry(told) == way.entry:
                return "testimony", n
        return self.places.get(way.entry.clue, ("heard", str(self.case.crime.time)))
