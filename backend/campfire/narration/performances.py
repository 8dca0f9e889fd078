"""Gets each turn its words, exactly once, whichever instances are listening."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from campfire.games.cache import AnyLoaded
from campfire.games.records import TEASER, Performance
from campfire.games.service import AnyService
from campfire.narration.leases import LEASE, POLL_SECONDS, Lease, Leases, Work
from campfire.narration.storytelling import Storyteller, WrittenLines
from campfire.spending import Spending
from campfire.stores import Conflict, Unavailable
from campfire_agents.llm.budget import Budget
from campfire_agents.metrics import measure
from campfire_agents.transcript import Sentence, Transcript
from campfire_engine.core.log import AnyGame

log = logging.getLogger(__name__)

PERFORMING_SECONDS = 60
PLANNING = timedelta(seconds=7)
"""After this, the rules' own policy chooses instead."""


class Performances:
    def __init__(
        self,
        games: AnyService,
        leases: Leases,
        storyteller: Storyteller | None,
        written: Callable[[], WrittenLines],
        prepare: Work | None,
        spending: Spending,
    ) -> None:
        """There is no `storyteller` without a model. `prepare` performs a commission's teaser."""
        self.on_draft: list[Callable[[AnyLoaded, int, Sentence, bool], None]] = []
        """Told of a turn's sentence before it is stored, and whether it would be the first."""
        self._games = games
        self._leases = leases
        self._storyteller = storyteller
        self._written = written
        self._prepare = prepare
        self._spending = spending

    async def follow(
        self, loaded: AnyLoaded, turn: int, start: int = 0
    ) -> AsyncGenerator[Sentence | None, None]:
        """A turn's sentences from `start` to its end, each of them already in the store.

        If plans are still being made after the last of them, a `None` says that it was the last.
        """
        told = False
        while True:
            held = self._leases.held(loaded, turn)
            if held and not loaded.is_at(turn):
                # The move that ended this turn went to another instance.
                self._leases.drop(loaded, turn)
            changed = held.changed if held else None
            try:
                performance = held.performance if held else await self._advance(loaded, turn)
            except Conflict:
                continue
            for sentence in performance.sentences[start:]:
                start += 1
                yield sentence
            if performance.complete:
                return
            if performance.told and not told:
                told = True
                yield None
            if changed:
                await changed.wait()
            elif not self._leases.held(loaded, turn):
                await asyncio.sleep(POLL_SECONDS)

    async def so_far(self, loaded: AnyLoaded, turn: int) -> Sequence[Sentence]:
        """What has been performed. Asking never makes a performance happen."""
        performance = loaded.performances.get(turn)
        if performance is None:
            lease = self._leases.held(loaded, turn) or await self._leases.look(loaded, turn)
            performance = lease.performance
        return performance.sentences

    def may_wait(self, loaded: AnyLoaded) -> bool:
        """Whether a model may have to be waited for."""
        return self._storyteller is not None or loaded.record.commissioned

    def cut_in(self, loaded: AnyLoaded) -> None:
        """A move has been made, so stop working on the turn before it."""
        self._leases.drop(loaded, loaded.game.turn - 1)

    async def transcript(self, loaded: AnyLoaded, turn: int) -> Transcript:
        """Of the turns before this one."""
        await self._games.recall(loaded, range(turn))
        return [loaded.performances.get(n, Performance()).sentences for n in range(turn)]

    async def wants_plans(self, loaded: AnyLoaded, game: AnyGame) -> bool:
        """A plan stands for a round. The daily has none, so that it is the same for everybody."""
        return not (loaded.record.shared or game.over or await self._games.plans(loaded.id, game))

    async def keep(
        self, loaded: AnyLoaded, game: AnyGame, told: Sequence[Sentence], plans: object
    ) -> None:
        """Store the latest turn's words, from a caller who ran the Narrator themselves."""
        lease = await self._leases.look(loaded, game.turn)
        await self._complete(lease, game, lease.completed(*told), plans)

    async def _advance(self, loaded: AnyLoaded, turn: int) -> Performance:
        """See that somebody is performing the turn, or has. Returns what there is so far."""
        if turn in loaded.performances:
            return loaded.performances[turn]
        lease = await self._leases.look(loaded, turn)
        if turn in loaded.performances:
            return loaded.performances[turn]
        current, untouched = loaded.is_at(turn), lease.performance == Performance()
        if current and self._leases.is_live(lease.performance):
            pass
        elif turn == TEASER:
            assert self._prepare, "This type of game is never commissioned."
            await self._leases.take(lease, self._prepare)
        elif current and untouched and self._storyteller:
            await self._leases.take(lease, partial(self._perform, self._storyteller, loaded.game))
        else:
            if current and not untouched:
                measure("fallback", reason="lapsed")
            # Written lines come all at once, so they need no lease: the first to store them wins.
            await lease.save(self._finished(lease))
        return lease.performance

    async def _perform(self, storyteller: Storyteller, game: AnyGame, lease: Lease) -> None:
        loaded, turn, record = lease.loaded, lease.turn, lease.loaded.record
        said = await self.transcript(loaded, turn)

        def drafted(sentence: Sentence, opening: bool) -> None:
            for listener in self.on_draft:
                listener(loaded, turn, sentence, opening)

        async with self._spending.budget(record) as budget:
            words = storyteller.perform(
                game, transcript=said, budget=budget, shared=record.shared, on_draft=drafted
            )
            try:
                async with asyncio.timeout(PERFORMING_SECONDS):
                    await lease.record(words)
                said = [*said, lease.performance.sentences]
                plans = await self._plan(storyteller, game, lease, said, budget)
                performance = lease.completed()
            except (Conflict, Unavailable):
                raise
            except Exception:
                log.exception("The Narrator broke down.")
                measure("fallback", reason="broke_down")
                performance, plans = self._finished(lease), None
        await self._complete(lease, game, performance, plans)

    async def _complete(
        self, lease: Lease, game: AnyGame, performance: Performance, plans: object
    ) -> None:
        also = [self._games.planned(lease.loaded.id, game, plans)] if plans else []
        await lease.save(performance, *also)

    async def _plan(
        self,
        storyteller: Storyteller,
        game: AnyGame,
        lease: Lease,
        transcript: Transcript,
        budget: Budget,
    ) -> object:
        """Made before the stream ends, since an instance with no request may be given no CPU."""
        if not await self.wants_plans(lease.loaded, game):
            return None
        await lease.save(replace(lease.extended(lasting=PLANNING + LEASE), told=True))
        with suppress(TimeoutError):
            async with asyncio.timeout(PLANNING.total_seconds()):
                return await storyteller.plan(game, transcript=transcript, budget=budget)
        return None

    def _finished(self, lease: Lease) -> Performance:
        if lease.performance.told:
            return lease.completed()
        written, said = lease.loaded.memo(self._written), lease.performance.sentences
        return lease.completed(*written.rest(lease.loaded.game, lease.turn, said))
