"""Puts one turn into words. While one take is heard, the next are being worded and voiced."""

from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from functools import partial

from campfire_agents.guard.guarded_stream import (
    Brief,
    GuardedStream,
    LineCache,
    TurnDeadline,
)
from campfire_agents.llm.models import Model, Models
from campfire_agents.metrics import measure
from campfire_agents.narrator import teller
from campfire_agents.narrator.job import NarratorJob
from campfire_agents.narrator.takes import Take, takes
from campfire_agents.scripted import written
from campfire_agents.suspect import briefings
from campfire_agents.suspect.memory import Memory
from campfire_agents.transcript import Sentence
from campfire_engine.mystery.cues import CONVERSATION
from campfire_engine.mystery.script import script

AHEAD = 2
"""Calls under way besides the one being heard. More would be wasted when the player cuts in."""


@dataclass(frozen=True, slots=True)
class _Attempt:
    stream: GuardedStream
    deadline: TurnDeadline


class TurnPerformance:
    """Whatever a model leaves unsaid, or is not asked for, is said as it was written."""

    def __init__(self, job: NarratorJob, models: Models | None, cache: LineCache | None) -> None:
        game = job.game
        self._job, self._models, self._cache = job, models, cache
        self._script = script(game.seen_by(game.log[-1].actor))
        self._takes = list(takes(written.beats(self._script, game.turn)))
        self._memory = Memory(self._script, game.turn, job.transcript)
        self._memory.begin(game.turn)
        self._briefed = 0
        """How many takes have been given to a model, or left to their written lines."""
        self._attempts: dict[int, _Attempt] = {}
        self._held: list[Sentence] | None = []
        """Drafts of later takes, until the first has had the voice to itself."""

    async def sentences(self) -> AsyncGenerator[Sentence, None]:
        async with AsyncExitStack() as streams:
            for now, take in enumerate(self._takes):
                self._brief_ahead(now, streams)
                heard: list[Sentence] = []
                async with aclosing(self._lines(take, self._attempts.get(now))) as lines:
                    async for text in lines:
                        heard.append(take.sentence(text))
                        if self._held is not None:
                            self._release_drafts(heard[-1])
                        yield heard[-1]
                self._attempts.pop(now, None)
                self._memory.add(take.beat.part, heard)

    def _brief_ahead(self, now: int, streams: AsyncExitStack) -> None:
        """It goes by the takes alone and never by the clock, so a turn's prompts do not vary."""
        while self._models and self._briefed < len(self._takes) and len(self._attempts) <= AHEAD:
            index, take = self._briefed, self._takes[self._briefed]
            typed = not self._job.shared and bool(self._memory.answered_by(take.beat.part))
            if take.is_worth_a_call(answers_typing=typed):
                if self._waits(index):
                    return
                if stream := self._start(self._models, index, self._expecting(now, index)):
                    streams.push_async_callback(stream.close)
                    deadline = TurnDeadline(self._models.config.beat_deadline)
                    self._attempts[index] = _Attempt(stream, deadline)
            self._briefed += 1

    def _waits(self, index: int) -> bool:
        speeches = [n for n in range(index) if self._takes[n].speaker]
        return any(
            n in self._attempts and self._takes[index].needs_the_words_of(self._takes[n])
            for n in speeches[-1:]
        )

    def _expecting(self, now: int, index: int) -> Memory:
        """The night as it will stand when this take's moment comes."""
        memory = self._memory.fork()
        for n, take in enumerate(self._takes[now:index], now):
            if n not in self._attempts:
                memory.add(take.beat.part, [*map(take.sentence, take.written)])
            elif take.speaker:
                memory.expect(take.beat.part)
        return memory

    def _start(self, models: Models, index: int, memory: Memory) -> GuardedStream | None:
        take, stage, seat = self._takes[index], self._script.stage, self._script.seat
        part, cache = take.beat.part, self._cache
        # In the daily only talk is briefed from memory, so that players share all other wording.
        briefing = None if self._job.shared else memory
        model: Model | None = models.role("narrator")
        brief: Brief | None
        if take.link:
            brief = teller.link(stage, seat, part, take.link.purpose, briefing)
        elif part.speaker is None:
            brief = teller.telling(stage, seat, part, briefing)
        else:
            if part.cue in CONVERSATION and memory.asked(part.heard_by):
                # An answer to one player's own words is no use to another.
                briefing, cache = memory, None
            model = models.suspect(part.speaker)
            brief = briefings.speech(stage, seat, part, briefing)
        if model is None or brief is None:
            return None
        drafted, checked = partial(self._drafted, index), models.config.fact_check
        return GuardedStream(model, brief, self._job.budget, cache, drafted, check_facts=checked)

    async def _lines(self, take: Take, attempt: _Attempt | None) -> AsyncGenerator[str, None]:
        said: list[str] = []
        if attempt:
            stream = attempt.stream
            async with aclosing(stream.sentences(attempt.deadline)) as passed:
                async for text in passed:
                    if text not in self._memory.sentences:
                        said.append(text)
                        yield text
                        # A server that takes calls in turn is not late for the others. One that
                        # has gone quiet is, so their waits run together and do not add up.
                        for each in self._attempts.values():
                            each.deadline.renew()
            await stream.close()
            if said and stream.guard.fulfilled_by(said):
                return
            measure("fallback", reason=stream.shortfall)
        for text in take.remainder if said else take.written:
            if text not in said:
                yield text

    def _drafted(self, index: int, text: str) -> None:
        if text in self._memory.sentences:
            return
        draft = self._takes[index].sentence(text)
        if self._held is not None and index:
            self._held.append(draft)
        else:
            self._release_drafts(draft)

    def _release_drafts(self, draft: Sentence) -> None:
        held, self._held = self._held, None
        if on_draft := self._job.on_draft:
            on_draft(draft, held is not None)
            for later in held or ():
                on_draft(later, False)
