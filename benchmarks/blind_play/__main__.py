"""Blind play: whole games typed by players who have not seen the code, and judged by a stranger.

Give each player player.md and this command, pointed at a running server. Then write the
transcripts, give them to a judge with judge.md, and tally the verdicts.
"""

import random
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.blind_play import judging
from benchmarks.blind_play.terminal import Terminal

app = typer.Typer(help=__doc__, add_completion=False)
game = typer.Typer(help="Play the game called NAME, which is logged in LOGS/NAME.jsonl.")
app.add_typer(game, name="play")


@game.callback()
def sit_down(context: typer.Context, url: str, logs: Path, name: str) -> None:
    context.obj = Terminal(url, logs / f"{name}.jsonl")


@game.command()
def start(
    context: typer.Context,
    setting: str = "manor",
    case: str = "",
    difficulty: str = "normal",
    seat: str = "suspect",
    daily: bool = False,
) -> None:
    """Begin a new mystery in a setting, a bundled case, or today's challenge."""
    plotted = {
        "setting": setting,
        "difficulty": difficulty,
        "seed": random.randrange(10**6),
        "seat": seat,
    }
    context.obj.start({"daily": True} if daily else {"case": case} if case else plotted)


@game.command()
def again(context: typer.Context) -> None:
    """As the killer, try the same night afresh."""
    context.obj.again()


@game.command()
def tricks(context: typer.Context) -> None:
    """As the killer, list every move that is open to you."""
    context.obj.tricks()


@game.command(context_settings={"ignore_unknown_options": True})
def say(context: typer.Context, text: str) -> None:
    """Type a line and press Enter."""
    context.obj.say(text)


@game.command()
def pick(context: typer.Context, number: int) -> None:
    """Press one of the numbered buttons."""
    context.obj.pick(number)


@game.command()
def notebook(context: typer.Context) -> None:
    """Read your dossier and notebook."""
    context.obj.notebook()


@game.command()
def deduce(
    context: typer.Context,
    finding: str,
    entries: list[int],
    person: str = "",
    time: str = "",
    room: str = "",
    aloud: bool = False,
) -> None:
    """Put entries together, and say what follows."""
    blanks = {"person": person, "time": time, "room": room, "aloud": aloud}
    context.obj.sheet("insight", entries, finding=finding, **blanks)


@game.command()
def charge(context: typer.Context, suspect: str, how: int, why: int) -> None:
    """Charge somebody, naming an entry for how and one for why."""
    context.obj.sheet("charge", [how, why], suspect=suspect)


@game.command()
def answer(
    context: typer.Context, entries: Annotated[list[int] | None, typer.Argument()] = None
) -> None:
    """Answer a defence with entries, or let it stand."""
    context.obj.sheet("rebut", entries or [])


@app.command()
def transcripts(
    logs: Path,
    out: Path,
    replayed: Annotated[Path | None, typer.Option(help="What model_reader's replay wrote.")] = None,
) -> None:
    """Write OUT/<game>.md for the judge."""
    out.mkdir(parents=True, exist_ok=True)
    for log in sorted(logs.glob("*.jsonl")):
        text = judging.transcript(log, replayed / log.name if replayed else None)
        (out / f"{log.stem}.md").write_text(text, "utf-8")


@app.command()
def tally(logs: Path, verdicts: Path, misses: bool = False) -> None:
    """Total the judge's verdicts. Never list the misses of a round that is held out."""
    judging.tally(logs, verdicts, misses)


app()
