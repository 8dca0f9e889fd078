"""Decisions that an agent answers by calling a tool, and that a policy answers if it cannot.

A mind that knows secrets runs on `DecidingLlm`. Whatever its model writes is thrown away, and
only calls that the engine listed beforehand come out.
"""

from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field

from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types
from pydantic import InstanceOf

from campfire_agents.llm.budget import Budget
from campfire_agents.llm.calls import CallFailed, respond
from campfire_agents.llm.models import Model
from campfire_agents.llm.prices import Usage
from campfire_agents.metrics import measure

POLICY = "policy"
ANSWERED_BY = "answered_by"
"""In an event's `custom_metadata`: a model's name, or `POLICY`."""
FREE = Usage(prompt_token_count=0, candidates_token_count=0)
"""ADK warns of an answer that reports no usage."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    tool: str
    ids: dict[str, str] = field(default_factory=dict)

    def part(self) -> types.Part:
        return types.Part.from_function_call(name=self.tool, args=dict(self.ids))


@dataclass(frozen=True, slots=True)
class ToolChoice:
    """One decision, of which every legal answer is a call."""

    options: Sequence[ToolCall]
    default: ToolCall | None
    """The policy's answer. None leaves it to the rules, when the moment comes."""

    def first_legal(self, calls: Sequence[types.FunctionCall]) -> ToolCall | None:
        known = {(option.tool, name) for option in self.options for name in option.ids}
        for call in calls:
            given = (call.args or {}).items()
            ids = {name: id for name, id in given if id and (call.name, name) in known}
            if (made := ToolCall(call.name or "", ids)) in self.options:
                return made
        return None


def declaration(
    tool: str, description: str, options: Sequence[ToolCall], about: Mapping[str, str]
) -> types.FunctionDeclaration:
    """A flat schema, with an enum for each argument that the tool's options use."""
    own = [option.ids for option in options if option.tool == tool]
    properties = {
        name: types.Schema(
            type=types.Type.STRING,
            description=about[name],
            enum=list(dict.fromkeys(ids[name] for ids in own if name in ids)),
        )
        for name in dict.fromkeys(name for ids in own for name in ids)
    }
    required = [name for name in properties if all(name in ids for ids in own)]
    # Gemini refuses an object with no properties.
    schema = types.Schema(type=types.Type.OBJECT, properties=properties, required=required or None)
    return types.FunctionDeclaration(
        name=tool, description=description, parameters=schema if properties else None
    )


class DecidingLlm(BaseLlm):
    """One call to a model, within a deadline. The policy answers whatever it has not."""

    model: str = POLICY
    asked: InstanceOf[Model] | None = None
    choices: tuple[InstanceOf[ToolChoice], ...] = ()
    budget: InstanceOf[Budget] | None = None
    deadline: float = 0.0

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        calls, usage, failure, by = [], None, "illegal", self.model
        if self.asked:
            try:
                reply = await respond(
                    self.asked, must_call(llm_request), self.budget or Budget(), self.deadline
                )
                calls, usage = reply.get_function_calls(), reply.usage_metadata
                by = reply.model_version or by
            except CallFailed as failed:
                failure = failed.reason
        chosen = [choice.first_legal(calls) for choice in self.choices]
        if self.asked and not any(chosen):
            measure("fallback", reason=f"choice_{failure}")
        answers = [own or choice.default for own, choice in zip(chosen, self.choices, strict=True)]
        distinct = [call for n, call in enumerate(answers) if call and call not in answers[:n]]
        yield LlmResponse(
            content=types.Content(role="model", parts=[call.part() for call in distinct]),
            usage_metadata=usage or FREE,
            custom_metadata={ANSWERED_BY: by if any(chosen) else POLICY},
        )


def deciding(
    model: Model | None, choices: Sequence[ToolChoice], budget: Budget, deadline: float
) -> DecidingLlm:
    return DecidingLlm(
        model=model.name if model else POLICY,
        asked=model,
        choices=tuple(choices),
        budget=budget,
        deadline=deadline,
    )


async def calls_tools(model: Model, deadline: float) -> bool:
    """Whether it makes the one call that it is offered."""
    call = ToolCall("answer", {"heard": "yes"})
    declared = declaration(call.tool, "Answer a test call.", [call], {"heard": "Say yes."})
    request = LlmRequest(contents=[types.UserContent("Call the tool.")])
    request.config.tools = [types.Tool(function_declarations=[declared])]
    llm = deciding(model, [ToolChoice([call], None)], Budget(), deadline)
    (reply,) = [each async for each in llm.generate_content_async(request)]
    return bool(reply.get_function_calls())


def must_call(request: LlmRequest) -> LlmRequest:
    calling = types.FunctionCallingConfig(mode=types.FunctionCallingConfigMode.ANY)
    request.config.tool_config = types.ToolConfig(function_calling_config=calling)
    return request
