"""Watching an agent play. The game's own routes serve its words, voices and pictures."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Depends

from campfire.agentplay.seeded_cases import Role
from campfire.agentplay.watch.records import Guess, Thought
from campfire.errors import Invalid
from campfire.games.case_provider import CaseRequest
from campfire.games.mystery import LoadedMystery
from campfire.games.records import Commission
from campfire.parser import Say
from campfire.services import Services
from campfire.web import request_models
from campfire.web.dependencies import Enrolled, Player, Served, Visitor
from campfire.web.response_models import parts
from campfire.web.views import GameView, game_view
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.moves import Inquire
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.mystery.view import offer

router = APIRouter(prefix="/api/watch", tags=["watching"])


class NewShow(request_models.Body):
    """It takes no case or seed, so it cannot be aimed at a mystery that others are playing."""

    seat: Role = "suspect"
    setting: str | None = None
    difficulty: Difficulty = "normal"
    run: str | None = None
    """A training run, whose detective is to take the suspect's seat."""


class AtTurn(request_models.Body):
    turn: request_models.TurnNumber


class Guessed(request_models.Body):
    suspect: str


@dataclass(frozen=True, slots=True)
class ThoughtView:
    """A move, made or meant, and why. `turn` is the one that it brings about."""

    turn: int
    label: str
    kind: str
    points: int | None
    reasoning: str
    heeded: bool | None


@dataclass(frozen=True, slots=True)
class Credits:
    """How many moves each player of the lead made, and the model behind each speaker."""

    lead: dict[str, int]
    voices: dict[str, str]


@dataclass(frozen=True, slots=True)
class WatchView:
    thoughts: list[ThoughtView]
    guess: Guess | None
    credits: Credits | None
    run: str | None


@dataclass(frozen=True)
class WatchedGame(GameView):
    watch: WatchView


async def _watched(game_id: str, player: Player, services: Served) -> LoadedMystery:
    return await services.watching.load(game_id, player)


Watched = Annotated[LoadedMystery, Depends(_watched)]


@router.post("", status_code=201)
async def start_watching(
    services: Served,
    you: Enrolled,
    visitor: Visitor,
    order: NewShow | None = None,
) -> WatchedGame:
    services.admit_game(visitor)
    order, case_provider = order or NewShow(), services.case_provider
    if order.run is not None:
        if order.seat != "suspect":
            raise Invalid("wrong_seat", "A trained detective plays only a suspect's seat.")
        await asyncio.to_thread(services.runs.player, order.run)
    seat = INSPECTOR if order.seat == "inspector" else None
    case = await case_provider.deal(
        CaseRequest(order.setting, difficulty=order.difficulty), writer=False
    )
    assert not isinstance(case, Commission), "Only a writer is given commissions"
    seated = await case_provider.seated(case, seat)
    loaded = await services.watching.open(you.player, seated, seat, order.run)
    return await _show(services, loaded)


@router.get("/{game_id}")
async def see_show(services: Served, loaded: Watched) -> WatchedGame:
    return await _show(services, loaded)


@router.post("/{game_id}/thoughts")
async def think(services: Served, loaded: Watched, at: AtTurn) -> ThoughtView:
    return _intention(loaded, at.turn, await services.watching.think(loaded, at.turn))


@router.post("/{game_id}/suggestions")
async def suggest(
    services: Served, loaded: Watched, posted: Annotated[request_models.Action, Body()]
) -> ThoughtView:
    if isinstance(move := posted.action, Say):
        raise Invalid("invalid", "Suggest a move. The agent does not hear free text.")
    thought = await services.watching.suggest(loaded, posted.turn, move)
    return _intention(loaded, posted.turn, thought)


@router.post("/{game_id}/steps")
async def step(services: Served, loaded: Watched, at: AtTurn) -> WatchedGame:
    return await _show(services, await services.watching.step(loaded, at.turn))


@router.put("/{game_id}/guess", status_code=204)
async def guess(services: Served, loaded: Watched, guessed: Guessed) -> None:
    await services.watching.guess(loaded, guessed.suspect)


async def _show(services: Services, loaded: LoadedMystery) -> WatchedGame:
    """The game's view, and under `watch` the reasoning, the guess and at last the credits."""
    seen = await game_view(services, loaded)
    thoughts = await services.watching.thoughts(loaded)
    watch_record = await services.watching.watch_record(loaded)
    credits = Credits(Counter(thought.by for thought in thoughts.values()), watch_record.voiced_by)
    told = [
        _told(past.turn, past.label, thoughts[past.turn])
        for past in seen.history
        if past.turn in thoughts
    ]
    watch = WatchView(told, watch_record.guess, credits if seen.reveal else None, watch_record.run)
    return WatchedGame(**parts(seen), watch=watch)


def _told(turn: int, label: str, thought: Thought) -> ThoughtView:
    move = thought.move
    return ThoughtView(
        turn=turn,
        label=label,
        kind=move.kind,
        points=COSTS[move.inquiry] if isinstance(move, Inquire) else None,
        reasoning=thought.reasoning,
        heeded=thought.heeded,
    )


def _intention(loaded: LoadedMystery, turn: int, thought: Thought) -> ThoughtView:
    # A move is labelled as things stand, so a turn that has gone by has no intention to show.
    loaded.check_turn(turn)
    return _told(turn + 1, offer(loaded.game, thought.move).label, thought)
