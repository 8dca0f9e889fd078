"""The games that an MCP server is holding, and what each move in them returns."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from anyio import to_thread
from cachetools import TTLCache
from mcp.server.mcpserver.exceptions import ToolError

from campfire.agentplay import Deck, text
from campfire_engine import legality, rules
from campfire_engine.game import Game
from campfire_engine.moves import IllegalMove, Move
from campfire_engine.script import script
from campfire_engine.stage import INSPECTOR
from campfire_engine.view import View, offer, view

MOST_GAMES = 200
IDLE_HOURS = 12


@dataclass(frozen=True, slots=True)
class _Held:
    game: Game
    proposed: Move | None = None
    """A grave move that has been warned of, and may now be confirmed."""


class Parlour:
    def __init__(self, most: int = MOST_GAMES, clock: Callable[[], float] = time.monotonic) -> None:
        self._held: TTLCache[str, _Held] = TTLCache(most, IDLE_HOURS * 3600, clock)

    async def start(self, deck: Deck, seed: int | None) -> str:
        case = await to_thread.run_sync(deck.deal, secrets.randbits(62) if seed is None else seed)
        game = rules.begin(case, INSPECTOR if deck.seat == "inspector" else None)
        game_id = secrets.token_hex(8)
        self._held[game_id] = _Held(game)
        opening = text.observation(view(game), script(game))
        return f"Game id: {game_id}\n\n{text.rules(deck.seat)}\n\n{opening}"

    def see(self, game_id: str) -> View:
        return view(self._find(game_id).game)

    def latest(self, game_id: str) -> str:
        game = self._find(game_id).game
        return text.latest(view(game), script(game))

    def play(self, game_id: str, move: Move, confirm: bool = False) -> str:
        """A move that cannot be undone is made only when confirmed, after its warning."""
        held = self._find(game_id)
        try:
            legality.check(held.game, move)
        except IllegalMove as error:
            why = text.advice(error, view(held.game))
            raise ToolError(f"{why} No time has passed. ({error.code})") from None
        offered = offer(held.game, move)
        if offered.warning and not (confirm and held.proposed == move):
            self._held[game_id] = _Held(held.game, move)
            return (
                f"Not done yet: {offered.label}. {offered.warning} "
                "To go ahead, make the same call again with confirm set to true."
            )
        self._held[game_id] = _Held(rules.play(held.game, move))
        return self.latest(game_id)

    def _find(self, game_id: str) -> _Held:
        if (held := self._held.get(game_id)) is None:
            raise ToolError(
                "There is no game with that id. Games end with the server, and are dropped when "
                f"left for {IDLE_HOURS} hours or when it is full. Call start. (unknown_game)"
            )
        return held
