"""Starting a game, seeing it, and moving in it."""

import json
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Body, Request
from pydantic import PlainSerializer

from campfire.content.library import read_day
from campfire.errors import Invalid
from campfire.games.familiarity import Familiar
from campfire.games.mystery import CASES, LoadedMystery
from campfire.games.note_merging import NoteChanges
from campfire.games.records import Commission, Status
from campfire.narration.events import Position
from campfire.parser import Say
from campfire.services import Services
from campfire.web import typed_lines
from campfire.web.dependencies import (
    Enrolled,
    OwnGame,
    OwnJottings,
    Player,
    Served,
    Visitor,
    player_of,
    services_of,
)
from campfire.web.request_models import Action, Heard, NewGame, Notes, Typed, TypedCode
from campfire.web.response_models import narrowed
from campfire.web.views import AnyGame, GameView, OfferView, any_game, game_view, offers
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.stage import INSPECTOR

router = APIRouter(prefix="/api/games", tags=["games"])


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: str
    title: str
    setting: str
    backdrop: str
    status: Status
    turn: int
    started: Annotated[datetime, PlainSerializer(datetime.isoformat, str)]
    """Ends in +00:00, where Pydantic would write Z."""
    watched: bool
    daily: date | None


@dataclass(frozen=True, slots=True)
class SavedGames:
    games: list[SavedGame]


@dataclass(frozen=True, slots=True)
class ReadingsView:
    readings: tuple[OfferView, ...]
    sure: bool
    provisional: bool = False
    """A model will read the line when it is said, and may take it otherwise."""


@router.post("", status_code=201)
async def start_game(
    services: Served,
    you: Enrolled,
    visitor: Visitor,
    order: NewGame | None = None,
) -> AnyGame:
    services.admit_game(visitor)
    loaded = await open_game(services, you.player, visitor, order or NewGame())
    return await any_game(services, loaded, you.player)


@router.get("")
async def list_games(services: Served, player: Player) -> SavedGames:
    records = await services.games.games_of(player) if player else []
    return SavedGames([narrowed(SavedGame, record) for record in records if not record.playtest])


@router.post("/claims")
async def claim_game(
    services: Served, you: Enrolled, visitor: Visitor, typed: TypedCode
) -> AnyGame:
    """Opens in this browser the game that an assistant has given a code for."""
    game_id = await services.television_codes.redeem(typed.code, you.player, visitor)
    return await any_game(services, await services.games.load(game_id, you.player), you.player)


@router.get("/{game_id}")
async def see_game(services: Served, loaded: OwnGame, player: Player) -> AnyGame:
    return await any_game(services, loaded, player)


@router.post("/{game_id}/actions")
async def act(http: Request, game_id: str, posted: Annotated[Action, Body()]) -> GameView:
    services, player = services_of(http), await player_of(http)
    if isinstance(move := posted.action, Say):
        loaded = await typed_lines.say(services, game_id, player, posted.turn, move)
    else:
        loaded = await services.games.play(game_id, player, posted.turn, move, posted.said)
    return await game_view(services, loaded, player)


@router.post("/{game_id}/readings")
async def read(services: Served, loaded: OwnGame, player: Player, typed: Typed) -> ReadingsView:
    turn = loaded.game.turn
    if not typed.text:
        return ReadingsView((), sure=False)
    words = Say(typed.text, typed.to)
    readings = await typed_lines.read(services, services.reader, loaded, player, words)
    provisional = bool(typed_lines.reader_model(services, loaded)) and not readings.reading.plain
    return ReadingsView(offers(readings.offers, turn), readings.sure, provisional)


@router.put("/{game_id}/notes", status_code=204)
async def keep_notes(jottings: OwnJottings, notes: Notes) -> None:
    await jottings.put("notes", notes.text())


@router.patch("/{game_id}/notes")
async def change_notes(jottings: OwnJottings, changes: NoteChanges) -> Notes:
    def change(stored: str) -> str:
        return Notes(notes=changes.applied_to(json.loads(stored or "{}"))).text()

    return Notes(notes=json.loads(await jottings.amend("notes", change)))


@router.put("/{game_id}/heard", status_code=204)
async def keep_place(jottings: OwnJottings, loaded: OwnGame, heard: Heard) -> None:
    await jottings.put("heard", str(Position.parse(heard.event, loaded)))


async def open_game(services: Services, player: str, visitor: str, order: NewGame) -> LoadedMystery:
    case_provider, seat = services.case_provider, INSPECTOR if order.seat == "inspector" else None
    if order.daily:
        day = None if order.date is None else read_day(order.date)
        return await services.challenge.open(player, day, ranked=order.ranked)
    if order.again is not None:
        return await services.games.open(player, await _as_dealt(services, order.again, player))
    # A seed means the same game to everybody.
    familiar = await services.familiarity.of(player) if order.wishes.seed is None else Familiar()
    if order.case is not None:
        case = await case_provider.seated(await case_provider.published(order.case), seat)
        return await services.games.open(
            player, familiar.marking(case), seat=seat, source=order.case
        )
    guilty = order.seat == "killer"
    dealt = await case_provider.deal(
        order.wishes,
        writer=services.writer is not None and not guilty,
        met=familiar.met,
        guilty=guilty,
    )
    if isinstance(dealt, Commission):
        await services.limits.commission(visitor)
        return await services.games.open(player, dealt, seat=seat)
    case = familiar.marking(await case_provider.seated(dealt, seat))
    return await services.games.open(player, case, seat=seat)


async def _as_dealt(services: Services, game_id: str, player: str) -> Case:
    """The stored case, since a game's own has its clues as the night has left them."""
    loaded = await services.games.load(game_id, player)
    stored = await services.documents.get(CASES, loaded.id)
    if stored is None or stored.record.getaway is None:
        raise Invalid("wrong_seat", "Only a night as the killer can be tried again.")
    return stored.record
