"""Loads what is slow to load, by playing a game, so that a server forked later starts at once."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from campfire.cli.serve import serve
from campfire.config import Config
from campfire.services import Services
from campfire.stores import firestore  # noqa: F401
from campfire.web import server
from tests.app.playing import App, finish, follow, start


async def _play(data):
    async with Services(Config(data=data)).running() as services:
        app = App(services, httpx.ASGITransport(server.create_app(services)))
        await follow(client := app.visitor(), await finish(client, await start(client)))
        for route in ("/api/mafia", "/api/parties"):
            await client.post(route)
        await app.close()


def run(port, data, env):
    os.environ.update(env)
    with (data / "log").open("w") as sys.stdout:
        serve(port=port, host="127.0.0.1", data=data)


for name in [name for name in os.environ if name.startswith(("CAMPFIRE", "GOOGLE", "GEMINI"))]:
    del os.environ[name]
os.environ.update(CAMPFIRE_VOICE="off", CAMPFIRE_RATE_LIMITS="off", CAMPFIRE_UNDERSTANDING="words")
with TemporaryDirectory() as folder:
    asyncio.run(_play(Path(folder)))
