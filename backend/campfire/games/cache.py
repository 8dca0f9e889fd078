"""A game as this process last saw it. It can always be built again from the store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from campfire.errors import Stale
from campfire.games.records import GameRecord, Performance, TurnRecord
from campfire.stores import Stored
from campfire_engine.core.log import AnyGame, AnyTurn

G = TypeVar("G", bound=AnyGame)
T = TypeVar("T")
Turns = Sequence[TurnRecord[AnyTurn]]

LIVE_KEPT = 2500
ENDED_KEPT = 64


@dataclass(frozen=True, slots=True)
class Timing:
    """One turn by the server's clock."""

    played: datetime
    waited: float
    """Seconds that the server took over the move and the first words of its answer."""
    words: int
    """How many words were performed, or 0 if nobody listened."""


@dataclass(slots=True)
class LoadedGame(Generic[G]):
    stored: Stored[GameRecord]
    turns: Turns = ()
    performances: dict[int, Performance] = field(default_factory=dict)
    """Those known to be complete, by turn."""
    _game: G | None = None
    _memos: dict[object, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def record(self) -> GameRecord:
        return self.stored.record

    @property
    def begun(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> G:
        if self._game is None:
            if self.record.status == "failed":
                raise Stale("game_failed", "This mystery could not be written. Start another.")
            raise Stale("preparing", "This mystery is still being written.")
        return self._game

    def check_turn(self, turn: int) -> None:
        """Raises unless a move can follow this turn."""
        game = self.game
        if game.over:
            raise Stale("game_over", "This game is over.")
        if turn != game.turn:
            message = f"That move was for turn {turn}, but the game is at turn {game.turn}."
            raise Stale("stale_turn", message, turn=game.turn)

    def is_at(self, turn: int) -> bool:
        """Whether this is the turn being performed, and none since has had anything to say."""
        later = self.turns[turn + 1 :]
        return turn < len(self.turns) and not any(each.turn.beats for each in later)

    def advance(self, stored: Stored[GameRecord], game: G, turns: Turns) -> None:
        """Move on to a later state. Requests overtake each other, so an earlier one is ignored."""
        if len(turns) > len(self.turns):
            self.stored, self._game, self.turns = stored, game, turns

    def memo(self, make: Callable[..., T], *arguments: object) -> T:
        """One object for as long as the game is held, for work that builds on earlier turns."""
        if (key := (make, arguments)) not in self._memos:
            self._memos[key] = make(*arguments)
        made: T = self._memos[key]
        return made

    def timings(self) -> tuple[Timing, ...]:
        """By turn, from the opening. Call `GameService.recall` first, or words go uncounted."""
        return tuple(
            Timing(
                turn.played,
                turn.waited + performance.waited,
                sum(len(sentence.text.split()) for sentence in performance.sentences),
            )
            for number, turn in enumerate(self.turns)
            for performance in [self.performances.get(number, Performance())]
        )


AnyLoaded = LoadedGame[Any]


class GameCache(Generic[G]):
    """The games held in memory. One that is over is kept just long enough to tell its ending."""

    def __init__(self) -> None:
        self._live: LRUCache[str, LoadedGame[G]] = LRUCache(LIVE_KEPT)
        self._ended: LRUCache[str, LoadedGame[G]] = LRUCache(ENDED_KEPT)

    def get(self, game_id: str) -> LoadedGame[G] | None:
        return self._live.get(game_id) or self._ended.get(game_id)

    def keep(self, loaded: LoadedGame[G]) -> LoadedGame[G]:
        self.drop(loaded.id)
        (self._ended if loaded.record.status == "over" else self._live)[loaded.id] = loaded
        return loaded

    def drop(self, game_id: str) -> None:
        self._live.pop(game_id, None)
        self._ended.pop(game_id, None)
