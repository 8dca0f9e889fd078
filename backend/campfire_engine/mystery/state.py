"""Where a game stands: the fold of its log, and nothing else."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple, Self

from campfire_engine.mystery.beats import (
    DEFENCES,
    ERRANDS,
    Answered,
    Arraigned,
    Beat,
    Charged,
    Count,
    Deed,
    Defence,
    Effect,
    Felt,
    Footing,
    Noted,
    Played,
    Pleaded,
    Prosecuted,
    Question,
    Rebutted,
    Retracted,
    Shaken,
    Step,
    Suspected,
    Told,
    Turn,
    Verdict,
    Voted,
)
from campfire_engine.mystery.facts import Admission, Claim, Entry
from campfire_engine.mystery.getaway.steps import Development, Pursued
from campfire_engine.mystery.moves import Ask, Insight, Move, PleaKind, Search, Show

TICKS_AN_ACT = 6
TICKS = 3 * TICKS_AN_ACT
POINTS = 10
_RATTLED = 3


class KnownEntry(NamedTuple):
    id: str
    turn: int
    known_by: frozenset[str]


Grade = Literal["fruitful", "neutral", "wrong_turn", "hint", "insight", "misstep"]


class GradedMove(NamedTuple):
    act: int
    grade: Grade


@dataclass(slots=True)
class State:
    turn: int = -1
    ticks: int = 0
    points: int = 0
    """Spent on inquiries."""
    records: dict[Entry, KnownEntry] = field(default_factory=dict)
    clean: set[str] = field(default_factory=set)
    made: set[Move] = field(default_factory=set)
    graded: list[GradedMove] = field(default_factory=list)
    """How each insight went, and each move that cost something. The score and grid use it."""
    suspicion: dict[tuple[str, str], int] = field(default_factory=dict)
    """By whom, and of whom."""
    reasons: list[Suspected] = field(default_factory=list)
    question: Question | None = None
    questioned_at: int = 0
    answers: list[Answered] = field(default_factory=list)
    retracted: set[int] = field(default_factory=set)
    """Which of the answers were lies that have been taken back."""
    secret_known_to: set[str] = field(default_factory=set)
    stress: dict[str, int] = field(default_factory=dict)
    footing: dict[str, Footing] = field(default_factory=dict)
    threads: set[str] = field(default_factory=set)
    kinds: dict[str, int] = field(default_factory=dict)
    """How many threads begin with each prefix: "scene:a:b:0" counts for "scene", and so on."""
    stage_time: dict[str, int] = field(default_factory=dict)
    spoken: dict[str, int] = field(default_factory=dict)
    deeds: list[Deed] = field(default_factory=list)
    errand: int | None = None
    """Which of the deeds has taken somebody out of the room."""
    prosecutor: str | None = None
    counts: dict[Step, Count] = field(default_factory=dict)
    arraigned: tuple[str, ...] = ()
    pleas: list[PleaKind] = field(default_factory=list)
    pursuit: list[Development] = field(default_factory=list)
    charge: Charged | None = None
    rebuttals: list[Rebutted] = field(default_factory=list)
    votes: list[Voted] = field(default_factory=list)
    verdict: Verdict | None = None

    @property
    def act(self) -> int:
        return min(self.ticks // TICKS_AN_ACT, 2) + 1

    @property
    def away(self) -> str | None:
        return None if self.errand is None else self.deeds[self.errand].who

    @property
    def defence(self) -> Defence | None:
        """The one that waits for an answer."""
        waiting = self.charge and len(self.rebuttals) < len(DEFENCES)
        return DEFENCES[len(self.rebuttals)] if waiting else None

    @property
    def pleading(self) -> bool:
        """For the player's own neck, or after a confession for the killer's."""
        return (bool(self.arraigned) or self.confessed) and self.verdict is None

    @property
    def confessed(self) -> bool:
        return "confessed" in self.threads

    def is_rattled(self, person: str) -> bool:
        return self.stress.get(person, 0) >= _RATTLED

    def notebook(self, seat: str) -> dict[str, Entry]:
        return {kept.id: entry for entry, kept in self.records.items() if seat in kept.known_by}

    def claims(self, seat: str) -> list[Claim]:
        return [claim for entry in self.notebook(seat).values() for claim in entry.claims]

    def searched(self, seat: str) -> set[str]:
        """The rooms, with any into which the seat followed somebody."""
        followed = (d.room for d in self.deeds if (d.who, d.did) == (seat, "followed") and d.room)
        return {*followed, *(move.room for move in self.made if isinstance(move, Search))}

    def played(self, kind: str) -> int:
        """How many threads of a kind have come forward."""
        return self.kinds.get(kind, 0)

    def count(self, grade: Grade) -> int:
        return sum(move.grade == grade for move in self.graded)

    def copy(self) -> Self:
        return type(self)(*[v.copy() if type(v) in _MUTABLE else v for v in _FIELDS(self)])

    def take(self, turn: Turn) -> None:
        act, known, hints = self.act, len(self.records), self.played("hint")
        missteps = self.played("misstep")
        self.open(turn.move, turn.ticks, turn.points)
        for beat in turn.beats:
            self.witness(beat)
        news, hinted = len(self.records) > known, self.played("hint") > hints
        erred = self.played("misstep") > missteps
        if grade := _grade(turn, news=news, hinted=hinted, erred=erred):
            self.graded.append(GradedMove(act, grade))
        for effect in turn.unseen:
            self.apply(effect, heard_by=())

    def open(self, move: Move | None, ticks: int, points: int) -> None:
        self.turn += 1
        self.ticks += ticks
        self.points += points
        if move:
            self.made.add(move)
        # Everyone collects themselves a little as time passes.
        if self.ticks % 3 < ticks:
            self.stress = {who: stress - 1 for who, stress in self.stress.items() if stress > 1}

    def witness(self, beat: Beat) -> None:
        if beat.speaker:
            self.spoken[beat.speaker] = self.spoken.get(beat.speaker, 0) + 1
        for effect in beat.effects:
            self.apply(effect, beat.heard_by)

    def apply(self, effect: Effect, heard_by: tuple[str, ...]) -> None:
        match effect:
            case Noted(entry, by):
                self._note(entry, by or heard_by)
            case Suspected(by, of, weight):
                self.reasons.append(effect)
                for who in by:
                    self.suspicion[who, of] = self.suspicion.get((who, of), 0) + weight
            case Question():
                self.question, self.questioned_at = effect, self.ticks
            case Answered():
                self.question = None
                self.answers.append(effect)
            case Retracted(question):
                self.retracted.update(
                    n
                    for n, answer in enumerate(self.answers)
                    if (answer.stance, answer.question.matter) == ("lie", question.matter)
                )
            case Told():
                self.secret_known_to.update(heard_by)
            case Shaken(person, amount):
                self.stress[person] = max(self.stress.get(person, 0) + amount, 0)
            case Felt(person, footing):
                self.footing[person] = footing
            case Played(thread, lead):
                self._play(thread)
                if lead:
                    self.stage_time[lead] = self.stage_time.get(lead, 0) + 1
            case Deed():
                self._do(effect)
            case Prosecuted(by):
                self.prosecutor = by
            case Count(step):
                self.counts[step] = effect
            case Arraigned(by):
                self.arraigned = by
            case Pleaded(on):
                self.pleas.append(on)
            case Pursued(step_taken):
                self.pursuit.append(step_taken)
            case Charged():
                self.charge = effect
            case Rebutted():
                self.rebuttals.append(effect)
            case Voted():
                self.votes.append(effect)
            case Verdict():
                self.verdict, self.question = effect, None

    def _do(self, deed: Deed) -> None:
        if deed.did in ERRANDS:
            self.errand = len(self.deeds)
        elif deed.cause == self.errand:
            self.errand = None
        self.deeds.append(deed)

    def _play(self, thread: str) -> None:
        if thread not in self.threads:
            self.threads.add(thread)
            while thread := thread.rpartition(":")[0]:
                self.kinds[thread] = self.kinds.get(thread, 0) + 1

    def _note(self, entry: Entry, by: tuple[str, ...]) -> None:
        # A slug has no colon, so a statement's id can never be a clue's.
        fresh = KnownEntry(entry.clue or f"n:{len(self.records) + 1}", self.turn, frozenset())
        kept = self.records.get(entry, fresh)
        self.records[entry] = KnownEntry(kept.id, kept.turn, kept.known_by.union(by))
        self.clean.update(fact.person for fact in entry.facts if isinstance(fact, Admission))


_FIELDS = attrgetter(*(each.name for each in fields(State)))
_MUTABLE = frozenset({dict, set, list})


def _grade(turn: Turn, *, news: bool, hinted: bool, erred: bool) -> Grade | None:
    """None for a move that cost neither a candle nor points, such as a hint heard before."""
    if hinted:
        return "hint"
    if isinstance(turn.move, Insight):
        return "misstep" if erred else "insight" if news else None
    if isinstance(turn.move, Ask | Search | Show) and not news:
        return "wrong_turn"
    if turn.ticks:
        return "fruitful" if news else "neutral"
    return None
