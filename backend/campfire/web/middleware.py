"""What every request passes on its way in, and every response on its way out."""

import ipaddress
import time
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campfire.config import Config
from campfire.errors import Forbidden, Oversized
from campfire.services import Services
from campfire.web import error_responses
from campfire_agents.metrics import measure

BODY_BYTES = 32 * 1024
LARGER_BODIES = {"/api/studio/*": 8 * 2**20, "/api/*/transcriptions": 2**20}
"""By a pattern for the path."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; media-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Cache-Control": "no-store",
}
"""A route may set its own instead."""


class RequestGuard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._headers = dict(HEADERS)
        if services.config.production:
            self._headers["Strict-Transport-Security"] = "max-age=31536000"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if self._services.config.production:
            # TLS ends at a proxy, and links made from the request would otherwise be to http.
            scope["scheme"] = "https"
        arrived, answered = time.perf_counter(), False

        async def answer(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
                # The route's pattern, and never its path, which names a game.
                route = getattr(scope.get("route"), "path", "other")
                took = round((time.perf_counter() - arrived) * 1000, 1)
                measure("request", route=route, status=message["status"], ms=took)
            await send(message)

        try:
            await self._app(scope, await self._admit(scope, receive), answer)
        except Exception as error:
            if answered:
                raise
            await error_responses.respond(error)(scope, receive, answer)

    async def _admit(self, scope: Scope, receive: Receive) -> Receive:
        services, headers, path = self._services, Headers(scope=scope), scope["path"]
        # Newcomers are not sampled, or a rush of them would turn itself away from an empty fire.
        if path.startswith("/api/games/"):
            await services.load_shedder.sample(path.split("/")[3])
        if path.startswith("/api/"):
            services.limits.request(visitor(scope, services.config))
        if scope["method"] not in ("GET", "HEAD") and _is_cross_site(headers, services.config):
            raise Forbidden("cross_site", "That request came from another site.")
        most = next((n for like, n in LARGER_BODIES.items() if fnmatchcase(path, like)), BODY_BYTES)
        return _limited(receive, headers, most)


def visitor(scope: Scope, config: Config) -> str:
    """Whom a request counts against: an address, or for IPv6 the network that one home is given.

    Each proxy adds its caller to the end of X-Forwarded-For. Whatever comes before the entries
    made by our own was written by the visitor, and is not believed.
    """
    forwarded = ",".join(Headers(scope=scope).getlist("x-forwarded-for")).split(",")
    peer = scope["client"][0] if scope.get("client") else ""
    proxies = config.trusted_proxies
    trusted = 0 < proxies <= len(forwarded)
    try:
        address = ipaddress.ip_address(forwarded[-proxies].strip() if trusted else peer)
    except ValueError:
        return peer
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _is_cross_site(headers: Headers, config: Config) -> bool:
    if (origin := headers.get("origin")) is None:
        return headers.get("sec-fetch-site") == "cross-site"
    ours = {headers.get("host"), urlsplit(config.public_url).netloc if config.public_url else None}
    return origin.partition("://")[2] not in ours


def _limited(receive: Receive, headers: Headers, most: int) -> Receive:
    """Starlette has such a limit too, but it answers in plain text and not in our one shape."""
    refusal = Oversized("too_large", f"The body is over the limit of {most // 1024} KB.")
    if int(headers.get("content-length", 0)) > most:
        raise refusal
    received = 0

    async def limited() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise refusal
        return message

    return limited
