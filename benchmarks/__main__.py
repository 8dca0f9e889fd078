"""Runs the benchmarks behind docs/figures.md, one after another. Name some to run only those."""

import platform
import subprocess
import sys

import psutil

RUNS = {
    "cases": "",
    "proof": "",
    "freshness": "",
    "understanding": "--held-out",
    "voices": "",
    "latency": "",
    "narrator": "",
    "sealed": "",
    "guard": "",
    "writer": "",
    "takes": "",
    "daily": "",
    "leaderboard": "",
    "environment": "",
    "load": "--games 200 500 1000 2000",
    "memory": "--games 2000",
    "kills": "--kills 100",
    "traffic": "",
}
"""`sentences` needs a file of rules and `fuzz` needs schemathesis, so each is run by itself."""


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in RUNS]:
        sys.exit(f"No benchmark {unknown[0]!r}. Choose from {', '.join(RUNS)}.")
    memory = psutil.virtual_memory().total / 2**30
    print(f"{psutil.cpu_count()} cores, {memory:.0f} GiB, Python {platform.python_version()}")
    failures = 0
    for name in names or RUNS:
        command = ["-m", f"benchmarks.{name}", *RUNS[name].split()]
        print(f"\n$ python {' '.join(command)}", flush=True)
        failures += subprocess.call([sys.executable, *command]) != 0
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
