"""The expiring right to make one turn's words.

Every save is conditional on the one before, so a holder that was passed over finds out, and can
add nothing more. One that dies is simply not heard from, and its lease lapses.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import replace
from datetime import timedelta

from campfire.clock import Clock
from campfire.games.cache import AnyLoaded
from campfire.games.records import PERFORMANCES, Performance, part_id
from campfire.stores import Conflict, Documents, Stored, Unavailable, Write
from campfire_agents.commission import Progress
from campfire_agents.metrics import measure
from campfire_agents.transcript import Sentence

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
RENEW_SECONDS = 2.0
POLL_SECONDS = 0.15
"""How often a stream looks at the store while another instance is performing."""


class Lease:
    def __init__(
        self,
        documents: Documents,
        clock: Clock,
        loaded: AnyLoaded,
        turn: int,
        stored: Stored[Performance] | None,
    ) -> None:
        self.loaded = loaded
        self.turn = turn
        self.performance = stored.record if stored else Performance()
        """As last stored."""
        self.changed = asyncio.Event()
        """Set, and replaced, whenever there is more to read."""
        self.progress: Progress | None = None
        """Stored with the next renewal."""
        self._documents = documents
        self._clock = clock
        self._version = stored.version if stored else None
        self._asked = clock()

    def extended(self, *sentences: Sentence, lasting: timedelta = LEASE) -> Performance:
        """The performance so far, with more sentences and a fresh lease."""
        now, before = self._clock(), self.performance
        first = sentences and not before.sentences
        return replace(
            before,
            sentences=(*before.sentences, *sentences),
            claimed_until=now + lasting,
            waited=(now - self._asked).total_seconds() if first else before.waited,
            progress=self.progress,
        )

    def completed(self, *sentences: Sentence) -> Performance:
        return replace(self.extended(*sentences), claimed_until=None)

    def write(self, performance: Performance) -> Write:
        id = part_id(self.loaded.id, self.turn)
        return PERFORMANCES.save(id, performance, over=self._version)

    async def save(self, performance: Performance, *also: Write) -> None:
        """Raises `Conflict` if somebody else has written since this lease last did."""
        self._version, *_ = await self._documents.commit(self.write(performance), *also)
        if performance.sentences and not self.performance.sentences:
            measure("first_sentence", ms=round(performance.waited * 1000))
        self.performance = performance
        if performance.complete:
            self.loaded.performances[self.turn] = performance
        self.announce()

    def announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    async def record(self, source: AsyncGenerator[Sentence, None]) -> None:
        """Store sentences as they come, without holding up their source, and keep the lease."""
        unsaved: list[Sentence] = []
        arrived = asyncio.Event()

        async def drain() -> None:
            try:
                async with aclosing(source):
                    async for sentence in source:
                        unsaved.append(sentence)
                        arrived.set()
            finally:
                arrived.set()

        draining = asyncio.create_task(drain())
        try:
            while unsaved or not draining.done():
                with suppress(TimeoutError):
                    await asyncio.wait_for(arrived.wait(), RENEW_SECONDS)
                arrived.clear()
                if unsaved or not draining.done():
                    batch, unsaved[:] = tuple(unsaved), ()
                    await self.save(self.extended(*batch))
            draining.result()
        finally:
            draining.cancel()
            await asyncio.gather(draining, return_exceptions=True)


Work = Callable[[Lease], Coroutine[None, None, None]]


class Leases:
    """The leases that this process holds.

    The work goes on if its listener drops for a moment, so a reload loses nothing. If the process
    stops or is starved, the lease runs out and any other takes over.
    """

    def __init__(self, documents: Documents, clock: Clock) -> None:
        self._documents = documents
        self._clock = clock
        self._held: dict[tuple[str, int], tuple[Lease, asyncio.Task[None]]] = {}

    def held(self, loaded: AnyLoaded, turn: int) -> Lease | None:
        held = self._held.get((loaded.id, turn))
        return held[0] if held else None

    async def look(self, loaded: AnyLoaded, turn: int) -> Lease:
        """The turn's performance as the store has it. Saving to it takes the lease."""
        stored = await self._documents.get(PERFORMANCES, part_id(loaded.id, turn))
        if stored and stored.record.complete:
            loaded.performances[turn] = stored.record
        return Lease(self._documents, self._clock, loaded, turn, stored)

    def is_live(self, performance: Performance) -> bool:
        return performance.claimed_until is not None and performance.claimed_until > self._clock()

    async def take(self, lease: Lease, work: Work) -> None:
        # The page reopens its stream at every move. One that was closed between storing the lease
        # and starting the work would leave the turn silent until the lease ran out.
        await asyncio.shield(self._take(lease, work))

    async def _take(self, lease: Lease, work: Work) -> None:
        await lease.save(lease.extended())
        key = lease.loaded.id, lease.turn

        def release(task: asyncio.Task[None]) -> None:
            if self.held(lease.loaded, lease.turn) is lease:
                del self._held[key]
            lease.announce()
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, Conflict | Unavailable):
                log.error("A performance broke off.", exc_info=error)

        task = asyncio.create_task(work(lease))
        task.add_done_callback(release)
        self._held[key] = lease, task

    def drop(self, loaded: AnyLoaded, turn: int) -> None:
        # Once only, or a second cancellation would interrupt its tidying up.
        if (held := self._held.get((loaded.id, turn))) and not held[1].cancelling():
            held[1].cancel()

    async def close(self) -> None:
        tasks = [task for _, task in self._held.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
