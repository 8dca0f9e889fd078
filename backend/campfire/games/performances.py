"""Gets each turn its words, exactly once, whichever instances are listening."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from datetime import timedelta

from campfire.games.claims import LEASE, POLL_SECONDS, Claim, Claims
from campfire.games.preparation import Preparation
from campfire.games.records import TEASER, Performance
from campfire.games.sitting import Sitting
from campfire.games.spending import Spending
from campfire.games.table import Table
from campfire.stores import Conflict, Unavailable
from campfire.telemetry import measure
from campfire_agents import written
from campfire_agents.budget import Budget
from campfire_agents.narrator import Narrator
from campfire_agents.spoken import Sentence, Transcript
from campfire_engine.intents import Plans
from campfire_engine.script import script

log = logging.getLogger(__name__)

PERFORMING_SECONDS = 60
PLANNING = timedelta(seconds=7)
"""After this, temperament chooses instead."""


class Performances:
    def __init__(
        self,
        table: Table,
        claims: Claims,
        narrator: Narrator,
        preparation: Preparation,
        spending: Spending,
        *,
        live: bool,
    ) -> None:
        """`live` is whether the Narrator has a model."""
        self._table = table
        self._claims = claims
        self._narrator = narrator
        self._preparation = preparation
        self._spending = spending
        self._live = live

    async def follow(
        self, sitting: Sitting, turn: int, start: int = 0
    ) -> AsyncGenerator[Sentence | None, None]:
        """A turn's sentences from `start` to its end, each of them already in the store.

        If plans are still being made after the last of them, a `None` says that it was the last.
        """
        told = False
        while True:
            held = self._claims.held(sitting, turn)
            if held and not sitting.is_at(turn):
                # The move that ended this turn went to another instance.
                self._claims.drop(sitting, turn)
            changed = held.changed if held else None
            try:
                performance = held.performance if held else await self._advance(sitting, turn)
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
            elif not self._claims.held(sitting, turn):
                await asyncio.sleep(POLL_SECONDS)

    async def sentence(self, sitting: Sitting, turn: int, index: int) -> Sentence | None:
        """One that has been performed. Asking never makes a performance happen."""
        performance = sitting.performances.get(turn)
        if performance is None:
            claim = self._claims.held(sitting, turn) or await self._claims.look(sitting, turn)
            performance = claim.performance
        return performance.sentences[index] if index < len(performance.sentences) else None

    def cut_in(self, sitting: Sitting) -> None:
        """A move has been made, so stop working on the turn before it."""
        self._claims.drop(sitting, sitting.game.turn - 1)

    async def _advance(self, sitting: Sitting, turn: int) -> Performance:
        """See that somebody is performing the turn, or has. Returns what there is so far."""
        if turn in sitting.performances:
            return sitting.performances[turn]
        claim = await self._claims.look(sitting, turn)
        if turn in sitting.performances:
            return sitting.performances[turn]
        current = sitting.is_at(turn)
        untouched = claim.performance == Performance()
        if current and self._claims.is_live(claim.performance):
            pass
        elif turn == TEASER:
            await self._claims.take(claim, self._preparation.prepare)
        elif current and untouched and self._live:
            await self._claims.take(claim, self._perform)
        elif current and untouched:
            # Written lines come all at once, so they need no claim: the first to store them wins.
            async with aclosing(self._narrator.perform(sitting.id, turn)) as sentences:
                await claim.save(claim.completed(*[each async for each in sentences]))
        else:
            if current:
                measure("fallback", reason="lapsed")
            await claim.save(claim.completed(*_rest(claim)))
        return claim.performance

    async def _perform(self, claim: Claim) -> None:
        sitting, turn = claim.sitting, claim.turn
        await self._table.recall(sitting, range(turn))
        earlier = [sitting.performances.get(n, Performance()).sentences for n in range(turn)]
        shared = sitting.record.daily is not None
        async with self._spending.budget(sitting.record) as budget:
            sentences = self._narrator.perform(
                sitting.id, turn, transcript=earlier, budget=budget, shared=shared
            )
            try:
                async with asyncio.timeout(PERFORMING_SECONDS):
                    await claim.record(sentences)
                plans = await self._plan(claim, [*earlier, claim.performance.sentences], budget)
                performance = replace(claim.completed(), plans=plans)
            except (Conflict, Unavailable):
                raise
            except Exception:
                log.exception("The Narrator broke down.")
                measure("fallback", reason="broke_down")
                performance = claim.completed(*_rest(claim))
        await claim.save(performance)

    async def _plan(self, claim: Claim, transcript: Transcript, budget: Budget) -> Plans | None:
        """Made before the stream ends, since an instance with no request may be given no CPU."""
        sitting = claim.sitting
        if sitting.record.daily or sitting.game.over or await self._table.plans(sitting):
            return None
        await claim.save(replace(claim.extended(lease=PLANNING + LEASE), told=True))
        with suppress(TimeoutError):
            async with asyncio.timeout(PLANNING.total_seconds()):
                return await self._narrator.plan(sitting.id, transcript=transcript, budget=budget)
        return None


def _rest(claim: Claim) -> Sequence[Sentence]:
    if claim.performance.told:
        return ()
    return written.finish(script(claim.sitting.game), claim.turn, claim.performance.sentences)
