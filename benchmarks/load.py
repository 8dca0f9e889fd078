"""How many live games one process holds, each making a move every ten seconds.

Time runs from sending a move to reading its first sentence, or with --voiced to having that
sentence's first audio. `--games 200 500 1000 2000` finds where it bends. The players share the
machine with the server.
"""

import argparse
import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.crowd import (
    STORES,
    browser,
    cpu_seconds,
    environment,
    percentile,
    resident,
    unhurried,
)
from tests.app.playing import follow, path
from tests.app.running import Server

WORDS_A_SECOND = 2.6


@dataclass
class Figures:
    text: list = field(default_factory=list)
    audio: list = field(default_factory=list)
    unvoiced: int = 0
    failed_moves: int = 0
    new_games: list = field(default_factory=list)


class Player:
    def __init__(self, url):
        self.client = browser(url)

    async def sit(self):
        while (response := await self.client.post("/api/games", json={})).status_code == 503:  # noqa: ASYNC110
            await asyncio.sleep(1)
        self.view = response.raise_for_status().json()
        self.last = (await follow(self.client, self.view))[-1].id

    async def play(self, figures, until, every):
        due = time.monotonic() + random.uniform(0, every)
        while due < until and self.view["status"] == "playing":
            await asyncio.sleep(due - time.monotonic())
            due = max(due, time.monotonic()) + every
            try:
                await self._move(figures, min(due, until))
            except httpx.HTTPError:
                figures.failed_moves += 1

    async def _move(self, figures, due):
        sent, spoken = time.monotonic(), []
        response = await self.client.post(path(self.view, "/actions"), json=unhurried(self.view))
        self.view = response.raise_for_status().json()
        events = path(self.view, f"/events?after={self.last}")
        async with self.client.stream("GET", events) as stream:
            async for line in stream.raise_for_status().aiter_lines():
                if line.startswith("id: "):
                    self.last = line[4:]
                elif line.startswith("data: ") and "speaker" in (data := json.loads(line[6:])):
                    if not spoken:
                        figures.text.append(time.monotonic() - sent)
                    spoken.append(data)
        if spoken and spoken[0]["audio"]:
            await self._hear(figures, spoken, sent, due)
        else:
            figures.unvoiced += 1

    async def _hear(self, figures, spoken, sent, due):
        first = (spoken[0]["clips"] or [spoken[0]["audio"]])[0]
        if (await self.client.get(first)).is_error:
            figures.unvoiced += 1
            return
        figures.audio.append(time.monotonic() - sent)
        for playing, coming in pairwise(spoken):
            ends = time.monotonic() + len(playing["text"].split()) / WORDS_A_SECOND
            if ends > due:
                return
            await self.client.get(coming["audio"])
            await asyncio.sleep(ends - time.monotonic())


async def newcomers(url, figures, until):
    """Somebody starts a game every few seconds, to show when that is refused."""
    async with browser(url) as client:
        while time.monotonic() < until:
            figures.new_games.append((await client.post("/api/games", json={})).status_code)
            await asyncio.sleep(min(4, until - time.monotonic()))


async def measure(server, levels, seconds, every=10):
    """Yields the figures at each number of games."""
    players = []
    for games in levels:
        while len(players) < games:
            players.append(Player(server.url))
            await players[-1].sit()
        figures, until = Figures(), time.monotonic() + seconds
        used, began = cpu_seconds(server), time.monotonic()
        playing = (player.play(figures, until, every) for player in players)
        await asyncio.gather(newcomers(server.url, figures, until), *playing)
        yield games, figures, cpu_seconds(server) - used, time.monotonic() - began
    for player in players:
        await player.client.aclose()


async def report(server, arguments):
    async for games, figures, cpu, took in measure(server, arguments.games, arguments.seconds):
        moves = len(figures.text)
        waits = {"text": figures.text} | ({"audio": figures.audio} if arguments.voiced else {})
        print(f"{games} games on {arguments.store}: {moves / took:.1f} moves a second")
        for what, times in waits.items():
            median, slow = (percentile(times, share) * 1000 for share in (0.5, 0.95))
            print(f"  first {what}: median {median:.0f} ms, p95 {slow:.0f} ms")
        if arguments.voiced:
            print(f"  turns left to the browser's voice: {figures.unvoiced} of {moves}")
        print(f"  CPU {cpu / took:.0%}, {cpu / moves * 1000:.1f} ms a move")
        print(f"  resident {resident(server):.0f} MiB, moves failed {figures.failed_moves}")
        refused = figures.new_games.count(503)
        print(f"  new games refused: {refused} of {len(figures.new_games)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[200])
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument("--store", choices=STORES, default="sqlite")
    parser.add_argument("--voiced", action="store_true")
    arguments = parser.parse_args()
    voice = "piper" if arguments.voiced else "off"
    with (
        TemporaryDirectory() as data,
        environment(arguments.store) as env,
        Server(Path(data), **env, CAMPFIRE_VOICE=voice) as server,
    ):
        asyncio.run(report(server, arguments))


if __name__ == "__main__":
    main()
