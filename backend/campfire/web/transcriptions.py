"""Hold to talk, where the browser has no recognition of its own."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from campfire.errors import Invalid, NotFound, Stale
from campfire.games.cache import AnyLoaded
from campfire.moderation import LONGEST_SAID
from campfire.services import Services
from campfire.voice.transcription import FORMATS
from campfire.web.dependencies import OwnGame, Served
from campfire_engine.mystery.stage import Stage

router = APIRouter(prefix="/api/games", tags=["games"])


@dataclass(frozen=True, slots=True)
class Transcription:
    text: str


@router.post("/{game_id}/transcriptions")
async def transcribe(services: Served, loaded: OwnGame, request: Request) -> Transcription:
    """The body is a recording. The player is shown its words before they count."""
    return await transcribed(services, loaded, loaded.game.case.stage, request)


async def transcribed(
    services: Services, loaded: AnyLoaded, stage: Stage, request: Request
) -> Transcription:
    names = [stage.victim.name, *(who.name for who in stage.cast), *(r.name for r in stage.rooms)]
    return await heard(services, loaded, request, names)


async def heard(
    services: Services, loaded: AnyLoaded, request: Request, names: list[str]
) -> Transcription:
    """`names` are the words of this game that a listener would not know."""
    if services.transcriber is None:
        raise NotFound("no_listening", "Recordings need Gemini, which is not set up here.")
    if loaded.record.cozy:
        raise NotFound("no_listening", "Recordings need Gemini, which a cozy game never calls.")
    if loaded.game.over:
        raise Stale("game_over", "This game is over.")
    mime = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if mime not in FORMATS:
        raise Invalid("not_audio", f"Send the recording as one of {', '.join(FORMATS)}.")
    if not (audio := await request.body()):
        raise Invalid("not_audio", "The recording is empty.")
    text = await services.transcriber.transcribe(audio, mime, names, loaded.record)
    return Transcription(text[:LONGEST_SAID])
