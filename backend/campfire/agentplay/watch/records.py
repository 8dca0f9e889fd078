"""What is stored of a watched game, beside the game itself. The watcher's own words never are."""

from dataclasses import dataclass, replace

from campfire.stores import Collection
from campfire_engine.mystery.moves import Accuse, Ask, Charge, Insight, Move, Show


@dataclass(frozen=True, slots=True)
class Guess:
    suspect: str
    turn: int


@dataclass(frozen=True, slots=True)
class WatchRecord:
    voiced_by: dict[str, str]
    """The model behind the Narrator and each suspect. Whoever is left out has written lines."""
    guess: Guess | None = None
    run: str | None = None
    """The training run whose detective has the lead."""


@dataclass(frozen=True, slots=True)
class Thought:
    """The move that the agent means to make next, and why."""

    move: Move
    reasoning: str
    by: str
    suggestion: Move | None = None
    settled: bool = False
    """The move is being made, so no suggestion can change it."""

    @property
    def heeded(self) -> bool | None:
        return None if self.suggestion is None else alike(self.move, self.suggestion)


def alike(one: Move, other: Move) -> bool:
    """Whether a watcher would call them the same move, whatever is cited and whoever hears."""
    return _gist(one) == _gist(other)


def _gist(move: Move) -> Move:
    match move:
        case Accuse(suspect) | Charge(suspect):
            return Accuse(suspect)
        case Ask() | Show():
            return replace(move, aside=False)
        case Insight():
            return replace(move, entries=(), aloud=False)
        case _:
            return move


WATCH_RECORDS = Collection("watch_programmes", WatchRecord, owner="game")
THOUGHTS = Collection("watch_thoughts", Thought, owner="game")
