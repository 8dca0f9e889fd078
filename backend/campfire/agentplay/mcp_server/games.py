"""The games that are played over MCP, and what each move in them returns."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from anyio import to_thread
from mcp.server.mcpserver.exceptions import ToolError

from campfire.agentplay import text
from campfire.agentplay.seeded_cases import SeededCases
from campfire.errors import NotFound, Refusal
from campfire.games.jottings import Jottings
from campfire.games.mystery import LoadedMystery
from campfire.games.records import GameRecord
from campfire.services import Services
from campfire.stores import Unavailable
from campfire_engine.mystery import legality
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import IllegalMove, Move, Talk
from campfire_engine.mystery.script import script
from campfire_engine.mystery.view import View, offer, view


class McpGames:
    def __init__(self, services: Services, caller: Callable[[], str]) -> None:
        """`caller` gives the player whose games the present request may reach."""
        self._services = services
        self._caller = caller
        # A client may send several moves at once, and each must follow the last.
        self._moving = asyncio.Lock()

    async def start(self, seeded_cases: SeededCases, seed: int | None) -> str:
        case = await to_thread.run_sync(
            seeded_cases.deal, secrets.randbits(62) if seed is None else seed
        )
        with _as_tool_errors():
            loaded = await self._services.games.open(
                self._caller(), case, seat=seeded_cases.seat_id
            )
        game = loaded.game
        opening = text.observation(view(game, game.seat), script(game), _as_call)
        rules = game.case.stage.retell(text.rules(seeded_cases.seat))
        return f"Game id: {loaded.id}\n\n{rules}\n\n{opening}"

    async def listing(self) -> str:
        with _as_tool_errors():
            games = await self._services.games.games_of(self._caller())
        return "\n".join(map(_listed, games)) or "There are no games yet. Call start."

    async def see(self, game_id: str) -> View:
        game = (await self._find(game_id)).game
        return view(game, game.seat)

    async def latest(self, game_id: str) -> str:
        return _latest((await self._find(game_id)).game)

    async def play(self, game_id: str, move: Move) -> str:
        async with self._moving:
            return await self._play(await self._find(game_id), move)

    async def propose(self, game_id: str, move: Move, confirm: bool) -> str:
        """A move that cannot be undone is made only when confirmed, after its warning."""
        async with self._moving:
            loaded = await self._find(game_id)
            _check(loaded.game, move)
            offered, proposal = offer(loaded.game, move), f"{loaded.game.turn} {move!r}"
            jottings = Jottings(self._services.documents, loaded.record, self._caller())
            with _as_tool_errors():
                warned = (await jottings.get("proposal")).get("proposal")
                if not offered.warning or (confirm and warned == proposal):
                    return await self._play(loaded, move)
                await jottings.put("proposal", proposal)
        return (
            f"Not done yet: {offered.label}. {offered.warning} "
            "To go ahead, make the same call again with confirm set to true."
        )

    async def draw_out(self, game_id: str, to: str | None, about: str) -> str:
        """Ask a suspect something personal. Their past is open to anybody."""
        game = (await self._find(game_id)).game
        if to is None:
            raise _refusal("missing_suspect", "Say whom you are asking, with `to`.")
        _check(game, Talk(to))
        stage = game.case.stage
        people = {"me": game.seat} | {who: who for who in game.suspects if who != to}
        subjects = {"want": "want"} | {
            name: who for name, who in people.items() if stage.tie(to, who)
        }
        subjects |= {question: question for question in stage.person[to].past}
        if about not in subjects:
            choices = json.dumps(list(subjects), ensure_ascii=False)
            raise _refusal("unknown_subject", f"{stage.called(to)} will talk about {choices}.")
        return await self.play(game_id, Talk(to, "past", subjects[about]))

    async def _find(self, game_id: str) -> LoadedMystery:
        with _as_tool_errors():
            return await self._services.games.load(game_id, self._caller())

    async def _play(self, loaded: LoadedMystery, move: Move) -> str:
        _check(loaded.game, move)
        with _as_tool_errors():
            played = await self._services.games.play(
                loaded.id, self._caller(), loaded.game.turn, move
            )
        return _latest(played.game)


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    try:
        yield
    except NotFound:
        raise ToolError("There is no game with that id. Call start. (unknown_game)") from None
    except Refusal as refusal:
        raise ToolError(f"{refusal} ({refusal.code})") from None
    except Unavailable as error:
        raise ToolError(f"{error} Call scene to see where the game stands. (unavailable)") from None


def _listed(game: GameRecord) -> str:
    state = "over" if game.status == "over" else f"at turn {game.turn}"
    return f"- [{game.id}] {game.title}, begun {game.started:%Y-%m-%d %H:%M} UTC, {state}"


def _latest(game: Game) -> str:
    return text.latest(view(game, game.seat), script(game), _as_call)


def _check(game: Game, move: Move) -> None:
    try:
        legality.check(game, move)
    except IllegalMove as error:
        raise _refusal(error.code, text.advice(error, view(game, game.seat))) from None


def _refusal(code: str, why: str) -> ToolError:
    return ToolError(f"{why} No time has passed. ({code})")


def _as_call(move: Move) -> str:
    """The tool that makes the move, and its arguments besides the game."""
    arguments = text.move_fields(move)
    tool = arguments.pop("inquiry", move.kind)
    return f"{tool} {json.dumps(arguments, ensure_ascii=False)}"
