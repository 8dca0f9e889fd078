"""A model's attempt at one speech or touch of narration: guarded, timed, and running ahead."""

import asyncio
import hashlib
import json
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar, runtime_checkable

from campfire_agents.guard import Guard, Ruling, fact_check
from campfire_agents.llm.budget import Budget
from campfire_agents.llm.calls import CallFailed, Prompt, given_up, stream
from campfire_agents.llm.models import Model
from campfire_agents.metrics import measure
from campfire_agents.sentence_splitter import as_they_come

log = logging.getLogger(__name__)
T = TypeVar("T")


@runtime_checkable
class LineCache(Protocol):
    """Wording that the players of one daily case share."""

    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, text: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Brief:
    prompt: Prompt
    guard: Guard

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.prompt.system}\0{self.prompt.message}".encode()).hexdigest()


class TurnDeadline:
    """One clock for a turn, so that the waits for different models cannot add up."""

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self.renew()

    def renew(self) -> None:
        self.due = asyncio.get_running_loop().time() + self.deadline


class GuardedStream:
    """It starts as soon as it is made, and must be closed."""

    def __init__(
        self,
        model: Model,
        brief: Brief,
        budget: Budget,
        cache: LineCache | None,
        on_draft: Callable[[str], None],
        *,
        check_facts: bool,
    ) -> None:
        """`on_draft` may start a sentence's audio while it is checked, but must send nothing."""
        self._on_draft, self._check_facts = on_draft, check_facts
        self.guard = brief.guard
        self.shortfall = "guard"
        """Why the written line is needed, if it turns out to be."""
        self._model, self._brief, self._budget, self._cache = model, brief, budget, cache
        self._passed: asyncio.Queue[str | None] = asyncio.Queue()
        self._last_heard = asyncio.get_running_loop().time()
        self._verifying = False
        self._task = asyncio.create_task(self._run())

    async def sentences(self, turn_deadline: TurnDeadline) -> AsyncGenerator[str, None]:
        """What passes the guard, until the model stops, fails or runs out of time."""
        while True:
            try:
                async with asyncio.timeout_at(turn_deadline.due):
                    sentence = await self._passed.get()
            except TimeoutError:
                self.shortfall = "late"
                waited = asyncio.get_running_loop().time() - self._last_heard
                # A model is not blamed for time that another, or the guard, used up.
                if waited > turn_deadline.deadline / 2 and not self._verifying:
                    given_up(self._model, waited)
                return
            if sentence is None:
                return
            yield sentence

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        try:
            if self._cache and (kept := await self._cache.get(self._brief.key)) is not None:
                for sentence in json.loads(kept):
                    self._passed.put_nowait(sentence)
                return
            if self._check_facts and not await self._waiting_for(fact_check.ready()):
                self.shortfall = "unchecked"
                return
            passed = await self._generate()
            if self._cache:
                await self._cache.put(self._brief.key, json.dumps(passed))
        except CallFailed as failure:
            self.shortfall = failure.reason
        except Exception:
            self.shortfall = "error"
            log.exception("A stream failed, and the written line will stand in for it.")
        finally:
            self._passed.put_nowait(None)

    async def _generate(self) -> list[str]:
        passed: list[str] = []
        prompt, retell = self._brief.prompt, self.guard.remit.stage.retell
        prompt = replace(prompt, system=retell(prompt.system), message=retell(prompt.message))
        deltas = stream(self._model, prompt, self._budget)
        async with aclosing(as_they_come(deltas, self._arrived)) as reply:
            async for sentence in reply:
                ruling = self.guard.hear(sentence)
                if ruling.kept:
                    ruling = await self._verify(ruling.kept)
                if ruling.kept:
                    passed.append(ruling.kept)
                    self._passed.put_nowait(ruling.kept)
                else:
                    measure("guard_refusal", reason=str(ruling.objection))
                if self.guard.enough:
                    self._model.breaker.succeeded()
                    break
        return passed

    async def _verify(self, draft: str) -> Ruling:
        self._on_draft(draft)
        if not self._check_facts:
            return Ruling(draft)
        return await self._waiting_for(self.guard.verify(draft))

    async def _waiting_for(self, check: Awaitable[T]) -> T:
        self._verifying = True
        result = await check
        self._verifying, self._last_heard = False, asyncio.get_running_loop().time()
        return result

    def _arrived(self, delta: str) -> str:
        self._last_heard = asyncio.get_running_loop().time()
        return self.guard.unquote(delta)
