"""Runs the application under uvicorn, and says where to find it."""

import gc
import signal
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_address

import segno
import uvicorn

from campfire.services import Services
from campfire.web.addresses import shared_url, url
from campfire.web.app import create_app

SHUTDOWN_SECONDS = 3


async def serve(services: Services, listener: socket.socket, *, party: bool = False) -> None:
    async with services.running():
        # uvicorn raises a signal again once drained. As an exception it lets the stores close.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        config = uvicorn.Config(
            create_app(services),
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            # Longer than Google's load balancer keeps one, so that it never reuses a closing one.
            timeout_keep_alive=620,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        _tune()
        listener.listen(config.backlog)
        host, port = listener.getsockname()[:2]
        services.shared_url = shared_url(host, port)
        announce(services, host, port, party=party)
        await uvicorn.Server(config).serve([listener])


def _tune() -> None:
    # What has loaded so far lives for ever, and walking it would stall every full collection.
    gc.freeze()
    # While a case is plotted, the loop waits this long after each of a move's many system calls.
    sys.setswitchinterval(0.0005)


def announce(services: Services, host: str, port: int, *, party: bool = False) -> None:
    here = url("127.0.0.1" if ip_address(host).is_unspecified else host, port)
    print(f"Campfire Mysteries is at {here}")
    if party:
        # This terminal may be on the television, so the studio's link is not printed.
        print(f"For the party, open {here}/party on the big screen.", flush=True)
        # With no desktop, a browser for the terminal would hold the thread until it was closed.
        threading.Thread(target=webbrowser.open, args=(f"{here}/party",), daemon=True).start()
        return
    if not services.config.production and (shared := shared_url(host, port)):
        print(f"On a phone on the same network, open {shared} or scan this:")
        segno.make_qr(shared).terminal(compact=True)
    if link := services.studio_access.link:
        print(f"To write cases, open {here}{link}")
    sys.stdout.flush()
