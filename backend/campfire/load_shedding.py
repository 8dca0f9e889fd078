"""Load shedding: under overload voice gives way first, then new games, and never a move."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cachetools import TTLCache

from campfire.errors import Busy
from campfire_agents.metrics import measure

# A load of 1.5 is about four fifths of one CPU, where a move's answer is still prompt.
SHEDS_VOICE = 0.8
HOLDS_GAMES = 1.5
MEMORY_SECONDS = 5.0
CROWD = 20
"""With fewer games than this in a minute, the machine is slow and shedding would not help."""
LONGEST_QUEUE_SECONDS = 20
RETRY_SECONDS = 30
_POLL_SECONDS = 0.1


class LoadShedder:
    """A load average: how many requests of games in progress have lately been queueing at once.

    By Little's law that is the seconds waited in each second. It is sampled as requests arrive,
    since a timer would take an idle instance's throttled CPU for overload.
    """

    def __init__(self, timer: Callable[[], float] = time.monotonic) -> None:
        self._timer = timer
        self._load = 0.0
        self._noted = self._calm = timer()
        self._games: TTLCache[str, None] = TTLCache(CROWD, 60, timer)
        self._queue = asyncio.Lock()

    @property
    def load(self) -> float:
        return self._load * math.exp((self._noted - self._timer()) / MEMORY_SECONDS)

    async def sample(self, game_id: str) -> None:
        """Wait behind whatever is ready to run, on behalf of a request that has just arrived."""
        self._games[game_id] = None
        if len(self._games) == CROWD:
            queued = self._timer()
            await asyncio.sleep(0)
            self.note(self._timer() - queued)

    def note(self, waited: float) -> None:
        load, now = self.load, self._timer()
        if load <= HOLDS_GAMES:
            self._calm = now
        self._load, self._noted = load + waited / MEMORY_SECONDS, now

    def sheds_voice(self) -> bool:
        return self.load > SHEDS_VOICE

    def admit_game(self) -> None:
        """Raises `Busy` once the overload has lasted, and so is no mere rush of newcomers."""
        if self.load > HOLDS_GAMES and self._timer() - self._calm > MEMORY_SECONDS:
            raise _full()

    @asynccontextmanager
    async def lull(self) -> AsyncIterator[None]:
        """Lets one newcomer at a time have a case plotted, and only while moves are not waiting."""
        latest = self._timer() + LONGEST_QUEUE_SECONDS
        async with self._queue:
            while self.load > HOLDS_GAMES:
                self.admit_game()
                if self._timer() > latest:
                    raise _full()
                await asyncio.sleep(_POLL_SECONDS)
            yield


def _full() -> Busy:
    measure("shed", what="game")
    message = "Every seat at the fire is taken. Try again shortly."
    return Busy("full", message, retry_after=RETRY_SECONDS)
