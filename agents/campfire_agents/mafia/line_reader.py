"""A model's reading of what the person said: the points that it makes, and no words of its own."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

from campfire_agents.llm.budget import Budget
from campfire_agents.llm.calls import Prompt, ask
from campfire_agents.llm.models import Model
from campfire_agents.llm.prompting import quoted, render
from campfire_agents.mafia import briefing
from campfire_agents.mafia.script import Passage
from campfire_engine.mafia.deal import Gathering
from campfire_engine.mafia.talk import Cited, Excuse, Ground, Impression, TalkingPoint, Topic

_LATELY = 8


class ReadPoint(BaseModel):
    act: Literal[
        "accuse",
        "defend",
        "deny",
        "claim_cop",
        "claim_doctor",
        "claim_villager",
        "claim_mafia",
        "unclaim",
        "found_mafia",
        "found_town",
        "ask",
        "retract",
        "wager",
        "advise_cop",
        "advise_doctor",
        "skip",
        "greet",
        "joke",
        "insult",
        "thank",
        "chat",
    ]
    target: str = ""
    other: str = ""
    deed: (
        Cited
        | Impression
        | Excuse
        | Literal["none", "victim_named", "elimination", "survived", "cleared"]
    ) = "none"
    topic: Topic = "suspect"


class ReadSpeech(BaseModel):
    points: list[ReadPoint]


async def points_of(
    model: Model, company: Gathering, seat: str, heard: Sequence[Passage], line: str, budget: Budget
) -> tuple[TalkingPoint, ...]:
    """Raises `CallFailed`. The engine has yet to check them."""
    lately = briefing.story(company, seat, heard[-_LATELY:])
    system = render("mafia/reader", seat=seat, players=briefing.players(company), lately=lately)
    prompt = Prompt("reader", system, f"The player says: {quoted(line)}")
    read = await ask(model, prompt, ReadSpeech, budget, budget.config.reader_deadline)
    return tuple(map(_point, read.points))


def _point(read: ReadPoint) -> TalkingPoint:
    act: Any = read.act
    target, other = read.target or None, read.other or None
    if act.startswith("claim_"):
        return TalkingPoint("claim", part=act.removeprefix("claim_"))
    if act.startswith("advise_"):
        return TalkingPoint("advise", part=act.removeprefix("advise_"), about=target)
    if act == "ask":
        return TalkingPoint("ask", target, topic=read.topic, about=other)
    return TalkingPoint(act, target, None if read.deed == "none" else Ground(read.deed, other))
