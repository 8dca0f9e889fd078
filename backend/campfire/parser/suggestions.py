"""Moves that a player's own words may have meant, kept with the game until they are taken up."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from campfire.parser.decision import warned_offer
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.legality import is_legal
from campfire_engine.mystery.moves import Move
from campfire_engine.mystery.view.schema.offers import Offer


@dataclass(frozen=True, slots=True)
class Suggestion:
    turn: int = 0
    moves: tuple[Move, ...] = ()

    @staticmethod
    def parse(text: str | None) -> "Suggestion":
        return _JSON.validate_json(text or "{}")

    def text(self) -> str:
        return _JSON.dump_json(self).decode()

    def offers(self, game: Game) -> list[Offer]:
        """Free moves leave it open, so a reply or a remark in between does not lose it."""
        since = game.log[self.turn + 1 :]
        if any(turn.ticks or turn.move in self.moves for turn in since):
            return []
        return [warned_offer(game, move) for move in self.moves if is_legal(game, move)]


_JSON = TypeAdapter(Suggestion)
