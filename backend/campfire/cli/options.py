"""What several commands share."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from campfire.config import Misconfigured

Data = Annotated[Path | None, typer.Option(help="Where games and audio are kept.")]


def need(extra: str, remedy: str, module: str | None = None) -> None:
    """Stop unless an extra is installed. By default it brings a module of its own name."""
    if find_spec(module or extra) is None:
        raise Misconfigured(f"This command needs the {extra} extra. From a clone: {remedy}")
