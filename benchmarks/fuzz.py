"""Runs schemathesis against a server of its own, inside a real game, and fails on any 5xx.

It needs `pip install schemathesis`, in any environment: name the program with --program.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.app.running import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="schemathesis")
    parser.add_argument("--examples", type=int, default=40)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        started = httpx.post(f"{server.url}/api/games", json={}, timeout=60)
        # Ids made up at random would never get past the 404.
        parameters = f'[parameters]\n"path.game_id" = "{started.json()["id"]}"\n'
        (server.data / "schemathesis.toml").write_text(parameters)
        command = [arguments.program, "run", f"{server.url}/openapi.json", "--seed=1"]
        command += ["--checks=not_a_server_error", f"--max-examples={arguments.examples}"]
        command += ["--header", f"Cookie: campfire_player={started.cookies['campfire_player']}"]
        if failed := subprocess.call(command, cwd=folder):
            print(server.log.read_text())
    sys.exit(failed)


if __name__ == "__main__":
    main()
