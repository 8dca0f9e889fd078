"""What is stored of a game. Its case and its turns never change once they are written.

Because the compiled case, the log and the words already spoken are all kept, a game in progress
is untouched by a release that changes the plotter, the rules or the written lines.
"""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Generic, Literal, TypeVar

from campfire.stores import Collection, Documents, Media, Query
from campfire.stores.ownership import erase
from campfire_agents.commission import Commission as Commission
from campfire_agents.commission import Progress
from campfire_agents.transcript import Sentence
from campfire_engine.core.log import AnyTurn

T = TypeVar("T", bound=AnyTurn)

Status = Literal["preparing", "playing", "over", "failed"]

TEASER = -1
"""The turn that is performed while a game is being prepared."""


@dataclass(frozen=True, slots=True)
class GameRecord:
    """Rewritten in the same commit as each turn, so that one read tells whether anything is new."""

    id: str
    player: str
    started: datetime
    status: Status
    turn: int = 0
    seat: str | None = None
    """None for the case's own player, until there is a case."""
    guests: dict[str, str] = field(default_factory=dict)
    """The seat of each other player."""
    screens: tuple[str, ...] = ()
    """Players whose browsers it has been sent to. They share its own player's seat."""
    title: str = ""
    setting: str = ""
    backdrop: str = "campfire"
    cozy: bool = False
    """Whether it is meant for children too, and so must never reach Gemini."""
    language: str = "en"
    voices: dict[str, str] = field(default_factory=dict)
    joined: bool = False
    """Stored by version 0.1.0, and never acted on."""
    source: str | None = None
    """The id of the bundled or published case, if it is one."""
    daily: date | None = None
    """The day whose challenge this is, which stays the same however long the game takes."""
    watched: bool = False
    """Whether an agent makes the moves."""
    playtest: bool = False
    """Whether a curator is trying out a draft."""
    commission: Commission | None = None
    borrowed: bool = False
    """Whether its case was written to the order of another game, and sent by a friend."""
    failure: str | None = None
    ruleset: str = "mystery"
    """The name of its `GameType`."""
    begun_by: str | None = None
    """Its first player, if they have since been merged into another."""
    expires: datetime | None = None
    """Stored by version 0.1.0, and never acted on."""

    @property
    def seats(self) -> tuple[str, ...]:
        return (self.seat, *self.guests.values()) if self.seat else ()

    def seat_of(self, player: str | None) -> str:
        return self.guests.get(player or "") or self.seat or ""

    def admits(self, player: str | None) -> bool:
        return player == self.player or player in self.guests or player in self.screens

    @property
    def shared(self) -> bool:
        """Whether its words reach several people, and so must not depend on any one of them."""
        return self.daily is not None or bool(self.guests)

    @property
    def commissioned(self) -> bool:
        return self.commission is not None

    @property
    def written_to_order(self) -> bool:
        return self.commissioned or self.borrowed

    @property
    def began(self) -> float:
        return self.started.timestamp()


@dataclass(frozen=True, slots=True)
class TurnRecord(Generic[T]):
    turn: T
    played: datetime
    request: str = ""
    """A digest of what was posted, by which an exact retry is known."""
    waited: float = 0.0
    """Seconds that the server took to decide it."""


@dataclass(frozen=True, slots=True)
class Performance:
    """The words of one turn. Sentences are only ever added, and are stored before they are sent."""

    sentences: tuple[Sentence, ...] = ()
    claimed_until: datetime | None = None
    """Somebody is making the rest, and will be heard from by then. None once it is complete."""
    waited: float = 0.0
    """Seconds from being asked for to its first sentence."""
    told: bool = False
    """No sentence is to come, though the lease is held while plans are made."""
    progress: Progress | None = None
    """Of the case that is being written behind a teaser."""

    @property
    def complete(self) -> bool:
        return self.claimed_until is None


def _without_plans(performance: dict[str, Any]) -> dict[str, Any]:
    """They were advice for one turn, which the rules have always been free to pass over."""
    return {name: value for name, value in performance.items() if name != "plans"}


async def erase_game(documents: Documents, media: Media, game_id: str) -> None:
    """The record goes last, since it is how a deletion that was cut short finds the rest."""
    await erase(documents, media, "game", game_id)
    await documents.commit(GAMES.delete(game_id))
    # A move may have been stored meanwhile. None can be now.
    await erase(documents, media, "game", game_id)


async def _erase_games(documents: Documents, media: Media, player: str) -> None:
    async for game in documents.scan(BY_PLAYER, player):
        await erase_game(documents, media, game.id)


GAMES: Collection[GameRecord] = Collection(
    "games", GameRecord, indexed=("player", "began"), owner="player", erase=_erase_games
)
PERFORMANCES = Collection("performances", Performance, upgrades=(_without_plans,), owner="game")
JOTTINGS = Collection("jottings", str, owner="game")

BY_PLAYER = Query(GAMES, equal=("player",), order="began", descending=True)
BY_AGE = Query(GAMES, order="began")


def part_id(game_id: str, part: int | str) -> str:
    """The id of a game's turn, performance, plans or jotting."""
    return f"{game_id}.{part}"
