"""What each player has read and met, so that their next game can be made of other things."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

from campfire.errors import NotFound
from campfire.games.mystery import MysteryService
from campfire.games.records import BY_PLAYER, GameRecord
from campfire.stores import Collection, Documents
from campfire_agents.scripted import written
from campfire_engine.core.recency import Recency
from campfire_engine.generator.novelty import met_in
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.script import script

LOOKED_BACK = 8
"""How many of a player's latest games are checked for turns that have not been counted."""


@dataclass(frozen=True, slots=True)
class Familiar:
    """Digests of the game's own texts, as packed `Recency`. Nothing that a player typed."""

    lines: str = ""
    parts: str = ""
    counted: dict[str, int] = field(default_factory=dict)
    """The last turn taken in, of each of the latest games."""

    @property
    def met(self) -> Recency:
        return Recency.unpacked(self.parts)

    def marking(self, case: Case) -> Case:
        """The case keeps its own copy, so that its words never depend on what is read later."""
        return replace(case, read_before=self.lines)

    def after(self, game: Game) -> "Familiar":
        lines = Recency.unpacked(self.lines).after(written.lines_used(script(game)))
        return replace(self, lines=lines.packed, parts=self.met.after(met_in(game)).packed)

    def joined(self, later: "Familiar") -> "Familiar":
        lines = Recency.unpacked(self.lines).joined(Recency.unpacked(later.lines))
        parts = self.met.joined(later.met)
        return Familiar(lines.packed, parts.packed, self.counted | later.counted)


FAMILIAR = Collection("familiar", Familiar, owner="player", merge=Familiar.joined)


class Familiarity:
    def __init__(self, documents: Documents, games: MysteryService) -> None:
        self._documents = documents
        self._games = games

    async def of(self, player: str) -> Familiar:
        """Brought up to date here, so that a move costs nothing and an abandoned game counts."""
        latest, stored = await asyncio.gather(
            self._documents.find(BY_PLAYER, player, limit=LOOKED_BACK),
            self._documents.read(FAMILIAR, player),
        )
        before = familiar = stored or Familiar()
        records = [it.record for it in reversed(latest) if it.record.status in ("playing", "over")]
        for record in records:
            if before.counted.get(record.id) != record.turn:
                familiar = await self._after(familiar, record, player)
        familiar = replace(familiar, counted={it.id: it.turn for it in records})
        if familiar != before:
            await self._documents.commit(FAMILIAR.put(player, familiar))
        return familiar

    async def _after(self, familiar: Familiar, record: GameRecord, player: str) -> Familiar:
        # It may be a game of another kind, or have been deleted meanwhile.
        with suppress(NotFound):
            game = (await self._games.load(record.id, player)).game
            return await asyncio.to_thread(familiar.after, game.seen_by(record.seat_of(player)))
        return familiar
