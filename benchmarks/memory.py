"""The server's memory over many finished games, and how soon it stops with a stream open.

It must be flat once the first few dozen have filled the caches. In full, use --games 2000.
"""

import argparse
import asyncio
import signal
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import browser, resident
from tests.app.playing import act, finish, follow, path, start
from tests.app.running import Server
from tests.stand_ins.gemini import Fault, GeminiStandIn


async def play_many(server, games):
    print(f"{0:5} games: {resident(server):.0f} MiB", flush=True)
    for played in range(1, games + 1):
        async with browser(server.url) as client:
            await follow(client, await finish(client, await start(client, seed=played)))
        if played % max(1, games // 10) == 0:
            print(f"{played:5} games: {resident(server):.0f} MiB", flush=True)


async def stop_while_streaming(server, gemini, streams=20):
    async with browser(server.url) as client:
        views = [await act(client, await start(client), kind="listen") for _ in range(streams)]
        gemini.fail(Fault.HANG, kind="text")
        requests = (client.build_request("GET", path(view, "/events")) for view in views)
        listening = [await client.send(request, stream=True) for request in requests]
        await asyncio.sleep(1)
        told = time.monotonic()
        code = await asyncio.to_thread(server.kill, signal.SIGTERM)
        took = time.monotonic() - told
    print(f"SIGTERM with {len(listening)} streams open: exit {code} after {took:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    with TemporaryDirectory() as data:
        with Server(Path(data)) as server:
            asyncio.run(play_many(server, games))
        with (
            GeminiStandIn() as gemini,
            Server(Path(data), **gemini.env, CAMPFIRE_BEAT_DEADLINE="60") as server,
        ):
            asyncio.run(stop_while_streaming(server, gemini))


if __name__ == "__main__":
    main()
