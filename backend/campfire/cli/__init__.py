"""The `campfire` command. Each module imports what is slow only when its command runs."""

import gc
from functools import partial

import typer

from campfire.cli import (
    check,
    daily,
    doctor,
    evaluate,
    generate,
    library_commands,
    mafia,
    mcp,
    serve,
    simulate,
    train,
)
from campfire.config import Misconfigured
from campfire.stores import Unavailable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(mafia.mafia)
app.command()(doctor.doctor)

_curating = partial(app.command, rich_help_panel="For curators")
_curating()(generate.new)
_curating()(generate.generate)
_curating()(check.check)
_curating()(library_commands.seed)
_curating("list")(library_commands.list_)
_curating()(library_commands.export)
_curating()(library_commands.schedule)
_curating()(library_commands.withdraw)
_curating()(library_commands.scores)
_curating()(generate.schema)
app.add_typer(daily.app, name="daily", rich_help_panel="For curators")

_for_agents = partial(app.command, rich_help_panel="For agents")
_for_agents()(simulate.simulate)
_for_agents()(train.train)
_for_agents()(evaluate.evaluate)
_for_agents()(mcp.mcp)
_for_agents()(mcp.household)
_for_agents()(mcp.openenv)


@app.callback()
def campfire() -> None:
    """A murder mystery told aloud in the browser, in which you are one of the suspects."""


def main() -> None:
    # Imports and moves make thousands of objects, and the default collects after every 700.
    gc.set_threshold(50_000)
    try:
        app()
    except (Misconfigured, Unavailable) as error:
        raise SystemExit(str(error)) from None
