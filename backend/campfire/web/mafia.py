"""Mafia: starting a game, moving in it, following it, and what the table remembers."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Header, Request, Response
from fastapi.responses import PlainTextResponse
from sse_starlette import EventSourceResponse

from campfire import content
from campfire.art.portraits import portrait, portrait_among
from campfire.errors import NotFound
from campfire.games.mafia import LoadedMafia
from campfire.mafia import dealing, transcript
from campfire.mafia.hosting import ROUTE
from campfire.mafia.reputations import VISITOR
from campfire.narration.events import START, Position
from campfire.services import Services
from campfire.web import pictures, stream, transcriptions
from campfire.web.dependencies import Enrolled, Player, Served, Visitor
from campfire.web.mafia_models import (
    MafiaAction,
    MafiaCompany,
    MafiaLobby,
    MafiaMemory,
    MafiaOfferView,
    MafiaView,
    NewMafiaGame,
    RememberedPlayer,
    SavedMafiaGame,
    as_action,
    as_move,
)
from campfire.web.response_models import parts
from campfire_agents.transcript import NARRATOR
from campfire_engine.core.roles import Mood
from campfire_engine.mafia.deal import WATCHER, Reputation
from campfire_engine.mafia.view import sees_all, view

router = APIRouter(prefix=ROUTE, tags=["mafia"])


async def _loaded(game_id: str, player: Player, services: Served) -> LoadedMafia:
    return await services.mafia.service.games.load(game_id, player)


OwnTable = Annotated[LoadedMafia, Depends(_loaded)]


@router.post("", status_code=201)
async def start_mafia(
    services: Served, you: Enrolled, visitor: Visitor, wishes: NewMafiaGame | None = None
) -> MafiaView:
    services.admit_game(visitor)
    wishes = wishes or NewMafiaGame()
    return await _view(
        services, await services.mafia.service.start(you.player, wishes.order, wishes.seed)
    )


@router.get("")
async def see_lobby(services: Served, player: Player) -> MafiaLobby:
    service = services.mafia.service
    records = await service.games.games_of(player) if player else []
    return MafiaLobby(
        [
            SavedMafiaGame(it.id, it.title, it.status == "over", it.seat == WATCHER)
            for it in records
        ],
        [MafiaCompany(it, content.setting(it).setting) for it in content.setting_ids()],
        tuple(dict.fromkeys(service.roster.seats)),
    )


@router.get("/memory")
async def see_memory(services: Served, player: Player) -> MafiaMemory:
    service = services.mafia.service
    known, notes = (
        (await service.reputations(player), await service.notes(player)) if player else ({}, {})
    )
    called, players = {VISITOR: "You"} | dealing.everybody(), []
    for who in called.keys() & (known.keys() | notes.keys()):
        past = known.get(who, Reputation())
        players.append(
            RememberedPlayer(who, called[who], past.games, past.false_claims, notes.get(who))
        )
    return MafiaMemory(sorted(players, key=lambda it: (it.id != VISITOR, -it.games, it.called)))


@router.delete("/memory", status_code=204)
async def reset_memory(services: Served, player: Player) -> None:
    if player:
        await services.mafia.service.forget(player)


@router.get("/{game_id}")
async def see_mafia(services: Served, loaded: OwnTable) -> MafiaView:
    return await _view(services, loaded)


@router.post("/{game_id}/actions")
async def act_in_mafia(
    services: Served, player: Player, game_id: str, posted: Annotated[MafiaAction, Body()]
) -> MafiaView:
    loaded = await services.mafia.service.act(game_id, player, posted.turn, as_move(posted))
    if posted.kind != "go_on":
        services.mafia.speech.cut_in(loaded)
    return await _view(services, loaded)


@router.get(
    "/{game_id}/events", response_class=EventSourceResponse, responses={200: stream.DESCRIBED}
)
async def follow_mafia(
    services: Served,
    loaded: OwnTable,
    last_event_id: Annotated[str | None, Header()] = None,
    after: str | None = None,
) -> Response:
    last = last_event_id or after
    start = Position.parse(last, loaded) if last else START
    events = services.mafia.events.after(loaded, loaded.game.deal.seat, start)
    return await stream.event_response(events, may_wait=False)


@router.get("/{game_id}/audio/{turn}/{index}", include_in_schema=False)
async def hear_mafia(services: Served, loaded: OwnTable, wanted: stream.WantedAudio) -> Response:
    return await wanted.answered(services.mafia.speech, loaded, loaded.game.deal.seat)


@router.get("/{game_id}/portraits/{speaker}", include_in_schema=False)
async def see_player(loaded: OwnTable, speaker: str, mood: Mood = "calm") -> Response:
    company = loaded.game.deal.company
    if speaker == NARRATOR:
        return pictures.drawing(portrait("narrator", mood))
    if speaker not in company.person:
        raise NotFound("unknown_picture", "There is nobody of that name in this game.")
    return pictures.drawing(
        portrait_among(speaker, dealing.personas(company), company.period, mood)
    )


@router.get("/{game_id}/transcript", response_class=PlainTextResponse)
async def save_transcript(services: Served, loaded: OwnTable) -> str:
    """All that the caller may read so far, which once the game is over is everything."""
    await services.mafia.service.games.recall(loaded)
    deal = loaded.game.deal
    cast = transcript.cast_list(deal) if sees_all(loaded.game.table, deal.seat) else ()
    told = transcript.as_text(deal, transcript.entries(loaded, deal.seat))
    return "\n".join([loaded.record.title, "", *cast, "", *told, ""])


@router.post("/{game_id}/transcriptions")
async def transcribe_mafia(
    services: Served, loaded: OwnTable, request: Request
) -> transcriptions.Transcription:
    """The body is a recording. The player is shown its words before they count."""
    names = [who.called for who in loaded.game.deal.company.players]
    return await transcriptions.heard(services, loaded, request, names)


async def _view(services: Services, loaded: LoadedMafia) -> MafiaView:
    await services.mafia.service.games.recall(loaded)
    game, seat = loaded.game, loaded.game.deal.seat
    seen = view(game, seat)
    actions = tuple(
        MafiaOfferView(it.label, as_action(it.action, seen.turn), seen.turn, it.target)
        for it in seen.actions
    )
    faces = (NARRATOR, *game.deal.company.ids)
    return MafiaView(
        **parts(seen, actions=actions),
        id=loaded.id,
        setting=game.deal.company.setting,
        log=transcript.entries(loaded, seat),
        portraits={who: f"{ROUTE}/{loaded.id}/portraits/{who}" for who in faces},
        voice=services.voices.mode,
    )
