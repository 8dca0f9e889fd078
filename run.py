"""Installs the game into .venv if that is due, and starts it, on Windows, macOS and Linux.

Arguments go to `campfire serve`. With --install-only, nothing is started.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(SCRIPTS / "python")
STAMP = VENV / ".installed"
PINS = ROOT / "constraints.txt"


def is_installed() -> bool:
    changed = max(file.stat().st_mtime for file in (ROOT / "pyproject.toml", PINS))
    return STAMP.exists() and STAMP.stat().st_mtime >= changed


def install() -> None:
    # Looks for pip, because a Python without ensurepip fails after it has made the rest.
    if not any(SCRIPTS.glob("pip*")):
        if sys.version_info < (3, 11):  # noqa: UP036
            sys.exit(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            sys.exit("The folder .venv could not be made.")
    print(
        "Installing Campfire Mysteries into .venv. The first time takes a few minutes.", flush=True
    )
    # Piper needs onnxruntime, which has no wheel for some systems.
    if pip_install("mcp,voice", hide_errors=True):
        if pip_install("mcp"):
            sys.exit("The game could not be installed. See docs/running.md for what it runs on.")
        print("Piper's voices could not be installed, so the browser will speak.", flush=True)
    STAMP.touch()


def pip_install(extras: str, hide_errors: bool = False) -> int:
    options = [
        "--quiet",
        "--disable-pip-version-check",
        "--prefer-binary",
        "--constraint",
        PINS.name,
    ]
    command = [PYTHON, "-m", "pip", "install", *options, "--editable", f".[{extras}]"]
    return subprocess.call(command, cwd=ROOT, stderr=subprocess.DEVNULL if hide_errors else None)


def serve(arguments: list[str]) -> None:
    command = [PYTHON, "-m", "campfire", "serve", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and this one waits for the server.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    if not is_installed():
        install()
    if sys.argv[1:] != ["--install-only"]:
        serve(sys.argv[1:])
