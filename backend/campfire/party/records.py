"""What is stored of a party, besides what is stored of any game."""

from dataclasses import dataclass, field
from datetime import datetime

from campfire.games.cache import LoadedGame
from campfire.games.game_type import GameType
from campfire.games.mystery import PLANS
from campfire.games.records import TurnRecord
from campfire.games.service import GameService
from campfire.stores import Collection, Documents, Media, Query
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.party import ruleset
from campfire_engine.party.evening import Evening
from campfire_engine.party.log import PartyTurn
from campfire_engine.party.moves import PartyMove
from campfire_engine.party.state import Party

MOST_REMEMBERED = 30
"""Guests. Those who have stayed away longest are forgotten."""


@dataclass(frozen=True, slots=True)
class PartyOrder:
    """What the host has asked for. Whatever is left out is a surprise."""

    setting: str | None = None
    difficulty: Difficulty | None = None
    seed: int | None = None
    case: str | None = None
    language: str = "en"


@dataclass(frozen=True, slots=True)
class RoomRecord:
    """Kept under its code. It outlives each game that is played in it."""

    game: str
    order: PartyOrder
    closes: datetime
    """After this its code may be given to another."""
    number: int = 0
    """How many games it has had before this one."""


@dataclass(frozen=True, slots=True)
class GuestRecord:
    parties: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class Household:
    """Every party that one television has hosted. A guest is known by the name that they give."""

    parties: int = 0
    caught: int = 0
    accomplices: int = 0
    unmasked: int = 0
    guests: dict[str, GuestRecord] = field(default_factory=dict)
    """Those who came last are last."""

    def joined(self, later: "Household") -> "Household":
        guests = dict(self.guests)
        for name, more in later.guests.items():
            known = next((it for it in guests if it.casefold() == name.casefold()), name)
            was = guests.pop(known, GuestRecord())
            guests[name] = GuestRecord(was.parties + more.parties, was.wins + more.wins)
        return Household(
            self.parties + later.parties,
            self.caught + later.caught,
            self.accomplices + later.accomplices,
            self.unmasked + later.unmasked,
            dict(list(guests.items())[-MOST_REMEMBERED:]),
        )


async def _erase_room(documents: Documents, media: Media, game_id: str) -> None:
    async for room in documents.scan(_BY_GAME, game_id):
        await documents.commit(ROOMS.delete(room.id))


ROOMS: Collection[RoomRecord] = Collection(
    "party_rooms", RoomRecord, indexed=("game",), owner="game", erase=_erase_room
)
_BY_GAME = Query(ROOMS, equal=("game",))
HOUSEHOLDS = Collection("households", Household, owner="player", merge=Household.joined)
EVENINGS = Collection("party_evenings", Evening, owner="game")
PARTY_TURNS = Collection("party_turns", TurnRecord[PartyTurn], owner="game")

PARTY: GameType[Evening, Party, PartyMove] = GameType(
    ruleset, EVENINGS, PARTY_TURNS, PLANS, "party"
)

LoadedParty = LoadedGame[Party]
PartyGames = GameService[Evening, Party, PartyMove]
