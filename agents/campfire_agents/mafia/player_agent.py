"""A player as an `LlmAgent`, with its own runner, its moves as tools and its note in memory."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from google.adk.agents import LlmAgent
from google.adk.memory import BaseMemoryService
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.tools.preload_memory_tool import PreloadMemoryTool
from google.genai import types
from pydantic import InstanceOf

from campfire_agents.llm.adk import agent_name, run_alone
from campfire_agents.llm.budget import Budget
from campfire_agents.llm.calls import CallFailed, Prompt, respond, whole
from campfire_agents.llm.decisions import FREE, must_call
from campfire_agents.llm.models import Model
from campfire_agents.llm.prompting import quoted, render
from campfire_agents.mafia import briefing
from campfire_agents.mafia.script import Passage
from campfire_agents.mafia.tools import choice_from, tools_for
from campfire_engine.mafia.deal import MafiaDeal
from campfire_engine.mafia.events import Floor
from campfire_engine.mafia.host import NAMED
from campfire_engine.mafia.moves import MafiaMove, SeatChoice
from campfire_engine.mafia.table import SeatKnowledge

NOTE_WORDS = 300
APP = "mafia"
_MOVE_TOKENS = 400
_NOTE_TOKENS = 700


class OneCallLlm(BaseLlm):
    """A model within its budget and deadline. Only its first call to a real tool gets through."""

    asked: InstanceOf[Model]
    budget: InstanceOf[Budget]
    deadline: float

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        request = must_call(llm_request)
        try:
            reply = await respond(self.asked, request, self.budget, self.deadline, _MOVE_TOKENS)
            calls = [it for it in reply.get_function_calls() if it.name in llm_request.tools_dict]
        except CallFailed:
            calls = []
        parts = [types.Part(function_call=call) for call in calls[:1]]
        yield LlmResponse(content=types.Content(role="model", parts=parts), usage_metadata=FREE)


@dataclass(frozen=True)
class PlayerAgent:
    model: Model
    memory: BaseMemoryService
    user: str
    """Whose memories are its own."""

    async def choose(
        self,
        known: SeatKnowledge,
        floor: Floor,
        legal: Sequence[MafiaMove],
        heard: Sequence[Passage],
        budget: Budget,
        deadline: float,
    ) -> SeatChoice | None:
        """None if the model gave nothing that can be played."""
        prompt, tools = briefing.prompt(known, floor, heard), tools_for(known, legal)
        agent = LlmAgent(
            name=prompt.agent,
            model=OneCallLlm(
                model=self.model.name, asked=self.model, budget=budget, deadline=deadline
            ),
            # ADK would fill any braces in a string from its state. It leaves a function's alone.
            instruction=lambda _: prompt.system,
            tools=[PreloadMemoryTool(), *tools],
        )
        running = run_alone(agent, prompt.message, memory=self.memory, user=self.user)
        async with aclosing(running) as events:
            async for _ in events:
                pass
        made = (
            choice_from(known, it.name, it.called_with)
            for it in tools
            if it.called_with is not None
        )
        return next(made, None)

    async def reflect(
        self, deal: MafiaDeal, seat: str, heard: Sequence[Passage], budget: Budget, deadline: float
    ) -> None:
        """Rewrite the note after a game. If the model fails, the old one stands."""
        person = deal.company.person
        found = await self.memory.search_memory(app_name=APP, user_id=self.user, query="")
        old = " ".join(part.text or "" for it in found.memories for part in it.content.parts or ())
        prompt = Prompt(
            agent_name(seat),
            render("mafia/reflection_system", called=person[seat].called, most=NOTE_WORDS),
            render(
                "mafia/reflection_message",
                note=quoted(old) if old else "You have none yet.",
                story=briefing.story(deal.company, seat, heard),
                parts=", ".join(
                    f"{person[it].called} was {NAMED[deal.parts[it]]}" for it in person
                ),
                visitor=f"The visitor was {person[deal.seat].called}."
                if deal.seat in person
                else "",
            ),
            _NOTE_TOKENS,
        )
        try:
            words = (await whole(self.model, prompt, None, budget, deadline)).split()
        except CallFailed:
            return
        if words:
            note = MemoryEntry(content=types.ModelContent(" ".join(words[:NOTE_WORDS])))
            await self.memory.add_memory(app_name=APP, user_id=self.user, memories=[note])
