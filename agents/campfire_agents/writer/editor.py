"""One assignment at a time: ask for a sheet, check it, and send it back with its faults."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import BaseModel, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from campfire_agents import calls
from campfire_agents.breaker import Breaker
from campfire_agents.budget import Budget
from campfire_agents.calls import Prompt, Silence
from campfire_agents.models import Model
from campfire_agents.prompting import bullets, render

log = logging.getLogger(__name__)
Sheet = TypeVar("Sheet", bound=BaseModel)

_MOST_TOKENS = 4000
"""Three times the longest sheet, so that only a reply that has run away is cut short."""
_MOST_FAULTS = 12


class WriterSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CAMPFIRE_WRITER_", frozen=True)

    attempts: PositiveInt = 3
    """For each sheet."""
    deadline: PositiveFloat = 30.0
    """Seconds for each attempt."""


class Unwritten(Exception):
    """No case came of a commission. The message holds none of the draft, and may be shown."""


@dataclass(frozen=True, slots=True)
class Assignment(Generic[Sheet]):
    name: str
    message: str
    shape: type[Sheet]
    check: Callable[[Sheet], Iterable[str]] = lambda _: ()
    """The faults that its shape alone cannot show."""


class Editor:
    def __init__(self, hands: Sequence[Model], budget: Budget, settings: WriterSettings) -> None:
        """`hands` are the models that may write, the best first."""
        self._hands = hands
        self._budget = budget
        self._settings = settings

    async def fill(self, job: Assignment[Sheet]) -> Sheet:
        """Raises `Unwritten` once the attempts are spent."""
        message, trouble = job.message, ""
        for _ in range(self._settings.attempts):
            prompt = Prompt(f"writer_{job.name}", render("writer/house"), message, _MOST_TOKENS)
            try:
                reply = await self.reply(prompt, job.shape)
            except Silence as silence:
                if silence.reason == "capped":
                    raise Unwritten("The allowance for models has been spent.") from silence
                refused = silence.reason == "stopped"
                trouble = "would not finish it" if refused else "is not answering"
                continue
            try:
                sheet = job.shape.model_validate_json(reply)
            except ValidationError as error:
                faults = [_worded(each["loc"], each["msg"]) for each in error.errors()]
            else:
                if not (faults := list(job.check(sheet))):
                    return sheet
            log.info("The %s sheet went back with %d faults.", job.name, len(faults))
            notes = render("writer/returned", draft=reply, faults=bullets(faults[:_MOST_FAULTS]))
            message, trouble = f"{job.message}\n\n{notes}", "could not mend its draft"
        raise Unwritten(f"The writer's model {trouble}.")

    async def reply(self, prompt: Prompt, shape: type[BaseModel]) -> str:
        model, deadline = self._hand(), self._settings.deadline
        try:
            async with (
                asyncio.timeout(deadline),
                aclosing(calls.stream(model, prompt, self._budget, shape)) as deltas,
            ):
                return "".join([delta async for delta in deltas])
        except TimeoutError:
            raise calls.given_up(model, deadline) from None

    def _hand(self) -> Model:
        rested = (model for model in self._hands if not model.breaker.resting)
        # One stray error must not waste a whole draft, so a resting model is still tried.
        return next(rested, None) or replace(self._hands[0], breaker=Breaker())


def _worded(where: Sequence[int | str], fault: str) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in where)
    return f"{path.lstrip('.') or 'The reply'}: {fault.removeprefix('Value error, ')}"
