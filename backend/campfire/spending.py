"""What each game, and each day, has spent on models."""

import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from datetime import date

from cachetools import TTLCache

from campfire.clock import Clock
from campfire.config import Config
from campfire.games.records import GameRecord
from campfire.stores import Counters, Documents, Unavailable
from campfire_agents.llm.budget import Budget, Spend
from campfire_agents.metrics import measure

log = logging.getLogger(__name__)

SPENDING = Counters("spending", owner="game", shards=32)
"""By game, and by day and shard for the totals to which every game adds."""


class Spending:
    def __init__(self, documents: Documents, config: Config, clock: Clock) -> None:
        self._documents = documents
        self._config = config
        self._clock = clock
        # A cap may be overshot by half a minute's play, and a turn is spared the shards.
        self._days: TTLCache[date, Counter[str]] = TTLCache(2, ttl=30)

    async def of_game(self, game_id: str) -> Spend:
        return Spend(**await self._documents.totals(SPENDING, game_id))

    async def of_day(self, day: date) -> Spend:
        if (totals := self._days.get(day)) is None:
            shards = SPENDING.every_shard(str(day))
            totals = self._days[day] = await self._documents.totals(SPENDING, *shards)
        return Spend(**totals)

    async def account(self, game: GameRecord | None) -> Budget:
        """For one piece of work, whose owner must `add` what it spent."""
        before = await self.of_game(game.id) if game else Spend()
        today = await self.of_day(self._clock().date())
        return Budget(before, today, self._config, cozy=game is not None and game.cozy)

    @asynccontextmanager
    async def budget(self, game: GameRecord | None) -> AsyncIterator[Budget]:
        """An account that is added to the totals however the work ends."""
        budget = await self.account(game)
        try:
            yield budget
        finally:
            await self.add(game, budget.spent)

    async def add_shared(self, spent: Spend) -> None:
        """Add to the day's total something that any game may share."""
        await self.add(None, spent)

    async def add(self, game: GameRecord | None, spent: Spend) -> None:
        if spent == Spend():
            return
        now, amounts = self._clock(), asdict(spent)
        measure("model_spend", **amounts)
        writes = [SPENDING.add(SPENDING.any_shard(str(now.date())), amounts)]
        if game:
            writes.append(SPENDING.add(game.id, amounts))
        try:
            await self._documents.commit(*writes)
        except Unavailable:
            log.warning("What a turn cost could not be stored.")
        if (today := self._days.get(now.date())) is not None:
            today.update(amounts)
