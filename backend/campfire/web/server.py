"""Runs the application under uvicorn, and says where to find it."""

import gc
import signal
import socket
import sys
from ipaddress import ip_address

import psutil
import segno
import uvicorn

from campfire.services import Services
from campfire.web.app import create_app

SHUTDOWN_SECONDS = 3


async def serve(services: Services, listener: socket.socket) -> None:
    # uvicorn raises a signal again once it has drained. As an exception it lets the stores close.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    async with services.running():
        config = uvicorn.Config(
            create_app(services),
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            # Longer than a player thinks, so that a move does not wait for a new connection.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        # What has loaded so far lives for ever, and walking it would stall every full collection.
        gc.freeze()
        listener.listen(config.backlog)
        announce(services, *listener.getsockname()[:2])
        await uvicorn.Server(config).serve([listener])


def announce(services: Services, host: str, port: int) -> None:
    address = ip_address(host)
    here = _url("127.0.0.1" if address.is_unspecified else host, port)
    print(f"Campfire Mysteries is at {here}")
    if not (address.is_loopback or services.config.production):
        for url in [_url(each, port) for each in _reachable(host)][:1]:
            print(f"On a phone on the same network, open {url} or scan this:")
            segno.make_qr(url).terminal(compact=True)
    if link := services.studio_door.link:
        print(f"To write cases, open {here}{link}")
    sys.stdout.flush()


def _reachable(host: str) -> list[str]:
    """This machine's addresses, with those that a home network hands out first."""
    if not ip_address(host).is_unspecified:
        return [host]
    found = [
        each.address
        for addresses in psutil.net_if_addrs().values()
        for each in addresses
        if each.family == socket.AF_INET
        and not (ip_address(each.address).is_loopback or ip_address(each.address).is_link_local)
    ]
    return sorted(found, key=lambda address: not address.startswith(("192.168.", "10.")))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
