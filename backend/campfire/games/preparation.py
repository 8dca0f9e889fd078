"""A game whose case a model is still writing. The Narrator's teaser plays meanwhile."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Protocol

from campfire.games.claims import Claim
from campfire.games.dealing import Dealer
from campfire.games.records import Commission
from campfire.games.spending import Spending
from campfire.games.table import Table
from campfire.refusals import Refusal
from campfire.stores import Conflict, Unavailable
from campfire.telemetry import measure
from campfire_agents.budget import Budget
from campfire_agents.spoken import NARRATOR, Sentence
from campfire_engine.case import Case

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 180
APOLOGY = "The Narrator could not make a fair mystery of that. Try one of the ready settings."


class Writer(Protocol):
    def write(self, commission: Commission, budget: Budget) -> AsyncGenerator[str | Case, None]:
        """The teaser's sentences, and then a proved case. To give up, end without one."""


class Preparation:
    def __init__(self, table: Table, dealer: Dealer, spending: Spending, writer: Writer | None):
        self.writer = writer
        self._table = table
        self._dealer = dealer
        self._spending = spending

    async def prepare(self, claim: Claim) -> None:
        """Ends with the game playing or failed, in the same commit that completes the teaser."""
        sitting = claim.sitting
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                case = await self._write(claim)
                case = case and await self._dealer.seated(case, sitting.record.seat)
            if case:
                await self._table.begin(sitting, case, [claim.write(claim.completed())])
        except (Conflict, Unavailable):
            raise
        except (TimeoutError, Refusal):
            case = None
        except Exception:
            log.exception("The writer broke down.")
            case = None
        measure("case_written", outcome="written" if case else "failed")
        if case is None:
            await self._table.fail(sitting, APOLOGY, [claim.write(claim.completed())])

    async def _write(self, claim: Claim) -> Case | None:
        record, cases = claim.sitting.record, list[Case]()
        # After a lapsed claim the case is written afresh, but nobody wants a second teaser.
        teased = bool(claim.performance.sentences)

        async def teaser(work: AsyncGenerator[str | Case, None]) -> AsyncGenerator[Sentence, None]:
            async with aclosing(work):
                async for piece in work:
                    if isinstance(piece, Case):
                        cases.append(piece)
                    elif not teased:
                        yield Sentence(0, NARRATOR, piece, "calm")

        if self.writer and record.commission:
            async with self._spending.budget(record) as budget:
                await claim.record(teaser(self.writer.write(record.commission, budget)))
        return cases[-1] if cases else None
