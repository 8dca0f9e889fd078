"""What a route asks for: the services, the player behind the cookie, and their game."""

import hashlib
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import cache
from typing import Annotated

from fastapi import Depends, Request, Response
from itsdangerous import BadSignature, Signer

from campfire.config import Config
from campfire.games.jottings import Jottings
from campfire.games.mystery import LoadedMystery
from campfire.players.sessions import Session, is_current, new_browser, register
from campfire.services import Services
from campfire.web.middleware import visitor

COOKIE = "campfire_player"
COOKIE_SECONDS = 400 * 24 * 3600
"""As long as a browser will keep one. Each new game renews it."""


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def site_of(request: Request) -> str:
    """Where links that are meant for other people begin."""
    return (services_of(request).config.public_url or str(request.base_url)).rstrip("/")


async def _services(request: Request) -> Services:
    return services_of(request)


Served = Annotated[Services, Depends(_services)]


async def _session(request: Request) -> Session | None:
    services = services_of(request)
    try:
        text = _signer(services.config.key).unsign(request.cookies.get(COOKIE, "")).decode()
    except BadSignature:
        return None
    session = Session.parse(text)
    return session if await is_current(services.documents, session) else None


SignedIn = Annotated[Session | None, Depends(_session)]


async def player_of(request: Request) -> str | None:
    """A move and its stream call this themselves, as FastAPI takes 0.1 ms over each dependency."""
    session = await _session(request)
    return session.player if session else None


Player = Annotated[str | None, Depends(player_of)]
"""None for somebody who has never played, or has been signed out or deleted."""


async def _enrolled(
    session: SignedIn, services: Served, response: Response
) -> AsyncIterator[Session]:
    you = remember(response, services.config, session or Session())
    yield you
    if session is None:
        await register(services.documents, you.player)


Enrolled = Annotated[Session, Depends(_enrolled, scope="function")]
"""The caller, as a new player if need be. Their cookie is set if the route succeeds."""


async def _visitor(request: Request, services: Served) -> str:
    return visitor(request.scope, services.config)


Visitor = Annotated[str, Depends(_visitor)]


async def _loaded(game_id: str, player: Player, services: Served) -> LoadedMystery:
    return await services.games.load(game_id, player)


OwnGame = Annotated[LoadedMystery, Depends(_loaded)]


async def _jottings(loaded: OwnGame, player: Player, services: Served) -> Jottings:
    return Jottings(services.documents, loaded.record, player)


OwnJottings = Annotated[Jottings, Depends(_jottings)]


def remember(response: Response, config: Config, session: Session) -> Session:
    session = replace(session, browser=session.browser or new_browser())
    response.set_cookie(
        COOKIE,
        _signer(config.key).sign(str(session)).decode(),
        max_age=COOKIE_SECONDS,
        secure=config.production,
        httponly=True,
        samesite="lax",
    )
    return session


@cache
def _signer(key: bytes) -> Signer:
    return Signer(key, salt="player", key_derivation="hmac", digest_method=hashlib.sha256)
