"""What a learner is paid for each step.

Until the verdict, pay is worked out from the view alone, and never from what a clue means. So a
reward tells an agent nothing that it could not read for itself.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.facts import VICTIM, Lead
from campfire_engine.mystery.moves import (
    Ask,
    Follow,
    Hint,
    Inquire,
    Insight,
    Move,
    Point,
    Rebut,
    Search,
    Show,
)
from campfire_engine.mystery.view.schema import Note, View
from campfire_engine.mystery.view.schema.getaway import Predicament

Signal = Literal[
    "turn",
    "right",
    "wrong",
    "out_of_time",
    "contradiction",
    "lead",
    "repeated",
    "hint",
    "illegal",
    "caught_lying",
    "secret_lost",
    "escaped",
    "blamed",
    "insight",
    "misstep",
    "motive",
    "method",
    "hanged",
    "unproven",
    "free",
    "perfect",
    "discovery",
]


@dataclass(frozen=True, slots=True)
class Rewards:
    """What each signal is worth."""

    turn: float = -0.3
    right: float = 10.0
    wrong: float = -8.0
    out_of_time: float = -3.0
    """On the move that spends the last tick. The accusation must still be made."""
    contradiction: float = 2.0
    """The move had somebody caught out, or broke their story. Once for each suspect."""
    lead: float = 1.0
    """Somebody whom the player was sent to had something new to say. Once for each subject."""
    most_progress: float = 8.0
    """The most that those two, `insight` and `discovery` pay in a game. Solving it pays more."""
    repeated: float = -0.5
    hint: float = -2.0
    illegal: float = -0.5

    # These four are for a suspect's seat alone.
    caught_lying: float = -1.0
    secret_lost: float = -4.0
    escaped: float = 3.0
    blamed: float = -5.0

    insight: float = 1.0
    """A conclusion followed, and was new."""
    misstep: float = -2.0
    """One added nothing. It outweighs `insight`, so that even a toss-up is not worth trying."""
    motive: float = 1.0
    """The killer was charged, and shown to have had a reason tonight."""
    method: float = 1.0
    # These four are all that the killer's seat is paid.
    hanged: float = -8.0
    unproven: float = 4.0
    free: float = 7.0
    perfect: float = 10.0

    discovery: float = 0.0
    """For each new clue, and each new story of a time at which the death may have been."""


class Ledger:
    """One game's account, which remembers what has been paid for."""

    def __init__(self, rewards: Rewards, opening: View) -> None:
        self._rewards = rewards
        self._before = opening
        self._known = {note.id for note in opening.notebook}
        self._made: set[Move] = set()
        self._leads = set(_leads(list(opening.notebook)))
        self._followed: set[str] = set()
        self._exposed: set[str] = set()
        self._progress = 0.0

    def settle(self, move: Move, after: View, verdict: Verdict | None) -> dict[Signal, float]:
        """The pay for a move that has just been made."""
        if after.getaway:
            return self._as_the_killer(after.getaway)
        news = [note for note in after.notebook if note.id not in self._known]
        dues, again = [*self._dues(move, after, verdict)], self._again(move)
        # Asking again is fair when the answer has changed, though it never earns anything.
        if again and not (isinstance(move, Ask | Show) and _tells(move.to, news)):
            dues.append("repeated")
        if isinstance(move, Insight) and not _bears_fruit(move, news):
            dues.append("misstep")
        pay = {each: getattr(self._rewards, each) for each in dues}
        for each, count in () if again else Counter(self._gains(move, news)).items():
            earned = count * getattr(self._rewards, each)
            pay[each] = min(earned, self._rewards.most_progress - self._progress)
            self._progress += pay[each]
        self._known.update(note.id for note in news)
        self._leads.update(_leads(news))
        self._before = after
        return {signal: amount for signal, amount in pay.items() if amount}

    def _as_the_killer(self, after: Predicament) -> dict[Signal, float]:
        """Paid only at the end, since a point against the killer may be well spent."""
        if after.aftermath is None:
            return {}
        return {after.aftermath.fate: getattr(self._rewards, after.aftermath.fate)}

    def _dues(self, move: Move, after: View, verdict: Verdict | None) -> Iterator[Signal]:
        before = self._before
        # The showdown costs one turn, whether it is played out or made in one move.
        if not isinstance(move, Rebut):
            yield "turn"
        if isinstance(move, Hint):
            yield "hint"
        if before.clock.ticks_left and not after.clock.ticks_left:
            yield "out_of_time"
        if before.you and after.you:
            if any(answer.caught for answer in after.you.story[len(before.you.story) :]):
                yield "caught_lying"
            if after.you.known_to and not before.you.known_to:
                yield "secret_lost"
        if verdict:
            yield "right" if verdict.named else "wrong"
            if verdict.motive:
                yield "motive"
            if verdict.method:
                yield "method"
            if after.you:
                yield "escaped" if verdict.escaped else "blamed"

    def _again(self, move: Move) -> bool:
        """Whether it has been made before, aloud or aside."""
        if not isinstance(move, Ask | Show | Search | Inquire | Point):
            return False
        if isinstance(move, Ask | Show) and move.aside:
            move = replace(move, aside=False)
        if isinstance(move, Ask) and move.subject == move.to:
            move = replace(move, subject=None)
        again = move in self._made
        self._made.add(move)
        return again

    def _gains(self, move: Move, news: list[Note]) -> Iterator[Signal]:
        for note in news:
            if _is_evidence(note, self._before.window):
                yield "discovery"
        # One that only confirms what the notebook showed is filed under no person and no hour.
        drawn = (note for note in news if note.kind == "insight")
        if isinstance(move, Insight) and any(note.about or note.shows for note in drawn):
            yield "insight"
        person = _pressed(move)
        if person and person not in self._exposed and any(_exposes(n, person) for n in news):
            self._exposed.add(person)
            yield "contradiction"
        if not isinstance(move, Ask | Show):
            return
        subject = _subject(move)
        sent = (move.to, subject) in self._leads and subject not in self._followed
        if sent and _tells(move.to, news):
            self._followed.add(subject)
            yield "lead"


def _leads(notes: list[Note]) -> Iterator[tuple[str, str]]:
    """Whom to ask, and about what. The note says as much in plain words."""
    facts = (fact for note in notes if note.kind == "lead" for fact in note.facts)
    return ((fact.person, fact.subject) for fact in facts if isinstance(fact, Lead))


def _is_evidence(note: Note, window: tuple[str, ...]) -> bool:
    return note.kind == "clue" or (note.kind == "account" and note.places[0].time in window)


def _pressed(move: Move) -> str | None:
    match move:
        case Ask(person) | Show(person) | Follow(person) | Insight(person=str(person), aloud=True):
            return person
        case _:
            return None


def _bears_fruit(move: Insight, news: list[Note]) -> bool:
    """An old insight, said aloud, may still get a new story out of the liar."""
    answered = move.person is not None and _tells(move.person, news)
    return answered or any(note.kind == "insight" for note in news)


def _subject(move: Ask | Show) -> str:
    if isinstance(move, Show):
        return move.entry
    return VICTIM if move.topic == "victim" else move.subject or move.to


def _tells(person: str, news: list[Note]) -> bool:
    return any(note.source == person and note.kind != "lead" for note in news)


def _exposes(note: Note, person: str) -> bool:
    if note.kind == "admission":
        return note.source == person
    return any(place.person == person and not place.present for place in note.places)
