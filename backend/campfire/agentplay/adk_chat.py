"""A chat in ADK's own tools, as a client of the game.

One callback makes the typed line a move, through the server's parser and store. The server's root
agent then tells and directs the turn, and the other callback stores that and offers the next moves.
"""

from collections.abc import Sequence

from google.adk.agents import BaseAgent
from google.adk.agents.callback_context import CallbackContext
from google.genai import types
from pydantic import TypeAdapter

from campfire import content
from campfire.config import Config
from campfire.errors import Refusal
from campfire.games.case_provider import CaseRequest
from campfire.games.mystery import LoadedMystery
from campfire.parser import Say, Unsure
from campfire.playing import typed_lines
from campfire.services import Services
from campfire_agents.llm.models import Models
from campfire_agents.narrator.job import JOB, NarratorJob, job_in
from campfire_agents.narrator.narrator import Narrator
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import IllegalMove, Move
from campfire_engine.mystery.view import view
from campfire_engine.mystery.view.schema.offers import Offer

PLAYER = "adk"
"""Owns every such game in the store. No cookie names this player, so no browser sees them."""
HELP = (
    "Say what you like, as you would on the page, or type a number to make that move. "
    "`find` and a few words lists moves, `notebook` shows what you know, and `new` starts again, "
    "with a setting and a seed if you like."
)
_MENU = TypeAdapter(list[Move])


class _NoMove(Exception):
    """The line is neither words nor the number of a move."""


def chatting(config: Config) -> BaseAgent:
    """The server's root agent, with a chat for its client."""
    models = Models.configured(config)
    # Nothing is spoken here, so no game may claim a share of the voices' quota.
    silent = config.model_copy(update={"voice": "off"})
    return AdkChat(Services(silent, models=models, narrator=Narrator(models))).root_agent()


class AdkChat:
    """The ADK session keeps only the game's id and the numbered moves."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def root_agent(self) -> BaseAgent:
        callbacks = {"before_agent_callback": self.take_line, "after_agent_callback": self.offer}
        return self._services.narrator.agent.clone(callbacks)

    async def take_line(self, callback_context: CallbackContext) -> types.Content | None:
        """A reply ends the run. With none, the Narrator has a new turn to tell."""
        context, services = callback_context, self._services
        parts = context.user_content.parts if context.user_content else None
        text = " ".join(part.text or "" for part in parts or ()).strip()
        try:
            if text.lower() == "notebook" and "game" in context.state:
                return types.ModelContent(_notebook((await self._load(context)).game))
            if text.lower().startswith("find ") and "game" in context.state:
                return _menu(context, "Moves like that:", await self._find(context, text[5:]))
            loaded = await self._move(context, text)
        except Unsure as unsure:
            return _menu(context, "Did you mean this?", unsure.readings.offers)
        except (IllegalMove, Refusal, _NoMove) as refusal:
            return types.ModelContent(str(refusal))
        context.state["game"] = loaded.id
        context.state[JOB] = NarratorJob(
            loaded.game,
            await services.performances.transcript(loaded, loaded.game.turn),
            await services.spending.account(loaded.record),
            tell=True,
            direct=await services.performances.wants_plans(loaded, loaded.game),
        )
        return None

    async def offer(self, callback_context: CallbackContext) -> types.Content:
        job, loaded = job_in(callback_context), await self._load(callback_context)
        await self._services.spending.add(loaded.record, job.budget.spent)
        plans = job.plans if job.direct else None
        await self._services.performances.keep(loaded, job.game, job.told, plans)
        game = job.game
        if game.over:
            return _menu(callback_context, "The end. Type `new` for another.", ())
        heading = "Your move." if game.turn else _dossier(game)
        return _menu(callback_context, heading, view(game, game.seat).actions)

    async def _move(self, context: CallbackContext, text: str) -> LoadedMystery:
        command, *words = text.lower().split() or [""]
        if command == "new" and len(words) <= 2:
            return await self._open(words)
        if "game" not in context.state:
            return await self._open([])
        loaded = await self._load(context)
        turn, menu = loaded.game.turn, _MENU.validate_python(context.state.get("menu", []))
        if not text:
            raise _NoMove(HELP)
        if not text.isdecimal():
            return await typed_lines.say(self._services, loaded.id, PLAYER, turn, Say(text))
        if not 1 <= int(text) <= len(menu):
            raise _NoMove(f"There is no move {text}. {HELP}")
        return await self._services.games.play(loaded.id, PLAYER, turn, menu[int(text) - 1])

    async def _find(self, context: CallbackContext, words: str) -> Sequence[Offer]:
        services, loaded = self._services, await self._load(context)
        return (
            await typed_lines.read(services, services.reader, loaded, PLAYER, Say(words))
        ).offers

    async def _open(self, words: Sequence[str]) -> LoadedMystery:
        await self._services.narrator.prepare()
        provider, name = self._services.case_provider, words[0] if words else None
        if name and name in content.case_ids(with_cozy=True):
            return await self._services.games.open(PLAYER, await provider.published(name))
        seed = int(words[1]) if words[1:] and words[1].isdecimal() else None
        dealt = await provider.deal(CaseRequest(name, seed=seed), writer=False)
        return await self._services.games.open(PLAYER, dealt)

    async def _load(self, context: CallbackContext) -> LoadedMystery:
        return await self._services.games.load(context.state["game"], PLAYER)


def _menu(context: CallbackContext, heading: str, offers: Sequence[Offer]) -> types.Content:
    context.state["menu"] = _MENU.dump_python([each.action for each in offers], mode="json")
    lines = (
        f"{n}. {each.label}{f' ({each.warning})' if each.warning else ''}"
        for n, each in enumerate(offers, 1)
    )
    return types.ModelContent("\n".join([heading, "", *lines]).strip())


def _notebook(game: Game) -> str:
    return "\n".join(f"- {note.text}" for note in view(game, game.seat).notebook)


def _dossier(game: Game) -> str:
    seen = view(game, game.seat)
    paragraphs = [f"## {seen.title}", seen.setting.blurb]
    if you := seen.you:
        paragraphs += [f"You are **{you.name}**, {you.role}. {you.about}", you.grudge, you.secret]
        paragraphs += [you.cover, "\n".join(f"- {stop.text}" for stop in you.evening)]
    return "\n\n".join([*paragraphs, HELP])
