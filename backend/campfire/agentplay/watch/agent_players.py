"""Who makes the moves in a watched game: a trained detective, a model or the careful player."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from textwrap import shorten

from campfire.agentplay.model_player import ModelPlayer
from campfire.agentplay.training.runs import Runs
from campfire.agentplay.watch.commentary import conclusions, puzzling
from campfire.agentplay.watch.records import Thought, alike
from campfire.config import Config
from campfire.errors import Refusal
from campfire.games.mystery import LoadedMystery
from campfire.spending import Spending
from campfire_agents.config import OFF
from campfire_agents.llm.calls import CallFailed
from campfire_agents.llm.models import Models
from campfire_agents.transcript import NARRATOR
from campfire_engine.bots import PLAYERS, Choice
from campfire_engine.mystery import legality
from campfire_engine.mystery.beats import Turn
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Charge,
    Consult,
    Hint,
    Insight,
    Move,
    Pry,
    Talk,
)
from campfire_engine.mystery.script import script
from campfire_engine.mystery.view import View, offer, view

CAREFUL = "the careful player"
TRAINED = "the trained detective"
DEADLINE_SECONDS = 20
LONGEST_REASONING = 600
MOST_IDLE_TURNS = 3
"""After this much talk in a row, the careful player gets the story moving again."""


class AgentPlayers:
    def __init__(
        self, models: Models | None, config: Config, spending: Spending, runs: Runs
    ) -> None:
        self._runs = runs
        self._models = models
        self._spending = spending
        self._suspect = _model_player(models, config.watch_suspect_model)
        self._inspector = _model_player(models, config.watch_inspector_model)

    def voiced_by(self, suspects: tuple[str, ...]) -> dict[str, str]:
        """The model behind each other voice, where there is one."""
        if (models := self._models) is None:
            return {}
        cast = {NARRATOR: models.role("narrator")} | {who: models.suspect(who) for who in suspects}
        return {who: model.name for who, model in cast.items() if model}

    async def think(
        self, loaded: LoadedMystery, suggestion: Move | None, run: str | None
    ) -> Thought:
        if run is None:
            thought = await self._think(loaded, suggestion)
        else:
            thought = await asyncio.to_thread(self._as_trained, loaded.game, suggestion, run)
        return replace(thought, reasoning=loaded.game.case.stage.retell(thought.reasoning))

    async def _think(self, loaded: LoadedMystery, suggestion: Move | None) -> Thought:
        game, seen = loaded.game, view(loaded.game, loaded.game.seat)
        player = self._inspector if game.inspecting else self._suspect
        if player and not _idling(game):
            check = partial(legality.check, game)
            with suppress(CallFailed):
                async with self._spending.budget(loaded.record) as budget:
                    thought = await player.choose(seen, script(game), check, budget, suggestion)
                if choice := thought.choice:
                    reasoning = shorten(choice.reasoning, LONGEST_REASONING, placeholder="…")
                    return Thought(choice.move, reasoning, player.model.name, suggestion)
        return _carefully(game, seen, suggestion)

    def _as_trained(self, game: Game, suggestion: Move | None, run: str) -> Thought:
        """The careful player argues the showdown, and takes over if the run has been deleted."""
        seen = view(game, game.seat)
        with suppress(Refusal):
            if own := self._runs.player(run).choose(seen, partial(_worth_watching, game)):
                choice = _staged(game, own, suggestion)
                return Thought(choice.move, choice.reasoning, TRAINED, suggestion)
        return _carefully(game, seen, suggestion)


def _model_player(models: Models | None, spec: str | None) -> ModelPlayer | None:
    if models is None or spec == OFF:
        return None
    model = models.named(spec) if spec else models.role("narrator")
    return ModelPlayer(model, DEADLINE_SECONDS) if model else None


def _worth_watching(game: Game, move: Move) -> bool:
    """A network can be caught in a loop, since a question that brings nothing costs no candle."""
    again = isinstance(move, Ask) and move in game.state.made
    return not again and legality.is_legal(game, move)


def _idling(game: Game) -> bool:
    return all(map(_idle, game.log[-MOST_IDLE_TURNS:]))


def _idle(turn: Turn) -> bool:
    if isinstance(turn.move, Insight):
        return any(beat.cue in (Cue.NO_FOLLOW, Cue.SEEN_BEFORE) for beat in turn.beats)
    return isinstance(turn.move, Talk | Consult | Hint | Pry)


def _carefully(game: Game, seen: View, suggestion: Move | None) -> Thought:
    choice = _staged(game, PLAYERS["careful"](0).choose(seen), suggestion)
    reasoning = " ".join((*conclusions(seen), choice.reasoning))
    return Thought(choice.move, reasoning, CAREFUL, suggestion)


def _staged(game: Game, own: Choice, suggestion: Move | None) -> Choice:
    """A player with no ear for suggestions takes up any that can be lived with."""
    if isinstance(own.move, Accuse):
        # A watcher has come for the showdown, blow by blow.
        own = replace(own, move=Charge(own.move.suspect))
    if isinstance(own.move, Insight):
        own = replace(own, reasoning=f"{puzzling(game, own.move)} {own.reasoning}")
    if suggestion is None:
        return own
    if alike(suggestion, own.move):
        return Choice(own.move, f"Just what I was thinking. {own.reasoning}")
    if offer(game, suggestion).warning:
        why = (
            "I have asked that already"
            if isinstance(suggestion, Ask)
            else "there is no undoing that"
        )
        return Choice(own.move, f"Not now: {why}. {own.reasoning}")
    return Choice(suggestion, "I had something else in mind, but let us try it your way.")
