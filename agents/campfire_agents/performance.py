"""One turn as ADK agents: the Narrator runs a performer for each speech and touch of prose."""

from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass, replace

from google.adk.agents import BaseAgent, InvocationContext
from google.adk.events import Event

from campfire_agents import suspect, teller
from campfire_agents.adk import event_for, sentence_in
from campfire_agents.budget import Budget
from campfire_agents.memory import Memory
from campfire_agents.models import Model, Models
from campfire_agents.repertoire import sentences
from campfire_agents.spoken import NARRATOR, Sentence
from campfire_agents.stock import Lines
from campfire_agents.take import Brief, LineCache, Patience, Take, metrics
from campfire_agents.weave import Thread
from campfire_agents.written import WrittenBeat
from campfire_engine.cues import NEEDS


@dataclass(frozen=True, slots=True)
class Company:
    """The models that perform one turn, and what they share."""

    models: Models
    memory: Memory
    budget: Budget
    patience: Patience
    cache: LineCache | None
    shared: bool
    """In the daily nobody is briefed from memory, so that players can share the wording."""

    def perform(self, beat: WrittenBeat) -> Take | None:
        stage, seat, part = self.memory.script.stage, self.memory.script.seat, beat.part
        if part.speaker is None:
            brief = teller.telling(stage, seat, part, self._briefing)
            return self._start(self.models.role("narrator"), brief)
        brief = suspect.speech(stage, seat, part, self._briefing)
        return self._start(self.models.suspect(part.speaker), brief)

    def weave(self, beat: WrittenBeat, thread: Thread) -> Take | None:
        script = self.memory.script
        brief = teller.thread(script.stage, script.seat, beat.part, thread.purpose, self._briefing)
        return self._start(self.models.role("narrator"), brief)

    @property
    def _briefing(self) -> Memory | None:
        return None if self.shared else self.memory

    def _start(self, model: Model | None, brief: Brief | None) -> Take | None:
        return Take(model, brief, self.budget, self.cache) if model and brief else None


class Performer(BaseAgent):
    """A suspect, or the Narrator telling: the model's take if it is good, or the written lines."""

    voice: Sentence
    """Every sentence is this one, with other text."""
    written: Lines
    remainder: Lines
    """What must still be said after a take that fell short."""
    take: Take | None = None
    company: Company | None = None

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        async with aclosing(self._lines()) as lines:
            async for text in lines:
                yield event_for(self.name, replace(self.voice, text=text))
                if self.company:
                    self.company.patience.renew()

    async def _lines(self) -> AsyncGenerator[str, None]:
        said: list[str] = []
        if self.take and self.company:
            async with aclosing(self.take.sentences(self.company.patience)) as take:
                async for text in take:
                    if text not in self.company.memory.sentences:
                        said.append(text)
                        yield text
            await self.take.close()
            if said and self.take.guard.fulfilled_by(said):
                return
            metrics.info("fallback", extra={"figures": {"reason": self.take.shortfall}})
        for text in self.remainder if said else self.written:
            if text not in said:
                yield text


class Performance(BaseAgent):
    beats: tuple[WrittenBeat, ...]
    company: Company | None = None

    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        for beat in self.beats:
            async with AsyncExitStack() as takes:
                # Both start now, so that the speech is ready when its introduction ends.
                before, body = self._teller(beat, beat.before, takes), self._speaker(beat, takes)
                heard: list[Sentence] = []
                for performer in filter(None, (before, body)):
                    async for event in await takes.enter_async_context(_run(performer, ctx)):
                        heard.append(sentence_in(event))
                        yield event
                self._remember(beat, heard)
                if after := self._teller(beat, beat.after, takes):
                    async for event in await takes.enter_async_context(_run(after, ctx)):
                        yield event

    def _speaker(self, beat: WrittenBeat, takes: AsyncExitStack) -> Performer:
        part = beat.part
        take = self.company.perform(beat) if self.company and beat.lines else None
        # Words of the model's own take the place of a written lead-in.
        remainder = sentences(part.text) if part.text and not NEEDS[part.cue] else beat.lines
        return self._performer(beat.said(""), beat.lines, remainder, take, takes)

    def _teller(
        self, beat: WrittenBeat, thread: Thread | None, takes: AsyncExitStack
    ) -> Performer | None:
        if thread is None:
            return None
        take = self.company.weave(beat, thread) if self.company else None
        return self._performer(beat.told(""), thread.lines, thread.lines, take, takes)

    def _performer(
        self,
        voice: Sentence,
        written: Lines,
        remainder: Lines,
        take: Take | None,
        takes: AsyncExitStack,
    ) -> Performer:
        if take:
            takes.push_async_callback(take.close)
        return Performer(
            name="teller" if voice.speaker == NARRATOR else "suspect",
            voice=voice,
            written=written,
            remainder=remainder,
            take=take,
            company=self.company,
        )

    def _remember(self, beat: WrittenBeat, heard: list[Sentence]) -> None:
        if self.company:
            self.company.memory.add(beat.part, heard)


def _run(performer: Performer, ctx: InvocationContext) -> aclosing[AsyncGenerator[Event, None]]:
    return aclosing(performer.run_async(ctx))
