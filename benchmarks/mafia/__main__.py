"""Mafia with no key: its balance, its speed, the policy against chance, and the reader."""

import argparse
import time
from collections import Counter
from itertools import product
from statistics import fmean

from scipy.stats import binomtest

from benchmarks.mafia import hearing
from campfire.mafia.dealing import TableOrder, deal
from campfire_engine.mafia.deal import FEWEST, MOST, team_of
from campfire_engine.mafia.simulation import at_random, play_out

FIRST_SEED = 100_000
"""Nothing was tuned on these."""


def share(won):
    low, high = binomtest(sum(won), len(won)).proportion_ci(method="wilson")
    return f"{fmean(won):.1%} ({low:.1%} to {high:.1%})"


def balance(deals):
    seconds, winners, seen = 0, [], Counter()
    for each in deals:
        began = time.process_time()
        table = play_out(each)
        seconds += time.process_time() - began
        winners.append(table.winner)
        points = [(it.seat, point) for it in table.record.speeches for point in it.points]
        lies = {point.act for who, point in points if who in table.mafia and point.part == "cop"}
        turns = {"changes a mind" for _, point in points if point.act in ("relent", "swayed")}
        seen.update({f"Mafia {act} the badge" for act in lies} | turns)
    speed = len(deals) / seconds
    print(
        f"The town wins {share([it == 'town' for it in winners])}, at {speed:.0f} games a second."
    )
    print({name: f"{count / len(deals):.0%}" for name, count in seen.items()})
    return winners


def against_chance(deals, winners, part):
    """The same deals again, with one seat of this part moving at random."""
    team, by_chance = team_of(part), []
    for each in deals:
        seat = next(who for who, it in each.parts.items() if it == part)
        by_chance.append(play_out(each, {seat: at_random}).winner == team)
    print(
        f"As {part}: the policy {share([it == team for it in winners])}, random {share(by_chance)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().games)
    deals = [deal(TableOrder(), seed) for seed in seeds]
    winners = balance(deals)
    for part in ("villager", "cop", "mafia"):
        against_chance(deals, winners, part)
    for players, doctor in product(range(FEWEST, MOST + 1), (False, True)):
        games = (play_out(deal(TableOrder(players, doctor), seed)) for seed in seeds[::10])
        won = share([it.winner == "town" for it in games])
        print(f"{players} players{', a Doctor' * doctor}: {won}")
    for name in ("tuning", "held_out", "held_out_arguments"):
        hearing.measure(name)


if __name__ == "__main__":
    main()
