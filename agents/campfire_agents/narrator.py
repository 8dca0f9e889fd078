"""The Narrator: loads a mystery from the store, and runs its performance turn by turn."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Protocol, get_args

from google.adk.agents import BaseAgent, InvocationContext
from google.adk.events import Event

from campfire_agents import stock, written
from campfire_agents.adk import event_for, run_alone, sentence_in
from campfire_agents.budget import Budget
from campfire_agents.models import Models
from campfire_agents.spoken import NARRATOR, Sentence, Transcript
from campfire_engine.game import Game
from campfire_engine.intents import Plans
from campfire_engine.script import script
from campfire_engine.traits import Diction


class LineCache(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, text: str) -> None: ...


class Performance(BaseAgent):
    beats: tuple[written.WrittenBeat, ...]

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        for beat in self.beats:
            for sentence in beat.sentences():
                yield event_for(self.name, sentence)


class Narrator:
    def __init__(
        self,
        load: Callable[[str], Awaitable[Game]],
        models: Models | None,
        cache: LineCache | None = None,
    ) -> None:
        self._load = load

    async def prepare(self) -> None:
        """Read the lines and warm ADK, which would cost the first player half a second."""
        stock.narration()
        for diction in (*get_args(Diction), "anyone"):
            stock.speech(diction)
        async for _ in run_alone(Performance(name=NARRATOR, beats=()), "Begin."):
            pass

    async def perform(
        self,
        game_id: str,
        turn: int,
        *,
        transcript: Transcript = (),
        budget: Budget | None = None,
        shared: bool = False,
    ) -> AsyncGenerator[Sentence, None]:
        beats = written.beats(script(await self._load(game_id)), turn)
        async with aclosing(run_alone(Performance(name=NARRATOR, beats=beats), "Begin.")) as events:
            async for event in events:
                yield sentence_in(event)

    async def plan(
        self, game_id: str, *, transcript: Transcript = (), budget: Budget | None = None
    ) -> Plans | None:
        return None
