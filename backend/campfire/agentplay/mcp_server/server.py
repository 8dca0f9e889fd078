"""The tools. Each is a coroutine, so that they all run on one thread and no game needs a lock."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from campfire import content
from campfire.agentplay import text
from campfire.agentplay.deck import Deck, Role
from campfire.agentplay.mcp_server.parlour import Parlour
from campfire_engine import moves
from campfire_engine.inquiries import COSTS
from campfire_engine.traits import Difficulty

GameId = Annotated[str, Field(description="The id that start gave.")]
Suspect = Annotated[str, Field(description="A suspect's id.")]
Room = Annotated[str, Field(description="A room's id.")]
Entry = Annotated[str, Field(description="The id of a notebook entry.")]
Time = Annotated[str, Field(description='One of the listed times, such as "21:30".')]
Subject = Annotated[str, Field(description="The id of the person, room or clue asked about.")]
Aside = Annotated[bool, Field(description="Out of everyone else's hearing.")]
Confirm = Annotated[bool, Field(description="True only after this same call has warned you.")]


class Tools:
    def __init__(self, parlour: Parlour) -> None:
        self._parlour = parlour

    async def start(
        self,
        seat: Role = "suspect",
        setting: Annotated[
            str | None, Field(description=f"One of {', '.join(content.setting_ids())}.")
        ] = None,
        difficulty: Difficulty = "normal",
        seed: Annotated[int | None, Field(description="The same seed, the same case.")] = None,
    ) -> str:
        """Begin a new mystery. Gives its id, the rules, the dossier and the opening scene."""
        try:
            deck = Deck(seat, setting, difficulty)
        except ValueError as error:
            raise ToolError(str(error)) from None
        return await self._parlour.start(deck, seed)

    async def dossier(self, game: GameId) -> str:
        """Who you are, the victim, the suspects and what they think of you, rooms and times."""
        return text.dossier(self._parlour.see(game))

    async def notebook(self, game: GameId) -> str:
        """Every clue and statement so far, with the ids by which to show or cite them."""
        return text.notebook(self._parlour.see(game))

    async def scene(self, game: GameId) -> str:
        """What was just said, the clock and some moves; or the reveal, once the game is over."""
        return self._parlour.latest(game)

    async def ask(
        self,
        game: GameId,
        to: Suspect,
        topic: moves.Topic,
        subject: Subject | None = None,
        time: Time | None = None,
        aside: Aside = False,
    ) -> str:
        return self._parlour.play(game, moves.Ask(to, topic, subject, time, aside))

    async def search(self, game: GameId, room: Room) -> str:
        return self._parlour.play(game, moves.Search(room))

    async def show(
        self,
        game: GameId,
        to: Suspect,
        entry: Entry,
        against: Entry | None = None,
        aside: Aside = False,
    ) -> str:
        return self._parlour.play(game, moves.Show(to, entry, against, aside))

    async def point(self, game: GameId, suspect: Suspect) -> str:
        return self._parlour.play(game, moves.Point(suspect))

    async def listen(self, game: GameId) -> str:
        return self._parlour.play(game, moves.Listen())

    async def reply(
        self, game: GameId, stance: moves.Stance, room: Room | None = None, confirm: Confirm = False
    ) -> str:
        return self._parlour.play(game, moves.Reply(stance, room), confirm)

    async def confide(self, game: GameId, to: Suspect, confirm: Confirm = False) -> str:
        return self._parlour.play(game, moves.Confide(to), confirm)

    async def talk(self, game: GameId, to: Suspect | None = None, tone: moves.Tone = "chat") -> str:
        return self._parlour.play(game, moves.Talk(to, tone))

    async def hint(self, game: GameId) -> str:
        return self._parlour.play(game, moves.Hint())

    async def accuse(
        self, game: GameId, suspect: Suspect, cite: tuple[Entry, ...] = (), confirm: Confirm = False
    ) -> str:
        return self._parlour.play(game, moves.Accuse(suspect, cite), confirm)

    async def trace(self, game: GameId, subject: Suspect) -> str:
        return self._parlour.play(game, moves.Inquire("trace", subject))

    async def watch(self, game: GameId, subject: Room) -> str:
        return self._parlour.play(game, moves.Inquire("watch", subject))

    async def lab(self, game: GameId) -> str:
        return self._parlour.play(game, moves.Inquire("lab"))

    async def prints(self, game: GameId, subject: Entry) -> str:
        return self._parlour.play(game, moves.Inquire("prints", subject))

    async def witness(self, game: GameId, subject: Suspect, time: Time) -> str:
        return self._parlour.play(game, moves.Inquire("witness", subject, time))


def create_server(parlour: Parlour | None = None) -> MCPServer:
    server = MCPServer(
        "campfire-mysteries",
        title="Campfire Mysteries",
        version=version("campfire-mysteries"),
        instructions=Path(__file__).with_name("instructions.md").read_text(encoding="utf-8"),
        log_level="WARNING",
    )
    tools = Tools(parlour or Parlour())

    def add(tool: Callable[..., Awaitable[str]], about: str | None = None, **hints: bool) -> None:
        annotations = ToolAnnotations.model_validate(
            {"open_world_hint": False, "destructive_hint": False} | hints
        )
        server.add_tool(tool, description=about, annotations=annotations, structured_output=False)

    add(tools.start)
    for reading in (tools.dossier, tools.notebook, tools.scene):
        add(reading, read_only_hint=True)
    points = {str(inquiry): cost for inquiry, cost in COSTS.items()}
    for name, move in text.guidance().items():
        about = move.about + (f" For the {move.seat}'s seat only." if move.seat else "")
        about += f" Costs {points[name]} of your points, and a tick." if name in points else ""
        add(getattr(tools, name), about, destructive_hint=name in ("accuse", "confide"))
    return server
