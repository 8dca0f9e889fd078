"""Runs schemathesis against a server of its own, with the stand-in for Gemini, and fails on a 5xx.

`fuzz_hooks` aims its requests at real games, and counts what each operation answered.
"""

import argparse
import os
import secrets
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import STORES, environment
from tests.app.running import Server
from tests.stand_ins.gemini import GeminiStandIn


def fuzz(store, examples, only, phases):
    """Returns schemathesis's exit code."""
    token = {"CAMPFIRE_CURATOR_TOKEN": secrets.token_hex(16)}
    with (
        TemporaryDirectory() as folder,
        GeminiStandIn() as gemini,
        environment(store) as stored,
        Server(Path(folder), **gemini.env, **stored, **token) as server,
    ):
        command = [Path(sys.executable).with_name("schemathesis"), "run", "--seed=1"]
        command += ["--checks=not_a_server_error", f"--phases={phases}", "--warnings=off"]
        command += [f"--max-examples={examples}", f"--include-path-regex={only}"]
        hooks = {"SCHEMATHESIS_HOOKS": "benchmarks.fuzz_hooks", "FUZZED_URL": server.url}
        env = os.environ | hooks | token | {"PYTHONPATH": str(Path(__file__).parents[1])}
        if failed := subprocess.call([*command, f"{server.url}/openapi.json"], cwd=folder, env=env):
            print(server.log.read_text())
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=12, help="for each operation")
    parser.add_argument("--only", default=".", help="a regular expression for the paths")
    parser.add_argument("--phases", default="coverage,fuzzing", help="coverage is the slow one")
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES)
    options = vars(parser.parse_args())
    stores = options.pop("stores")
    sys.exit(sum(fuzz(store, **options) for store in stores))


if __name__ == "__main__":
    main()
