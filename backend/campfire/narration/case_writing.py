"""A game whose case a model is still writing. The Narrator's teaser plays meanwhile."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Protocol

from campfire.errors import Refusal
from campfire.games.case_provider import CaseProvider
from campfire.games.mystery import MysteryService
from campfire.games.records import Commission
from campfire.narration.leases import Lease
from campfire.spending import Spending
from campfire.stores import Conflict, Unavailable
from campfire_agents.commission import Progress
from campfire_agents.llm.budget import Budget
from campfire_agents.metrics import measure
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_agents.writer import Unwritten
from campfire_engine.mystery.case import Case

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 300
"""A free key writes more slowly, and may have to wait a minute for its quota."""
_OFFER = "Try one of the ready settings."


class CaseWriter(Protocol):
    def write(
        self, commission: Commission, budget: Budget, on_progress: Callable[[Progress], None]
    ) -> AsyncGenerator[str | Case, None]:
        """The teaser's sentences, and then a proved case. Raises `Unwritten` to say why not."""


class CaseWriting:
    def __init__(
        self,
        games: MysteryService,
        case_provider: CaseProvider,
        spending: Spending,
        writer: CaseWriter | None,
    ):
        self.writer = writer
        self._games = games
        self._case_provider = case_provider
        self._spending = spending

    async def prepare(self, lease: Lease) -> None:
        """Ends with the game playing or failed, in the same commit that completes the teaser."""
        loaded, why = lease.loaded, "The case could not be written."
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                case = await self._write(lease)
                case = case and await self._case_provider.seated(case, loaded.record.seat)
            if case:
                await self._games.begin(loaded, case, [lease.write(lease.completed())])
        except (Conflict, Unavailable):
            raise
        except Unwritten as reason:
            log.warning("A commission was given up. %s", reason)
            case, why = None, str(reason)
        except TimeoutError:
            case, why = None, "The writer's model took too long."
        except Refusal:
            case = None
        except Exception:
            log.exception("The writer broke down.")
            case = None
        measure("case_written", outcome="written" if case else "failed")
        if case is None:
            await self._games.fail(loaded, f"{why} {_OFFER}", [lease.write(lease.completed())])

    async def _write(self, lease: Lease) -> Case | None:
        record, cases = lease.loaded.record, list[Case]()
        # After a lapsed claim the case is written afresh, but nobody wants a second teaser.
        teased = bool(lease.performance.sentences)

        async def teaser(work: AsyncGenerator[str | Case, None]) -> AsyncGenerator[Sentence, None]:
            async with aclosing(work):
                async for piece in work:
                    if isinstance(piece, Case):
                        cases.append(piece)
                    elif not teased:
                        yield Sentence(0, NARRATOR, piece, "calm")

        def report(progress: Progress) -> None:
            lease.progress = progress

        if self.writer and record.commission:
            async with self._spending.budget(record) as budget:
                await lease.record(teaser(self.writer.write(record.commission, budget, report)))
        return cases[-1] if cases else None
