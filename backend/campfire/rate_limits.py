"""How much one visitor may ask for."""

import hmac
import math
from dataclasses import dataclass
from datetime import timedelta

from cachetools import TTLCache

from campfire.clock import Clock
from campfire.config import Config
from campfire.errors import TooFast
from campfire.stores import Counters, Documents

COMMISSIONS = Counters("commissions", owner="nobody")
MOST_VISITORS = 100_000
JOININGS_PER_HOUR = 60
"""Enough for an office behind one address to fill a board."""


@dataclass(slots=True)
class _Window:
    ends: float
    spent: int = 0


class Allowance:
    """So many in a window that begins with the first. Each instance counts for itself.

    The `limits` package scans every visitor a hundred times a second: with 20,000 of them a
    request costs it 1 ms of CPU, against 0.05 ms here. It also puts no bound on their number.
    """

    def __init__(self, what: str, most: int, seconds: int, clock: Clock) -> None:
        self._what = what
        self._most = most
        self._seconds = seconds
        self._clock = clock
        self._windows: TTLCache[str, _Window] = TTLCache(MOST_VISITORS, seconds, self._now)

    def _now(self) -> float:
        return self._clock().timestamp()

    def spend(self, visitor: str) -> None:
        if (window := self._windows.get(visitor)) is None:
            window = self._windows[visitor] = _Window(self._now() + self._seconds)
        window.spent += 1
        if window.spent > self._most:
            wait = math.ceil(window.ends - self._now())
            message = f"Too many {self._what}. Try again in {wait} seconds."
            raise TooFast("too_fast", message, retry_after=wait)


class Limits:
    def __init__(self, config: Config, documents: Documents, clock: Clock) -> None:
        self._config = config
        self._documents = documents
        self._clock = clock
        self._requests = Allowance("requests", config.requests_per_minute, 60, clock)
        self._games = Allowance("new games", config.games_per_hour, 3600, clock)
        self._boards = Allowance("changes to boards", JOININGS_PER_HOUR, 3600, clock)

    def request(self, visitor: str) -> None:
        if self._config.rate_limits:
            self._requests.spend(visitor)

    def new_game(self, visitor: str) -> None:
        if self._config.rate_limits:
            self._games.spend(visitor)

    def joining(self, visitor: str) -> None:
        if self._config.rate_limits:
            self._boards.spend(visitor)

    async def commission(self, visitor: str) -> None:
        """These cost money, so they are counted in the store, across every instance."""
        if not self._config.rate_limits:
            return
        now, most = self._clock(), self._config.written_per_day
        id = hmac.new(self._config.key, f"{now.date()} {visitor}".encode(), "sha256").hexdigest()
        # Added before it is read, so that requests sent together cannot all slip under the limit.
        await self._documents.commit(
            COMMISSIONS.add(id, {"cases": 1}, expires=now + timedelta(days=1))
        )
        if (await self._documents.totals(COMMISSIONS, id))["cases"] > most:
            midnight = (now + timedelta(days=1)).replace(hour=0, minute=0, second=0)
            raise TooFast(
                "written_out",
                f"The Narrator writes {most} new mysteries a day for each visitor. "
                "The ready settings have no such limit.",
                retry_after=math.ceil((midnight - now).total_seconds()),
            )
