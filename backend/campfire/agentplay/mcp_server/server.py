"""The MCP server: how the tools are described to a client, and what it is allowed to send."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import CallToolResult, InputRequiredResult, ToolAnnotations
from starlette.applications import Starlette

from campfire.agentplay import text
from campfire.agentplay.mcp_server.games import McpGames
from campfire.agentplay.mcp_server.sign_in import KEYS_ONLY, HouseholdKeys, household, stranger
from campfire.agentplay.mcp_server.tools import Tools
from campfire.agentplay.mcp_server.voice_tools import HOSTING, add_say, evidence_card
from campfire.assistant.host import VoiceHost
from campfire.config import Config
from campfire.services import Services
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.moves import FREE

Toolset = Literal["all", "voice", "moves"]
Access = Literal["local", "keys", "open"]
"""Who may call: this machine's own household, any household with a key, or anybody."""

_EITHER = (
    "If a person wants to play, use `say` and none of the tools that take a `game`. "
    "Those are for playing by yourself.\n"
)
_FOR_GOOD = ("accuse", "charge", "confide", "plea", "reply")


class _StrictServer(MCPServer):
    """The SDK drops arguments that it does not know, so a misspelt `aside` would be said aloud."""

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        takes = {tool.name: tool.input_schema["properties"] for tool in await self.list_tools()}
        if name in takes and (strays := sorted(arguments.keys() - takes[name].keys())):
            raise ToolError(
                f"{name} takes no {strays[0][:40]!r}, only {', '.join(takes[name])}. "
                "No time has passed. (malformed)"
            )
        return await super().call_tool(name, arguments, context)


@asynccontextmanager
async def open_services(config: Config) -> AsyncIterator[Services]:
    """On the game server's own store. The assistant does the speaking, so no voice is loaded."""
    silent = config.model_copy(update={"voice": "off"})
    async with Services.configured(silent).running(warm=False) as services:
        yield services


def create_server(
    services: Services, toolset: Toolset = "all", access: Access = "local"
) -> MCPServer:
    # Strangers have no household to keep a spoken game for.
    by_voice, by_moves = toolset != "moves" and access != "open", toolset != "voice"
    host, keyed = VoiceHost(services), access == "keys"
    playing = Path(__file__).with_name("instructions.md").read_text(encoding="utf-8")
    server = _StrictServer(
        "campfire-mysteries",
        title="Campfire Mysteries",
        version=version("campfire-mysteries"),
        instructions="\n".join(
            [_EITHER] * (by_voice and by_moves) + [HOSTING] * by_voice + [playing] * by_moves
        ),
        log_level="WARNING",
        extensions=[evidence_card(host)] if by_voice else [],
        auth=KEYS_ONLY if keyed else None,
        token_verifier=HouseholdKeys(services.challenge.profiles) if keyed else None,
    )
    if by_voice:
        add_say(server, host)
    if by_moves:
        _add_moves(server, services, shared=access == "open")
    return server


def create_app(services: Services, toolset: Toolset, access: Access, host: str) -> Starlette:
    """Streamable HTTP."""
    # The SDK checks Host and Origin on loopback, and elsewhere neither. There, or behind a proxy,
    # we cannot know our own name, but can still refuse every web page, as the protocol requires.
    security = None if access == "local" else TransportSecuritySettings(validate_host=False)
    return create_server(services, toolset, access).streamable_http_app(
        # Before the protocol of 2026-07-28, a client can be sent a form only within a session.
        stateless_http=toolset != "voice",
        host=host,
        transport_security=security,
    )


def _add_moves(server: MCPServer, services: Services, *, shared: bool) -> None:
    """On a server that is `shared` with strangers, ids must stay private, so none is listed."""
    tools = Tools(McpGames(services, stranger if shared else household))

    def add(
        tool: Callable[..., Awaitable[str]], about: str | None = None, *, reads: bool = False
    ) -> None:
        hints = ToolAnnotations(
            read_only_hint=reads,
            destructive_hint=tool.__name__ in _FOR_GOOD,
            open_world_hint=False,
        )
        # Left to itself, the SDK would send each page twice: as text, and wrapped in an object.
        server.add_tool(tool, description=about, annotations=hints, structured_output=False)

    add(tools.start)
    if not shared:
        add(tools.games, reads=True)
    for page in (tools.dossier, tools.notebook, tools.scene):
        add(page, reads=True)
    for name, move in text.guidance().items():
        seat = f" For the {move.seat}'s seat only." if move.seat else ""
        if move.killer:
            seat = f"{seat.replace(' only', '')} For the killer: {move.killer}"
        add(getattr(tools, name), f"{move.about}{seat} {_price(name)}".strip())


def _price(name: str) -> str:
    for inquiry, points in COSTS.items():
        if inquiry == name:
            return f"Costs {points} of your points, and a tick."
    if name == "canvass":
        return ""  # It varies, so its own description gives it.
    return "Costs no tick." if name in [move.__name__.lower() for move in FREE] else "Costs a tick."
