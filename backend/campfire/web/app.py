"""The application: every router, behind one guard."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute

from campfire.services import Services
from campfire.web import (
    boards,
    catalogue,
    daily,
    error_responses,
    fonts,
    games,
    health,
    invitations,
    mafia,
    pages,
    parties,
    party_streams,
    pictures,
    players,
    stream,
    studio,
    studio_cards,
    training,
    transcriptions,
    watch,
)
from campfire.web.middleware import RequestGuard

ROUTERS = (
    # They are tried in turn, so the busiest come first.
    stream.router,
    games.router,
    party_streams.router,
    parties.router,
    catalogue.router,
    health.router,
    daily.router,
    transcriptions.router,
    pictures.router,
    players.router,
    invitations.router,
    boards.router,
    studio.entrance,
    studio.router,
    studio_cards.router,
    watch.router,
    training.router,
    mafia.router,
    fonts.router,
    pages.router,
)


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        # An answer carries every field, even one with a default. Only a body may leave any out.
        for schema in document["components"]["schemas"].values():
            is_body = schema.get("additionalProperties") is False
            if "properties" in schema and not is_body:
                schema["required"] = list(schema["properties"])
        for path, operations in document["paths"].items():
            if path.endswith("/events"):
                events = operations["get"]["responses"]["200"]
                if described := events.get("content", {}).get("application/json"):
                    events["content"] = {"text/event-stream": described}
        return document


@cache
def _routes() -> list[BaseRoute]:
    """Shared by every application in a process, since compiling their schemas takes seconds."""
    failing = {"model": error_responses.Failure, "description": "An error"}
    everything = APIRouter(responses={"default": failing})
    for router in ROUTERS:
        everything.include_router(router)
    return everything.routes


def create_app(services: Services) -> FastAPI:
    """Serve it inside `services.running()`."""
    app = _Application(
        title="Campfire Mysteries",
        version=version("campfire-mysteries"),
        # Their pages load scripts from another site. /openapi.json is still served.
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    app.router.routes += _routes()
    app.mount("/static", pages.Files())
    error_responses.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(RequestGuard, services=services)
    return app
