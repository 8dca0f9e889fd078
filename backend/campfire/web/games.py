"""Starting a game, seeing it, and moving in it."""

import json
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Body, Request
from pydantic import PlainSerializer

from campfire.games.note_merging import NoteChanges
from campfire.games.records import Status
from campfire.narration.events import Position
from campfire.parser import Say
from campfire.playing import typed_lines
from campfire.playing.starting import open_game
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
    wanted: NewGame | None = None,
) -> AnyGame:
    services.admit_game(visitor)
    loaded = await open_game(services, you.player, visitor, (wanted or NewGame()).order)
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
