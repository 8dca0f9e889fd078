"""How much one visitor may ask for, and what gives way when everyone asks at once."""

import asyncio
import hmac
import math
import statistics
import time
from collections import deque
from datetime import timedelta

from cachetools import TTLCache

from campfire.clock import Clock
from campfire.config import Config
from campfire.refusals import Busy, TooFast
from campfire.stores import Counters, Documents
from campfire.telemetry import measure

COMMISSIONS = Counters("commissions")
MOST_VISITORS = 100_000


class Allowance:
    """So many in a window that begins with the first. Each instance counts for itself."""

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


class _Window:
    def __init__(self, ends: float) -> None:
        self.ends = ends
        self.spent = 0


class Limits:
    def __init__(self, config: Config, documents: Documents, clock: Clock) -> None:
        self._config = config
        self._documents = documents
        self._clock = clock
        self._requests = Allowance("requests", config.requests_per_minute, 60, clock)
        self._games = Allowance("new games", config.games_per_hour, 3600, clock)

    def request(self, visitor: str) -> None:
        if self._config.rate_limits:
            self._requests.spend(visitor)

    def new_game(self, visitor: str) -> None:
        if self._config.rate_limits:
            self._games.spend(visitor)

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


class Strain:
    """How long work has lately waited for its turn on the event loop.

    It is sampled as requests arrive, since a timer would take an idle instance's throttled CPU
    for overload. Voice is shed first, then new games, and never moves.
    """

    VOICE_SECONDS = 0.04
    GAMES_SECONDS = 0.15
    RECENT_SECONDS = 5
    FEWEST_SAMPLES = 30

    def __init__(self) -> None:
        self._samples: deque[tuple[float, float]] = deque(maxlen=200)

    def sample(self) -> None:
        queued = time.monotonic()
        asyncio.get_running_loop().call_soon(lambda: self.note(time.monotonic() - queued))

    def note(self, lag: float) -> None:
        self._samples.append((time.monotonic(), lag))

    @property
    def lag(self) -> float:
        since = time.monotonic() - self.RECENT_SECONDS
        recent = [lag for when, lag in self._samples if when > since]
        return statistics.median(recent) if len(recent) >= self.FEWEST_SAMPLES else 0.0

    def sheds_voice(self) -> bool:
        return self.lag > self.VOICE_SECONDS

    def admit_game(self) -> None:
        if self.lag > self.GAMES_SECONDS:
            measure("shed", what="game")
            raise Busy(
                "full", "Every seat at the fire is taken. Try again shortly.", retry_after=10
            )
