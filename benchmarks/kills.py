"""Kills the server at random moments while every mode is in play. `kill_players` has the checks."""

import argparse
import asyncio
import multiprocessing
import random
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import STORES, environment
from benchmarks.kill_players import CURATOR_TOKEN, MODES, Trial


def _serve(port, data, env):
    from benchmarks import preloaded

    preloaded.run(port, data, env)


async def survive(kills, data, env, modes=tuple(MODES), most_moves=30):
    """Returns what was played and checked, or raises."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["benchmarks.preloaded"])
    env = env | {"CAMPFIRE_CURATOR_TOKEN": CURATOR_TOKEN}
    trial, server = Trial(f"http://127.0.0.1:{port}"), None
    try:
        async with asyncio.TaskGroup() as players:
            for mode in modes:
                players.create_task(trial.play(mode))
            for life in range(kills + 1):
                server = forks.Process(target=_serve, args=(port, data, env))
                server.start()
                for _ in range(random.randint(1, most_moves)):
                    trial.moved.clear()
                    await trial.moved.wait()
                await asyncio.sleep(random.uniform(0, 0.03))
                if life < kills:
                    server.kill()
                    await asyncio.to_thread(server.join)
                    trial.tally["kills"] += 1
            trial.ending = True
    finally:
        if server:
            server.kill()
    return trial.tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=15)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES)
    parser.add_argument("--modes", nargs="+", choices=MODES, default=tuple(MODES))
    arguments = parser.parse_args()
    for store in arguments.stores:
        with TemporaryDirectory() as data, environment(store) as env:
            tally = asyncio.run(survive(arguments.kills, Path(data), env, arguments.modes))
        figures = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
        print(f"{store}: {figures}; nothing lost or repeated", flush=True)


if __name__ == "__main__":
    main()
