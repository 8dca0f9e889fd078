"""The page, at each address that it answers to, and its files."""

import mimetypes
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from campfire.static_folder import STATIC
from campfire.web.dependencies import Served

_NOTICES = Path(__file__).with_name("notices")
_REVALIDATED = {"Cache-Control": "no-cache"}
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}

router = APIRouter(include_in_schema=False)


class Files(StaticFiles):
    """Their names carry no version, so a browser keeps them but asks before using them."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        # Windows has these in its registry, where .js is often text/plain. No browser runs that.
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_REVALIDATED)
        return response


def _page(file: Path, **values: str) -> Response:
    """The file, with the head that every page shares and its own `$values` filled in."""
    head = (STATIC / "shared" / "head.html").read_text("utf-8")
    page = file.read_text("utf-8").replace("<!-- shared/head.html -->", head)
    return HTMLResponse(Template(page).substitute(values), headers=_REVALIDATED)


async def game_page() -> Response:
    return _page(STATIC / "index.html")


for address in (
    "/",
    "/play/{id}",
    "/case/{id}",
    "/setting/{id}",
    "/daily",
    "/daily/{date}",
    "/watch/{id}",
    "/training",
    "/training/{run}",
    "/friend/{code}",
    "/board/{code}",
    "/tv",
    "/mafia",
    "/mafia/{id}",
):
    router.add_api_route(address, game_page, methods=["GET", "HEAD"])


@router.get("/party")
@router.get("/party/{code}")
async def television_page() -> Response:
    return _page(STATIC / "tv" / "index.html")


@router.get("/join")
@router.get("/join/{code}")
async def phone_page() -> Response:
    return _page(STATIC / "phone" / "index.html")


@router.get("/studio")
async def studio_page() -> Response:
    return _page(STATIC / "studio" / "index.html")


@router.get("/privacy")
async def privacy_page(services: Served) -> Response:
    config = services.config
    modelled = services.models or services.mafia.service.roster.specs
    models = _NOTICES / ("models.html" if modelled else "no_models.html")
    return _page(
        _NOTICES / "privacy.html",
        kept=_kept(config.keep_days),
        contact=escape(config.contact or "whoever runs this server"),
        models=models.read_text("utf-8"),
    )


@router.get("/privacy.css")
async def privacy_style() -> Response:
    return FileResponse(_NOTICES / "privacy.css", headers=_REVALIDATED)


def _kept(days: int | None) -> str:
    if days is None:
        return "They are kept until you delete them."
    return f"Each is deleted {days} days after it began, or soon after that."
