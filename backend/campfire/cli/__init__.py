"""The `campfire` command. Each module imports what is slow only when its command runs."""

import typer

from campfire.cli import serve
from campfire.config import Misconfigured
from campfire.stores import Unavailable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)


@app.callback()
def campfire() -> None:
    """A murder mystery told aloud in the browser, in which you are one of the suspects."""


def main() -> None:
    try:
        app()
    except (Misconfigured, Unavailable) as error:
        raise SystemExit(str(error)) from None
