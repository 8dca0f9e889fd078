"""`campfire train`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from campfire.cli.options import need
from campfire.config import Config, Misconfigured

_RIVALS = ("random", "routine", "careful")


def train(
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="A folder for the run. By default, a new one in runs/."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    steps: Annotated[int, typer.Option(min=1, help="Rounded up to a multiple of 1,024.")] = 51_200,
    games: Annotated[
        int, typer.Option(min=1, max=100_000, help="Unseen cases to test it on.")
    ] = 500,
    against: Annotated[
        list[str] | None,
        typer.Option(help="A player to test beside it. Repeatable: random, routine and careful."),
    ] = None,
) -> None:
    """Train a small detective on easy cases with PPO, and test it on unseen ones."""
    from campfire_engine.bots import PLAYERS

    if strange := [name for name in against or () if name not in PLAYERS]:
        message = f"There is no player {strange[0]!r}. Choose from {', '.join(PLAYERS)}."
        raise typer.BadParameter(message, param_hint="--against")
    need("train", "pip install '.[train]'", "sb3_contrib")
    folder = out or Config.load().runs / f"{datetime.now():%Y%m%d-%H%M%S}-seed-{seed}"
    _make_empty(folder)

    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    from campfire.agentplay.training import session

    typer.echo(f"Training into {folder}", err=True)
    with Progress(console=Console(stderr=True, highlight=False)) as progress:
        report = session.train(folder, seed, steps, games, against or _RIVALS, progress)
    table = Table(f"{games} unseen cases", "Names the killer", "95% interval", "Reward", box=None)
    for it in report.scorecards:
        interval = " to ".join(f"{end:.1%}" for end in it.interval)
        table.add_row(it.player, f"{it.named_killer:.1%}", interval, f"{it.reward:+.1f}")
    Console().print(table)
    typer.echo(f"\nThe curves, the checkpoint and the transcripts are in {folder}")


def _make_empty(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(folder.iterdir())
    except OSError as error:
        raise Misconfigured(f"Cannot keep the run in {folder}: {error.strerror}.") from error
    if taken:
        raise typer.BadParameter(f"{folder} is not empty. Choose another.", param_hint="--out")
