"""Opening a party, joining it, seeing it and moving in it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Request, Response

from campfire.errors import NotFound
from campfire.moderation import screened
from campfire.party.hosting import AUDIO_ROUTE
from campfire.party.messages import languages, messages
from campfire.party.service import OpenRoom
from campfire.web import party_questions
from campfire.web.dependencies import Enrolled, Player, Served, Visitor, player_of, services_of
from campfire.web.middleware import visitor
from campfire.web.party_bodies import (
    NewGuest,
    NewParty,
    PartyAction,
    PostedAgain,
    PostedQuestion,
    move_in,
)
from campfire.web.party_views import PartyView, party_json
from campfire.web.pictures import portrait_response
from campfire.web.stream import WantedAudio
from campfire.web.transcriptions import Transcription, transcribed
from campfire_engine.core.roles import Mood
from campfire_engine.party.evening import TELEVISION

router = APIRouter(tags=["parties"])

LONGEST_NAME = 12
"""Six of them must fit across a television."""


async def _seated(
    request: Request, code: str, screen: Literal["television"] | None = None
) -> tuple[OpenRoom, str]:
    services, player = services_of(request), await player_of(request)
    who = visitor(request.scope, services.config)
    return await services.parties.rooms.enter(code, player, who, television=screen is not None)


InRoom = Annotated[tuple[OpenRoom, str], Depends(_seated)]


@dataclass(frozen=True, slots=True)
class PartyMessages:
    language: str
    languages: dict[str, str]
    messages: dict[str, str]


@router.post("/api/parties", status_code=201, response_model=PartyView)
async def open_party(
    request: Request,
    response: Response,
    services: Served,
    you: Enrolled,
    visitor: Visitor,
    wanted: NewParty | None = None,
) -> Response:
    """The caller is its television."""
    services.admit_game(visitor)
    room = await services.parties.rooms.open(you.player, (wanted or NewParty()).order)
    return _created(await party_json(services, room, TELEVISION, request), response)


@router.post("/api/parties/{code}/players", status_code=201, response_model=PartyView)
async def join_party(
    request: Request,
    response: Response,
    services: Served,
    you: Enrolled,
    visitor: Visitor,
    code: str,
    guest: NewGuest,
) -> Response:
    name = screened(guest.name, "name", LONGEST_NAME)
    room, seat = await services.parties.rooms.join(code, you.player, visitor, name)
    return _created(await party_json(services, room, seat, request), response)


@router.get("/api/parties/{code}", response_model=PartyView)
async def see_party(request: Request, services: Served, seated: InRoom) -> Response:
    room, seat = seated
    room = await services.parties.rooms.keep_time(room)
    return _json(await party_json(services, room, seat, request))


@router.post("/api/parties/{code}/actions", response_model=PartyView)
async def act_at_party(
    request: Request, seated: InRoom, posted: Annotated[PartyAction, Body()]
) -> Response:
    (room, seat), services = seated, services_of(request)
    rooms, turn = services.parties.rooms, posted.turn
    if isinstance(posted, PostedAgain):
        services.limits.new_game(visitor(request.scope, services.config))
        room = await rooms.again(room, seat, posted.party.order if posted.party else None)
    elif not isinstance(posted, PostedQuestion):
        said = posted.said and party_questions.tidied(posted.said)
        room = await rooms.play(room, seat, turn, move_in(posted), said, posted=posted)
    elif not rooms.is_retry(room, seat, turn, posted):
        move = await party_questions.read(services, room.loaded, seat, posted)
        said = party_questions.tidied(posted.text)
        room = await rooms.play(room, seat, turn, move, said, posted=posted, spoken=posted.spoken)
    if seat != TELEVISION and seat not in room.loaded.game.state.names:
        raise NotFound("unknown_party", "You were away when this party began. Join it again.")
    return _json(await party_json(services, room, seat, request))


@router.post("/api/parties/{code}/transcriptions")
async def transcribe_at_party(request: Request, services: Served, seated: InRoom) -> Transcription:
    loaded = seated[0].loaded
    return await transcribed(services, loaded, loaded.game.game.case.stage, request)


@router.get("/api/messages/{language}")
async def party_messages(language: str) -> PartyMessages:
    """The words of the television's and the phones' pages."""
    return PartyMessages(language, languages(), messages(language).for_screens())


@router.get(AUDIO_ROUTE + "/{game_id}/portraits/{speaker}", include_in_schema=False)
async def see_party_portrait(
    services: Served, player: Player, game_id: str, speaker: str, mood: Mood = "calm"
) -> Response:
    loaded = await services.parties.games.recent(game_id, player)
    return await portrait_response(services.media, loaded.game.game.case.stage, speaker, mood)


@router.get(AUDIO_ROUTE + "/{game_id}/audio/{turn}/{index}", include_in_schema=False)
async def hear_party(
    services: Served, player: Player, game_id: str, wanted: WantedAudio
) -> Response:
    loaded = await services.parties.games.recent(game_id, player, wanted.turn)
    return await wanted.answered(services.parties.speech, loaded, TELEVISION)


def _json(view: bytes) -> Response:
    return Response(view, media_type="application/json")


def _created(view: bytes, with_cookie: Response) -> Response:
    return Response(view, 201, with_cookie.headers, "application/json")
