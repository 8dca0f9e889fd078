"""A suspect's briefing for a choice, in which the killer's is like anyone's.

It holds their secret, so it is only for an agent from which nothing but ids can come.
"""

from campfire_agents.llm.adk import agent_name
from campfire_agents.llm.calls import Prompt
from campfire_agents.llm.directions import directions
from campfire_agents.llm.prompting import bullets, render
from campfire_agents.suspect.briefings import character
from campfire_agents.suspect.memory import Memory
from campfire_engine.mystery import own_view
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.plans import Intent, Outlook
from campfire_engine.mystery.rules import forecast
from campfire_engine.mystery.state import TICKS
from campfire_engine.text.grammar import fill, person_slots

_RECALLED = 24
"""Lines of talk. What was learned or done before those is given as facts."""


def prompt(game: Game, outlook: Outlook, memory: Memory) -> Prompt:
    stage, persona = game.case.stage, game.case.stage.person[outlook.person]
    message = render(
        "suspect/choosing_message",
        knows=bullets(own_view.knows(game, persona.id)),
        deeds=bullets(own_view.has_seen(game, persona.id, game.state.deeds)),
        heard="\n".join(memory.recent((persona.id,), _RECALLED)) or "Nothing yet.",
        suspicions=bullets(own_view.suspicions(game, persona.id), "Nobody yet."),
        left=TICKS - game.state.ticks,
        ticks=TICKS,
        temper=directions().tempers[outlook.temper],
        provoked=f"\n{_provoked(game, outlook)}\n" if outlook.provoked else "",
    )
    sheet = character(stage, game.seat, persona, speaking=False)
    system = render("suspect/choosing_system", called=persona.called, character=sheet)
    return Prompt(agent_name(persona.id), system, message)


def in_words(game: Game, person: str, intent: Intent) -> str:
    stage, other = game.case.stage, intent.target or game.seat
    pronoun = stage.person[other].pronoun if other in stage.person else "they"
    tie = stage.tie(person, other)
    slots = person_slots(stage.called(other), pronoun) | {
        "victim": stage.victim.called,
        "you": stage.called(game.seat),
        "want": stage.person[person].want,
        "tie": tie.summary if tie else "",
    }
    if intent.about:
        slots["topic"] = name_of(game.case, intent.about)
    aim = directions().aims[intent.aim]
    if intent == Intent("search"):
        aim = directions().choosing["search_at_large"]
    elif intent == Intent("aside") and tie and tie.aside:
        aim = directions().choosing["aside_with_a_tie"]
    return fill(aim, slots)


def _provoked(game: Game, outlook: Outlook) -> str:
    causes = own_view.provocations(forecast(game), outlook.person)
    causes_in_words = bullets(own_view.has_seen(game, outlook.person, causes))
    return render("suspect/provoked", causes=causes_in_words)
