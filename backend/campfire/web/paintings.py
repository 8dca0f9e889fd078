"""Asking for a game's pictures to be painted, and fetching them."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from campfire.services import Services
from campfire.web.views import Json, pictures
from campfire.web.visitors import OwnGame, Served

router = APIRouter(prefix="/api/games/{game_id}/paintings", tags=["games"])


@router.post("")
async def paint(services: Served, sitting: OwnGame) -> Json:
    """Answers when the pictures have been made, or given up."""
    return pictures(sitting, await services.paintings.paint(sitting))


@router.get("/portraits/{speaker}", include_in_schema=False)
async def see_painted_portrait(services: Served, sitting: OwnGame, speaker: str) -> Response:
    name = (await services.paintings.of(sitting)).portraits.get(speaker)
    return await _painting(services, name, f"/api/games/{sitting.id}/portraits/{speaker}")


@router.get("/backdrop", include_in_schema=False)
async def see_painted_backdrop(services: Served, sitting: OwnGame) -> Response:
    name = (await services.paintings.of(sitting)).backdrop
    return await _painting(services, name, f"/static/backdrops/{sitting.record.backdrop}.svg")


async def _painting(services: Services, name: str | None, drawn: str) -> Response:
    """A game may outlast the cache that holds its pictures, and then has drawn ones again."""
    if picture := await services.media.get(name) if name else None:
        headers = {"Cache-Control": "private, max-age=86400"}
        return Response(picture, media_type="image/webp", headers=headers)
    return RedirectResponse(drawn)
