"""How often each kind of killer gets away with it, and how long a deal takes."""

import statistics
import time
from collections import Counter

import typer

from campfire import content
from campfire_engine.bots.killer import KILLERS
from campfire_engine.generator import getaway
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.view import ViewBuilder


def night(case, player):
    game = begin(case)
    viewer = ViewBuilder(game.seat)
    while not game.over:
        game = play(game, game.seat, player.choose(viewer.view(game)).move)
    return viewer.view(game).getaway.aftermath.fate


def main(
    seeds: int = 500,
    first: int = 3000,
    difficulty: str = "normal",
    players: str = ",".join(KILLERS),
    sparing: str = "",
) -> None:
    """The rules are tuned on seeds under 3000. `sparing` players play only every fifth seed."""
    settings = {name: content.setting(name) for name in content.setting_ids()}
    fates, seconds = {name: Counter() for name in players.split(",")}, []
    for count, seed in enumerate(range(first, first + seeds), 1):
        name = list(settings)[seed % len(settings)]
        began = time.process_time()
        case = getaway.deal(name, settings[name], seed, difficulty=difficulty)
        seconds.append(time.process_time() - began)
        for player, counted in fates.items():
            if player not in sparing.split(",") or count % 5 == 0:
                counted[night(case, KILLERS[player](seed))] += 1
        if count % 25 == 0 or count == seeds:
            report(fates, seconds)


def report(fates, seconds):
    median = statistics.median(seconds) * 1000
    print(f"After {len(seconds)} seeds. Dealing: {median:.0f} ms of CPU at the median")
    for player, counted in fates.items():
        if played := counted.total():
            escapes = 1 - counted["hanged"] / played
            print(f"{player:16} escapes {escapes:6.1%} of {played}  {dict(counted)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
