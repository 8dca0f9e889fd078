"""The writer: a proved case from any location, themes and twist. See docs/narrator.md."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace

from campfire_agents.commission import Commission, Progress
from campfire_agents.llm.budget import Budget
from campfire_agents.llm.circuit_breaker import CircuitBreaker
from campfire_agents.llm.models import Models
from campfire_agents.writer.adaptation import Adaptation, Checker, FormatGuide, adapt
from campfire_agents.writer.assembly import proved
from campfire_agents.writer.drafting import SHEETS, draft
from campfire_agents.writer.revision import Reviser, Unwritten
from campfire_agents.writer.teaser import tease
from campfire_engine.mystery.case import Case

__all__ = ["Unwritten", "Writer"]


class Writer:
    def __init__(self, models: Models) -> None:
        if (writer := models.role("writer")) is None:
            raise ValueError("No model is configured for the writer.")
        narrator = models.role("narrator")
        # With a breaker of its own, so that a draft that fails silences no game's storyteller.
        self._narrator = replace(narrator, breaker=CircuitBreaker()) if narrator else writer
        # Quotas and outages are by model, so the Narrator's can understudy the writer's.
        self._hands = (writer, self._narrator)
        self._config = models.config

    async def case(
        self,
        commission: Commission,
        budget: Budget,
        on_progress: Callable[[Progress], None] = lambda _: None,
    ) -> Case:
        """Raises `Unwritten`."""
        if all(model.breaker.resting for model in self._hands):
            raise Unwritten("The writer's model is not answering.")

        def report(done: int, waiting: bool) -> None:
            on_progress(Progress(done, SHEETS, waiting))

        editor = Reviser(self._hands, budget, self._config.writer_deadline, report)
        return await asyncio.to_thread(proved, await draft(commission, editor), commission)

    async def adapt(
        self, story: str, guide: FormatGuide, check: Checker, budget: Budget, seconds: float
    ) -> Adaptation:
        """Raises `Unwritten`, or `TimeoutError`."""
        editor = Reviser(self._hands, budget, self._config.writer_deadline)
        return await adapt(story, guide, check, editor, seconds)

    async def write(
        self,
        commission: Commission,
        budget: Budget,
        on_progress: Callable[[Progress], None] = lambda _: None,
    ) -> AsyncGenerator[str | Case, None]:
        """The Narrator's teaser, a sentence at a time, and then the case. Raises `Unwritten`."""
        writing = asyncio.create_task(self.case(commission, budget, on_progress))
        try:
            teaser = tease(commission, self._narrator, budget, self._config.beat_deadline)
            async with aclosing(teaser):
                async for sentence in teaser:
                    yield sentence
            yield await writing
        finally:
            writing.cancel()
            await asyncio.gather(writing, return_exceptions=True)
