"""The two servers through which agents play, and the keys to the first."""

import asyncio
from typing import Annotated, Literal

import typer

from campfire.cli.options import Data, need
from campfire.config import Config, Misconfigured

Host = Annotated[str, typer.Option(help="There is no sign-in, so take care beyond loopback.")]
Port = Annotated[int, typer.Option(min=1, max=65535)]

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def mcp(
    http: Annotated[bool, typer.Option("--http", help="Serve Streamable HTTP at /mcp.")] = False,
    host: Annotated[str, typer.Option(help="Beyond loopback, callers need a key.")] = "127.0.0.1",
    port: Port = 8001,
    tools: Annotated[
        Literal["all", "voice", "moves"],
        typer.Option(help="To host a person by voice, or for an agent's own moves."),
    ] = "all",
    sign_in: Annotated[
        bool | None,
        typer.Option("--sign-in/--no-sign-in", help="Over HTTP, need a household's key."),
    ] = None,
    data: Data = None,
) -> None:
    """Let an assistant host or play games, over the Model Context Protocol. Uses stdio."""
    need("mcp", "pip install '.[mcp]'")
    import uvicorn

    from campfire.agentplay.mcp_server.server import (
        Access,
        create_app,
        create_server,
        open_services,
    )

    access: Access = "keys" if sign_in else "local"
    if host not in _LOOPBACK:
        access = "open" if sign_in is False else "keys"
    if http and (access, tools) == ("open", "voice"):
        raise Misconfigured("A spoken game belongs to a household, so it needs --sign-in.")

    async def serve() -> None:
        async with open_services(Config.load(data)) as services:
            if not http:
                await create_server(services, tools).run_stdio_async()
                return
            if access == "keys":
                typer.echo("Every caller needs a key. `campfire household NAME` makes one.")
            app = create_app(services, tools, access, host)
            await uvicorn.Server(uvicorn.Config(app, host, port)).serve()

    asyncio.run(serve())


def household(
    name: Annotated[str, typer.Argument(help='"home" is the one that plays with no key.')],
    data: Data = None,
) -> None:
    """Print a household's key for the MCP server. Its earlier key stops working."""
    from campfire.players.households import new_key
    from campfire.players.profiles import Profiles
    from campfire.stores.factory import open_stores
    from campfire_engine.text.grammar import slug

    if not 0 < len(slug(name)) <= 60:
        raise typer.BadParameter("Use from 1 to 60 letters and digits.", param_hint="NAME")

    async def issue() -> str:
        async with open_stores(Config.load(data)) as (documents, _):
            return await new_key(Profiles(documents), name)

    typer.echo(asyncio.run(issue()))


def openenv(
    host: Host = "127.0.0.1",
    port: Port = 8002,
    sessions: Annotated[int, typer.Option(min=1, help="How many clients may play at once.")] = 64,
    reward: Annotated[
        list[str] | None, typer.Option(metavar="NAME=AMOUNT", help="Change a reward. Repeatable.")
    ] = None,
) -> None:
    """Serve the training environment to OpenEnv clients."""
    from pydantic import TypeAdapter, ValidationError

    from campfire_engine.bots.rewards import Rewards

    changes = dict(each.partition("=")[::2] for each in reward or ())
    try:
        rewards = TypeAdapter(Rewards).validate_python(changes, extra="forbid")
    except ValidationError as error:
        names = ", ".join(Rewards.__dataclass_fields__)
        message = f"Cannot set {error.errors()[0]['loc'][0]!r}. Give a number for one of {names}."
        raise typer.BadParameter(message, param_hint="--reward") from None
    need("openenv", "in an environment of its own, pip install '.[openenv]'")
    import uvicorn

    from campfire.agentplay.openenv_server import create_app

    uvicorn.run(create_app(rewards, sessions), host=host, port=port)
