"""The sleuth's mind. It is made of what they have learned, and is never handed the case."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from campfire_engine.deduction import insights
from campfire_engine.deduction.deduce import Reasoning
from campfire_engine.mystery.facts import (
    Absent,
    Account,
    Admission,
    Bears,
    Betrays,
    Claim,
    DiedIn,
    Entry,
    Fact,
    Lied,
    Motive,
    Piece,
    Placed,
    Present,
    Revised,
    Staged,
    Suggests,
    Urgent,
)
from campfire_engine.mystery.game import Game, once_a_position
from campfire_engine.mystery.getaway.steps import Errand, Observed, Round
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.stage import Stage
from campfire_engine.techniques import Inference, inferences

Reproach = Literal[
    "grudge",
    "urgent",
    "mark",
    "lure",
    "pockets",
    "disputed",
    "planted",
    "brushed",
    "trace",
    "met",
    "absent",
    "leaned",
    "wheedled",
    "slip",
    "knew",
    "denied",
    "goose",
    "eager",
    "huddled",
    "spite",
    "pointed",
    "unvouched",
    "silent",
    "vague",
    "evaded",
    "muddled",
    "confessed",
    "overreached",
    "clash",
    "lied",
    "changed",
    "seen",
    "glimpsed",
    "two_lies",
    "last_left",
    "blamed",
    "slandered",
    "disowned",
    "thread",
    "trapped",
    "lured",
    "looked_in",
    "misheard",
    "unheard",
    "borne_out",
    "outfaced",
]

WORTH: dict[Reproach, tuple[Round, int]] = {
    "grudge": ("why", 2),
    "urgent": ("why", 3),
    "pointed": ("why", 1),
    "mark": ("how", 3),
    "lure": ("how", 1),
    "pockets": ("how", 3),
    "disputed": ("how", 1),
    "planted": ("how", 3),
    "brushed": ("how", 2),
    "trace": ("how", 1),
    "met": ("how", 1),
    "absent": ("how", 2),
    "leaned": ("how", 2),
    "wheedled": ("how", 1),
    "slip": ("how", 2),
    "knew": ("how", 5),
    "denied": ("how", 1),
    "goose": ("how", 1),
    "huddled": ("how", 1),
    "eager": ("how", 1),
    "spite": ("how", 1),
    "unvouched": ("where", 1),
    "silent": ("where", 3),
    "vague": ("where", 1),
    "evaded": ("where", 1),
    "muddled": ("where", 1),
    "confessed": ("how", 4),
    "overreached": ("how", 1),
    "clash": ("where", 1),
    "lied": ("where", 3),
    "changed": ("where", 2),
    "seen": ("where", 4),
    "glimpsed": ("where", 2),
    "two_lies": ("where", 3),
    "last_left": ("where", 3),
    "blamed": ("how", 1),
    "slandered": ("how", 1),
    "disowned": ("how", 1),
    "thread": ("how", 2),
    "trapped": ("how", 3),
    "lured": ("how", 1),
    "looked_in": ("where", 3),
    "misheard": ("where", 2),
    "unheard": ("where", 1),
    "borne_out": ("where", -1),
    "outfaced": ("how", -1),
}
"""Run `python -m benchmarks.getaway` after changing one."""

PROOFS: frozenset[Reproach] = frozenset({"knew", "two_lies", "last_left"})
"""What the deducer accepts. As in any seat, a proof carries the room."""

TIES: frozenset[Reproach] = frozenset({"disputed", "trapped", "lure"})
"""What puts somebody at the deed. Everybody lies, so nobody else is charged without one."""

FREE_ABSENCES = 3
FREE_POINTINGS = 2
FREE_HUDDLES = 1


@dataclass(frozen=True, slots=True)
class Strike:
    """One point against somebody."""

    reproach: Reproach
    about: str = ""
    eased: int = field(default=0, compare=False)
    """How much of it has been explained away."""

    @property
    def key(self) -> str:
        return f"{self.reproach}:{self.about}"

    @property
    def round(self) -> Round:
        return WORTH[self.reproach][0]

    @property
    def weight(self) -> int:
        return WORTH[self.reproach][1] - self.eased


@dataclass(frozen=True)
class Casebook:
    stage: Stage
    sleuth: str
    seat: str
    """Whom the sleuth questions as they go along, and so need not take aside."""
    lot: int
    found: str
    """The room in which everybody saw the body."""
    entries: tuple[Entry, ...]
    observed: tuple[Observed, ...]
    done: tuple[Errand, ...]

    @classmethod
    def of(cls, trail: Trail) -> "Casebook":
        case, learned = trail.case, trail.game.state.notebook(trail.sleuth).values()
        seen = tuple(learned), tuple(trail.observed), tuple(trail.done)
        return cls(case.stage, trail.sleuth, trail.you, case.lot, case.crime.found, *seen)

    @cached_property
    def people(self) -> tuple[str, ...]:
        return self.stage.suspects(self.sleuth)

    @cached_property
    def witnesses(self) -> list[str]:
        return [who for who in self.people if who != self.seat]

    @cached_property
    def claims(self) -> list[Claim]:
        """Somebody who has been shown up as a liar is not believed against another."""
        liars = {it.of for it in self.observed if it.tell == "shown_up"}
        claims = (claim for entry in self.entries for claim in entry.claims)
        return [c for c in claims if not (c.source in liars and isinstance(c.fact, Placed | Lied))]

    @cached_property
    def facts(self) -> dict[Fact, None]:
        """In the order in which they were learned."""
        return dict.fromkeys(claim.fact for claim in self.claims)

    @cached_property
    def reasoning(self) -> Reasoning:
        return Reasoning(self.claims, self.stage.times)

    @cached_property
    def hour(self) -> str | None:
        """It is not settled until everybody has been asked about it."""
        times = self.reasoning.open_times()
        return times[0] if len(times) == 1 and Errand("round") in self.done else None

    @cached_property
    def left(self) -> tuple[str, ...]:
        return tuple(who for who in self.people if not self.reasoning.elimination(who))

    @cached_property
    def marks(self) -> list[str]:
        return [fact.mark for fact in self.facts if isinstance(fact, Betrays)]

    @property
    def knows_the_scene(self) -> bool:
        return any(isinstance(fact, DiedIn) for fact in self.facts)

    def insights(self) -> list[Inference]:
        """What follows, and has yet to be said. Lies about other hours are people's own affair."""
        if self.hour is None and not any(isinstance(it, Piece) and it.person for it in self.facts):
            return []
        return [
            it
            for it in inferences(self.claims, self.stage.times)
            if insights.is_new(it, [claim for entry in self.entries for claim in entry.claims])
            if insights.subject(follows := it.follows[0]) in self.left
            if isinstance(follows, Present) or getattr(follows, "time", None) == self.hour
            if not (isinstance(follows, Lied) and self.story(follows.person) != follows.room)
        ]

    def story(self, person: str) -> str | None:
        """The room that they last claimed for the hour."""
        return self._stories.get(person)

    @cached_property
    def _stories(self) -> dict[str, str | None]:
        told = (c.fact for c in self.claims if isinstance(c.fact, Account | Admission))
        return {it.person: it.room for it in told if it.time == self.hour}

    def weight(self, person: str) -> int:
        return max(sum(strike.weight for strike in self.strikes[person]), 0)

    def holds(self, person: str, *reproaches: Reproach) -> bool:
        return any(strike.reproach in reproaches for strike in self.strikes[person])

    def is_proved(self, person: str) -> bool:
        return self.holds(person, *PROOFS)

    def neighbours(self, person: str) -> list[str]:
        """Who claims a room next to theirs, and has not been shown to be lying."""
        doors = self.stage.room[room].doors if (room := self.story(person)) else ()
        return [w for w in self.witnesses if self.story(w) in doors and not self._has_lied(w)]

    @cached_property
    def ranked(self) -> list[str]:
        """Those who are not cleared, the likeliest first."""
        return sorted(
            self.left,
            key=lambda who: (not self.is_proved(who), -self.weight(who), who != self.seat),
        )

    @cached_property
    def strikes(self) -> dict[str, list[Strike]]:
        def against(who: str) -> list[Strike]:
            found = (*self._motive(who), *self._evidence(who), *self._conduct(who))
            found += (*self._alibi(who), *self._next_door(who), *self._proofs(who))
            eased = (self._eased(it) if who == self.seat else it for it in dict.fromkeys(found))
            return [it for it in eased if it.weight]

        return {who: against(who) if who in self.left else [] for who in self.people}

    def _eased(self, strike: Strike) -> Strike:
        """Blame that was put on somebody comes back if they are cleared."""
        answers = (it for it in self.observed if it.tell in ("excused", "blamed"))
        eased = sum(it.about == strike.key and it.of in self.left for it in answers)
        return replace(strike, eased=min(eased, strike.weight)) if eased else strike

    def _motive(self, who: str) -> Iterator[Strike]:
        if Motive(who) in self.facts:
            yield Strike("grudge")
        if Urgent(who) in self.facts:
            yield Strike("urgent")

    def _evidence(self, who: str) -> Iterator[Strike]:
        if fitting := [mark for mark in self.marks if Bears(who, mark, True) in self.facts]:
            yield Strike("mark", fitting[0])
        for entry in self.entries:
            if entry.clue and Suggests(who) in entry.facts and Staged(entry.clue) not in self.facts:
                yield Strike("lure", entry.clue)

    def _conduct(self, who: str) -> Iterator[Strike]:
        own = [it for it in self.observed if it.of == who]
        for it in own:
            match it.tell:
                case "pockets" if any((o.tell, o.about) == ("brushed", who) for o in self.observed):
                    yield Strike("disputed", it.about)
                case "pockets" | "met" | "trace" | "leaned" | "wheedled" | "slip" | "evaded":
                    yield Strike(it.tell, it.about)
                case "denied" | "goose" | "spite" | "muddled" | "confessed" | "overreached":
                    yield Strike(it.tell, it.about)
                case "disowned" | "thread" | "trapped" | "lured" | "outfaced" | "looked_in":
                    yield Strike(it.tell, it.about)
                case "blamed":
                    yield Strike("blamed")
                case "brushed":
                    # What is found on somebody who cannot have done it was put there.
                    yield Strike("brushed" if it.about in self.left else "planted", it.about)
                case "talked_of":
                    yield Strike("pointed")
        if who == self.seat:
            blamed = (it.of for it in self.observed if it.tell == "blamed")
            yield from (Strike("slandered", other) for other in blamed if other not in self.left)
        if sum(it.tell == "absent" for it in own) > FREE_ABSENCES:
            yield Strike("absent")
        if sum(it.tell == "huddled" for it in own) > FREE_HUDDLES:
            yield Strike("huddled")
        targets = [it.of for it in self.observed if (it.tell, it.about) == ("pointed", who)]
        if len(targets) > FREE_POINTINGS:
            yield Strike("eager")

    def _alibi(self, who: str) -> Iterator[Strike]:
        if (hour := self.hour) is None:
            return
        owned = any((it.tell, it.of) == ("looked_in", who) for it in self.observed)
        for witness in () if owned else self._seen_by(who):
            shown_up = any((it.tell, it.of) == ("shown_up", witness) for it in self.observed)
            yield Strike("glimpsed" if shown_up else "seen", witness)
        if (room := self.story(who)) is None:
            if any((it.of, it.about) == (who, "story") for it in self.observed):
                yield Strike("silent")
            return
        yield Strike("unvouched")
        if Revised(who, hour, room) in self.facts:
            yield Strike("changed")
        if self._has_lied(who):
            yield Strike("lied", room)
            return
        if rival := next((w for w in self.left if w != who and self.story(w) == room), None):
            yield Strike("clash", rival)
        if Observed("vague", who, room) in self.observed and not self.detail(who):
            yield Strike("vague")

    def _seen_by(self, who: str) -> list[str]:
        return [witness for witness, seen in self._sightings if seen.person == who]

    def _has_lied(self, who: str) -> bool:
        """Whether their story is broken by more than a glimpse, which has its own weight."""
        if not (self.hour and (room := self.story(who))):
            return False
        denials = Lied(who, self.hour, room), Absent(who, self.hour, room)
        return any(it in self.facts for it in denials) and any(
            c.fact in denials and c.source not in self._seen_by(who) for c in self.claims
        )

    def _next_door(self, who: str) -> Iterator[Strike]:
        """What was said at the reconstruction tells for both neighbours, or against them."""
        for it in self.observed:
            if it.tell in ("heard", "unheard") and who in (it.of, it.about):
                other = it.about if who == it.of else it.of
                stands = it.about in self.neighbours(it.of)
                if it.tell == "heard" and stands:
                    yield Strike("borne_out", other)
                elif it.tell == "heard" and who == it.of:
                    yield Strike("misheard", other)
                elif it.tell == "unheard" and stands:
                    yield Strike("unheard", other)

    def detail(self, who: str) -> str | None:
        """The thing that their story takes for granted."""
        where = (who, self.hour, self.story(who))
        said = (f for f in self.facts if isinstance(f, Piece) and f.role == "said")
        return next((f.thing for f in said if (f.person, f.time, f.room) == where), None)

    @cached_property
    def _sightings(self) -> list[tuple[str, Placed]]:
        """Who says that they saw somebody come away, at the hour. What is overheard has no text."""
        told = (it for it in self.entries if it.text and len(it.facts) == 1)
        return [
            (it.source, it.facts[0]) for it in told if it.source and isinstance(it.facts[0], Placed)
        ]

    def _proofs(self, who: str) -> Iterator[Strike]:
        if Present(who) in self.facts:
            yield Strike("knew")
        elif any(catch.person == who for catch in self.reasoning.catches):
            yield Strike("two_lies")
        elif self.left == (who,):
            yield Strike("last_left")


@once_a_position
def casebook(game: Game) -> Casebook:
    return Casebook.of(Trail.of(game))
