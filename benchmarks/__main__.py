"""Runs the benchmarks behind docs/figures.md, one after another. Name some to run only those."""

import platform
import subprocess
import sys
import time

import psutil

RUNS = {
    "cases": "",
    "schemes": "",
    "translation": "",
    "defence": "",
    "getaway": "",
    "proof": "",
    "freshness": "",
    "understanding": "--held-out",
    "voices": "",
    "latency": "",
    "narrator": "",
    "sealed": "",
    "guard": "",
    "writer": "",
    "tiers": "",
    "daily": "",
    "leaderboard": "",
    "mafia": "",
    "environment": "",
    "party_balance": "",
    "party_browsers": "",
    "party_load": "",
    "screens": "",
    "moves": "",
    "load": "--games 300 1000 1500",
    "memory": "--games 2000",
    "kills": "--kills 100",
    "traffic": "--games 3",
    "fuzz": "",
}
"""`sentences`, `blind_play` and `model_reader` need data or a model, and are run by themselves."""


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in RUNS]:
        sys.exit(f"No benchmark {unknown[0]!r}. Choose from {', '.join(RUNS)}.")
    memory = psutil.virtual_memory().total / 2**30
    print(f"{psutil.cpu_count()} cores, {memory:.0f} GiB, Python {platform.python_version()}")
    failures = 0
    for name in names or RUNS:
        command = ["-m", f"benchmarks.{name}", *RUNS[name].split()]
        print(f"\n$ python {' '.join(command)}", flush=True)
        began = time.monotonic()
        failures += subprocess.call([sys.executable, *command]) != 0
        print(f"({time.monotonic() - began:.0f} s)")
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
