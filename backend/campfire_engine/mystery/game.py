"""A game is a case, its seats and a log."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TypeVar

from campfire_engine.deduction.deduce import Clearance, Reasoning
from campfire_engine.deduction.face_value import apparent, believed
from campfire_engine.mystery.beats import Answered, Tampered, Turn
from campfire_engine.mystery.case import Case, Clue
from campfire_engine.mystery.facts import Account, Admission, Betrays, Claim, Entry, Exposes
from campfire_engine.mystery.moves import IllegalMove, Reply
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.state import State
from campfire_engine.mystery.witnessing import witnessed

T = TypeVar("T")


@dataclass(frozen=True)
class Game:
    """From the side of one seat: its `log` and `state` hold only what that seat has witnessed."""

    case: Case
    """With its clues as the night has left them."""
    seat: str
    log: tuple[Turn, ...] = ()
    state: State = field(default_factory=State)
    """Never changed once the game holds it."""
    seats: tuple[str, ...] = ()
    others: tuple["Game", ...] = field(default=(), repr=False)
    """The sides of the other seats."""

    def seen_by(self, seat: str) -> "Game":
        if seat == self.seat:
            return self
        sides = {side.seat: side for side in (replace(self, others=()), *self.others)}
        if (side := sides.pop(seat, None)) is None:
            raise IllegalMove("wrong_seat", "That is no seat in this game.")
        return replace(side, others=tuple(sides.values()))

    def played(self, turn: int) -> Turn:
        return self.seen_by(self.log[turn].actor).log[turn]

    @property
    def turn(self) -> int:
        return len(self.log) - 1

    @property
    def round(self) -> int:
        return self.state.ticks

    @property
    def over(self) -> bool:
        return self.state.verdict is not None

    @property
    def inspecting(self) -> bool:
        return self.seat == INSPECTOR

    @property
    def guilty(self) -> bool:
        """Whether the seat is the killer's."""
        return self.case.getaway is not None

    @property
    def assisted(self) -> bool:
        """Whether the notebook may point things out. In a case for insights, only on easy."""
        solution = self.case.solution
        return not (self.case.has_insights and solution and solution.difficulty != "easy")

    @cached_property
    def suspects(self) -> tuple[str, ...]:
        return self.case.stage.suspects(self.seats[0])

    @cached_property
    def notebook(self) -> dict[str, Entry]:
        return self.state.notebook(self.seat)

    @property
    def pocketed(self) -> Clue | None:
        """The clue to the seat's own secret, once the seat has come by it or been shown it."""
        own = (it.clue for it in self.notebook.values() if it.clue and self.is_private(it))
        return next((self.case.clue[name] for name in own), None)

    @cached_property
    def accounted(self) -> set[tuple[str, str | None]]:
        """Who has told the seat where they were, and for which time."""
        facts = (fact for entry in self.notebook.values() for fact in entry.facts)
        return {(f.person, f.time) for f in facts if isinstance(f, Account | Admission)}

    @cached_property
    def claims(self) -> list[Claim]:
        return [claim for entry in self.notebook.values() for claim in entry.claims]

    @property
    def marks_found(self) -> set[str]:
        """What the notebook's clues show to be true of the killer."""
        return {claim.fact.mark for claim in self.claims if isinstance(claim.fact, Betrays)}

    @cached_property
    def apparent(self) -> dict[str, Entry]:
        """The notebook, with each lure passing for a true clue."""
        return {name: apparent(entry, self.seat) for name, entry in self.notebook.items()}

    @cached_property
    def surmise(self) -> Reasoning:
        """What the notebook seems to show, which is all that the seat may be told."""
        times = self.case.stage.times
        return Reasoning(believed(self.apparent.values(), times, self.case.crime.found), times)

    @cached_property
    def seemingly_left(self) -> tuple[str, ...]:
        return tuple(who for who in self.suspects if not self.surmise.clearance(who))

    @cached_property
    def reasoning(self) -> Reasoning:
        """What the notebook really proves. It sees through every lure."""
        return Reasoning(self.claims, self.case.stage.times)

    @cached_property
    def cleared(self) -> dict[str, Clearance]:
        """The suspects whom the notebook clears, and why."""
        return self.reasoning.cleared(self.suspects)

    @cached_property
    def left(self) -> tuple[str, ...]:
        return tuple(who for who in self.suspects if who not in self.cleared)

    def after(self, *turns: Turn) -> "Game":
        state, seen = self.state.copy(), [witnessed(turn, self.seat) for turn in turns]
        case = self.case
        for turn in seen:
            state.take(turn)
            for effect in turn.unseen:
                if isinstance(effect, Tampered):
                    case = case.with_clues(effect.clues)
        others = tuple(side.after(*turns) for side in self.others)
        return Game(case, self.seat, (*self.log, *seen), state, self.seats, others)

    def is_private(self, entry: Entry) -> bool:
        """Whether showing it would give away the seat's own secret."""
        return Exposes(self.seat) in entry.facts

    def can_expose(self, person: str) -> bool:
        exposed = any(Exposes(person) in entry.facts for entry in self.apparent.values())
        return exposed or person in self.state.clean

    def answer_in(self, turn: Turn) -> Answered | None:
        if not isinstance(turn.move, Reply):
            return None
        effects = (effect for beat in turn.beats for effect in beat.effects)
        return next(effect for effect in effects if isinstance(effect, Answered))


def once_a_position(work_out: Callable[[Game], T]) -> Callable[[Game], T]:
    """A `cached_property` for modules that `Game` cannot import."""
    key = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def recall(game: Game) -> T:
        kept: dict[str, T] = vars(game)
        if key not in kept:
            kept[key] = work_out(game)
        return kept[key]

    return recall


def seated(case: Case, seats: Sequence[str] = ()) -> Game:
    """Before the opening. By default there is one seat, which is the case's own player."""
    first, *rest = seats = tuple(seats) or (case.player,)
    if rest not in ([], [INSPECTOR]) or first in rest:
        raise ValueError("A second seat is the inspector's, beside the case's own player")
    return Game(case, first, seats=seats, others=tuple(Game(case, s, seats=seats) for s in rest))


def replay(game: Game, turns: Iterable[Turn]) -> Game:
    first = game.seats[0]
    return game.after(*(turn if turn.actor else replace(turn, actor=first) for turn in turns))
