"""Firestore reads and writes for one game, counted as Firestore bills them.

Each game uses its whole clock. For each move it asks for two readings, follows the stream and
saves its place, and it saves its notes after every fourth. The counts do not depend on the store.
"""

import argparse
import asyncio
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.crowd import unhurried
from campfire.config import Config
from campfire.services import Services
from campfire.stores.folder import FolderMedia
from campfire.voice import Voices
from campfire.web.app import create_app
from tests.app.playing import act, follow, path, sentences, start
from tests.stand_ins.gemini import GeminiStandIn


async def play(client, seed):
    """Returns how many turns and sentences there were."""
    await client.get("/api/catalogue")
    await client.get("/api/games")
    view = await start(client, seed=seed)
    heard = await follow(client, view)
    while view["status"] == "playing":
        for text in ("where were", "where were you?"):
            await client.post(path(view, "/readings"), json={"text": text})
        view = await act(client, view, **unhurried(view))
        heard += await follow(client, view, after=heard[-1].id)
        await client.put(path(view, "/heard"), json={"event": heard[-1].id})
        if view["turn"] % 4 == 0:
            await client.put(path(view, "/notes"), json={"notes": {"turn": view["turn"]}})
    return view["turn"], len(sentences(heard))


async def count(label, games, models=None):
    with TemporaryDirectory() as folder:
        data = Path(folder)
        voices = Voices([], FolderMedia(data), "", muted=True)
        config = Config(data=data, store="sqlite", bucket=None, rate_limits=False)
        async with Services(config, models=models, voices=voices).running() as services:
            transport = httpx.ASGITransport(create_app(services))
            before, played = replace(services.documents.traffic), []
            for seed in range(games):
                async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
                    played.append(await play(client, seed))
            traffic = services.documents.traffic
        stored = (data / "campfire.sqlite3").stat().st_size
    turns, spoken = (sum(each) / games for each in zip(*played, strict=True))
    print(
        f"{label}: {turns:.0f} turns, {spoken:.0f} sentences, "
        f"{(traffic.reads - before.reads) / games:.0f} reads, "
        f"{(traffic.writes - before.writes) / games:.0f} writes, "
        f"{stored / games / 1024:.0f} KiB stored"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    asyncio.run(count("A game with written lines", games))
    with GeminiStandIn() as gemini:
        asyncio.run(count("A game with the Gemini stand-in", games, gemini.models()))


if __name__ == "__main__":
    main()
