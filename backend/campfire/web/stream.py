"""A game as it is told: its stream of events, and its audio."""

from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, make_dataclass
from typing import Annotated, Literal, Union, get_args

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response
from pydantic_core import to_json
from sse_starlette import EventSourceResponse, ServerSentEvent

from campfire.games.cache import AnyLoaded
from campfire.games.records import TEASER
from campfire.narration.events import START, Event, Position, Stream
from campfire.narration.remote_audio import Samples
from campfire.narration.sentence_audio import SentenceAudio
from campfire.voice import Clip, Speechless
from campfire.web import error_responses
from campfire.web.dependencies import Player, Served, player_of, services_of

router = APIRouter(prefix="/api/games/{game_id}", tags=["games"])

_KEPT = {"Cache-Control": "private, max-age=86400"}


_DATA = {it.event: it for it in get_args(Event)} | {"error": error_responses.Failure}
_EVENTS = tuple(
    make_dataclass(f"{name.title()}Event", [("event", Literal[name]), ("data", data)])
    for name, data in _DATA.items()
)
DESCRIBED = {"model": Union[_EVENTS], "description": "Each event's name, and its data as JSON"}  # noqa: UP007


@router.get("/events", response_class=EventSourceResponse, responses={200: DESCRIBED})
async def follow(
    request: Request,
    game_id: str,
    last_event_id: Annotated[str | None, Header()] = None,
    after: str | None = None,
) -> Response:
    services, player = services_of(request), await player_of(request)
    loaded = await services.games.load(game_id, player)
    # The header wins: a browser that reconnects sends it along with the URL's first `after`.
    last = last_event_id or after
    start = Position.parse(last, loaded) if last else START
    events = services.events.after(loaded, loaded.record.seat_of(player), start)
    return await event_response(events, may_wait=services.performances.may_wait(loaded))


async def event_response(events: Stream, *, may_wait: bool) -> Response:
    if may_wait:
        return EventSourceResponse(_sent(events), sep="\n", cleanup_timeout=1)
    # Written lines are all ready at once, and a stream's tasks would cost more than they do.
    whole = b"".join([event.encode() async for event in _sent(events)])
    return Response(whole, media_type="text/event-stream")


@dataclass(frozen=True, slots=True)
class AudioRequest:
    turn: int
    index: int
    clip: int | None
    streamed: bool

    async def answered(self, speech: SentenceAudio, loaded: AnyLoaded, viewer: str) -> Response:
        audio = await speech.audio(
            loaded, viewer, self.turn, self.index, self.clip, streamed=self.streamed
        )
        if not isinstance(audio, Clip):
            return EventSourceResponse(_sounded(audio), sep="\n", cleanup_timeout=1)
        starts = {"Word-Starts": ",".join(map(str, audio.word_starts))} if audio.word_starts else {}
        return Response(audio.mp3, media_type="audio/mpeg", headers=_KEPT | starts)


async def _audio_request(
    turn: Annotated[int, Path(ge=TEASER, lt=10_000)],
    index: Annotated[int, Path(ge=0)],
    clip: Annotated[int | None, Query(ge=0)] = None,
    accept: Annotated[str, Header()] = "",
) -> AudioRequest:
    return AudioRequest(turn, index, clip, "text/event-stream" in accept)


WantedAudio = Annotated[AudioRequest, Depends(_audio_request)]


@router.get("/audio/{turn}/{index}", include_in_schema=False)
async def hear(services: Served, player: Player, game_id: str, wanted: WantedAudio) -> Response:
    loaded = await services.games.recent(game_id, player, wanted.turn)
    return await wanted.answered(services.speech, loaded, loaded.record.seat_of(player))


async def _sounded(samples: Samples) -> AsyncIterator[ServerSentEvent]:
    """Raw samples, since an iPhone cannot decode part of an MP3. One that breaks off has no end."""
    with suppress(Speechless):
        async with aclosing(samples):
            async for piece in samples:
                yield ServerSentEvent(b64encode(piece).decode(), sep="\n")
        yield ServerSentEvent(event="end", sep="\n")


async def _sent(events: Stream) -> AsyncIterator[ServerSentEvent]:
    try:
        async with aclosing(events):
            async for position, event in events:
                data, id = to_json(event).decode(), str(position) if position else None
                yield ServerSentEvent(data, event=event.event, id=id, sep="\n")
    except Exception as error:
        # The status has already gone, so the stream itself must say what went wrong.
        _, body, _ = error_responses.describe(error)
        yield ServerSentEvent(body, event="error", retry=1000, sep="\n")
