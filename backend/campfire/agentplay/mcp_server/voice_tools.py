"""The two tools with which an assistant hosts a game by ear, with their prompt and their card."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from string import Template
from typing import Annotated

from mcp.server.apps import Apps
from mcp.server.elicitation import AcceptedElicitation, DeclinedElicitation, ElicitationResult
from mcp.server.mcpserver import Context, Elicit, MCPServer, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel, Field, StringConstraints

from campfire.agentplay.mcp_server.sign_in import household
from campfire.assistant.commands import SpokenLine
from campfire.assistant.host import HostReply, VoiceHost
from campfire.moderation import LONGEST_SAID
from campfire.static_folder import STATIC
from campfire.stores import Unavailable

CARD = "ui://campfire/evidence-board.html"
HOSTING = Path(__file__).with_name("hosting.md").read_text(encoding="utf-8")
_SAY = """\
Play a murder mystery by voice. Pass on everything that the person says, word for word, and speak \
the reply to them, word for word. It is the only tool that a whole game needs.

It starts a game ("start a mystery", "a cozy one for the kids", "one on a train"), picks up their \
saved one ("carry on with the mystery"), and takes every question, search, deduction, accusation, \
reminder ("what did the cook say?"), yes, no, "go on", "stop for now" and "send it to the \
television". When a reply asks something, wait for the person to answer. You do not know who did \
it: never add a fact, a guess or a move of your own."""
_BOARD = """\
Show the spoken game's evidence as a card: who was where, the clues and the deductions. Only for a \
person who has a screen, and asks to see it. To hear it instead, they use `say`."""

Spoken = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_SAID),
    Field(description="Exactly what the person said, in their own words."),
]
Restated = Annotated[
    str,
    Field(
        max_length=LONGEST_SAID,
        description="Give this whenever they want something done: the one thing that they want, "
        "as a short plain line in the game's own names. Add nothing that they did "
        'not mean, and leave it out for chat. Like "Ask Ada where she was at nine", "Ask Ada about '
        'the rope", "Ask Ada what Tom had against the victim", "Search the kitchen", "Confront Ada '
        'with the letter", "Ada is lying about nine, because of the stopped clock", "It was Tom in '
        'the cloak, not Ada", "I was in the hall", "Admit it", '
        '"Get rid of the glove", "Explain it", "Remind me what Ada said", "yes", '
        '"no", "stop for now" or "carry on with the mystery".',
    ),
]


class Consent(BaseModel):
    accuse: bool = Field(True, title="Yes, accuse")


def add_say(server: MCPServer, host: VoiceHost) -> None:
    async def hear(words: str, plainly: str, ctx: Context) -> HostReply:
        with _as_tool_error():
            # A call is sent again with the answer to its form, and its words must count only once.
            if ctx.input_responses:
                return await host.last_reply(household())
            line = SpokenLine(words, plainly.strip())
            return await host.hear(household(), line, forms=_has_forms(ctx))

    async def confirm(reply: Annotated[HostReply, Resolve(hear)]) -> Elicit[Consent] | None:
        return Elicit(reply.words, Consent) if reply.needs_form else None

    async def say(
        words: Spoken,
        reply: Annotated[HostReply, Resolve(hear)],
        answer: Annotated[ElicitationResult[Consent], Resolve(confirm)],
        plainly: Restated = "",
    ) -> str:
        if not reply.needs_form:
            return reply.words
        with _as_tool_error():
            return (await host.settle(household(), _consent(answer))).words

    @server.prompt(name="host", title="Host a mystery by voice")
    def hosting() -> str:
        """How to host a whole murder mystery for somebody who is only listening."""
        return HOSTING

    hints = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
    server.add_tool(
        say, title="Play by voice", description=_SAY, annotations=hints, structured_output=False
    )


def evidence_card(host: VoiceHost) -> Apps:
    apps = Apps()

    @apps.tool(
        resource_uri=CARD,
        title="Show the evidence board",
        description=_BOARD,
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
    async def evidence_board() -> CallToolResult:
        with _as_tool_error():
            shown = await host.board(household())
        if shown is None:
            raise ToolError("No mystery has been started. Pass “start a mystery” to say.")
        words = TextContent(type="text", text=shown.summary)
        return CallToolResult(content=[words], structured_content=asdict(shown))

    apps.add_html_resource(CARD, card_document(), name="evidence-board", title="Evidence board")
    return apps


def card_document() -> str:
    """One document, since a host lets a card load nothing."""
    names = "evidence/card.css", "shared/dom.js", "evidence/card.js"
    css, dom, script = ((STATIC / name).read_text("utf-8") for name in names)
    page = Template(Path(__file__).with_name("card.html").read_text("utf-8"))
    return page.substitute(css=css, js=re.sub(r"(?m)^import .*dom\.js.;$", lambda _: dom, script))


def _has_forms(ctx: Context) -> bool:
    wanted = ctx.client_capabilities.elicitation if ctx.client_capabilities else None
    return wanted is not None and (wanted.form is not None or wanted.url is None)


def _consent(answer: ElicitationResult[Consent]) -> bool | None:
    if isinstance(answer, AcceptedElicitation):
        return answer.data.accuse
    return False if isinstance(answer, DeclinedElicitation) else None


@contextmanager
def _as_tool_error() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise ToolError(f"{error} The game is kept, so try again in a moment.") from None
