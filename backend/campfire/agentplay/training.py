"""The training environment, served by OpenEnv. It needs the `openenv` extra."""

import secrets
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from openenv.core.env_server.http_server import create_fastapi_app
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import Action, EnvironmentMetadata, Observation, State
from pydantic import Field

from campfire.agentplay import text
from campfire.agentplay.deck import Deck, Role
from campfire_engine.environment import Step
from campfire_engine.moves import IllegalMove, Move
from campfire_engine.rewards import Rewards, Signal
from campfire_engine.traits import Difficulty


class MysteryAction(Action):  # type: ignore[misc]
    reply: str = Field("", description="A model's whole reply, which ends with a move in JSON.")
    move: dict[str, Any] | None = Field(None, description="Or the move itself.")


class MysteryObservation(Observation):  # type: ignore[misc]
    instructions: str = Field("", description="The rules and the moves. Sent by reset alone.")
    text: str = Field(description="The whole position: enough to choose a move with no memory.")
    latest: str = Field(description="Only what the last move changed.")
    moves: list[Move] = Field(description="Some legal moves, with every accusation allowed.")
    signals: dict[Signal, float] = Field(description="What the reward is made of.")
    error: str | None = Field(description="Why the move was refused. The game stands as it was.")


class Mysteries(Environment):  # type: ignore[misc]
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, rewards: Rewards) -> None:
        super().__init__()
        self._rewards = rewards
        self._environment = Deck().environment(rewards)
        self._state = State()

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        seat: Role = "suspect",
        setting: str | None = None,
        difficulty: Difficulty = "normal",
    ) -> MysteryObservation:
        if not isinstance(seed, int | None):
            raise ValueError("The seed must be a whole number.")
        environment = Deck(seat, setting, difficulty).environment(self._rewards)
        step = environment.reset(secrets.randbits(62) if seed is None else seed)
        self._environment = environment
        self._state = State(episode_id=episode_id or secrets.token_hex(8))
        return self._observe(step, text.instructions(seat))

    def step(self, action: MysteryAction, timeout_s: float | None = None) -> MysteryObservation:
        try:
            given = action.move
            move = text.read_reply(action.reply).move if given is None else text.read_move(given)
        except IllegalMove as error:
            step = self._environment.refuse(error)
        else:
            step = self._environment.step(move)
        self._state.step_count += 1
        return self._observe(step)

    @property
    def state(self) -> State:
        """A client can read this, so it never holds the seed."""
        return self._state

    def get_metadata(self) -> EnvironmentMetadata:
        return EnvironmentMetadata(
            name="campfire-mysteries",
            description="Endless murder mysteries, each proved solvable and marked by rule.",
            version=version("campfire-mysteries"),
        )

    def _observe(self, step: Step, instructions: str = "") -> MysteryObservation:
        view, script = step.view, self._environment.script()
        error = text.advice(step.error, view) if step.error else None
        position = text.observation(view, script)
        return MysteryObservation(
            done=step.done,
            reward=step.reward,
            instructions=instructions,
            text=f"{position}\n\n# Your last move was refused\n\n{error}" if error else position,
            latest=error or text.latest(view, script),
            moves=[offer.action for offer in view.actions],
            signals=step.signals,
            error=error,
        )


def create_app(rewards: Rewards, sessions: int) -> FastAPI:
    app: FastAPI = create_fastapi_app(
        partial(Mysteries, rewards), MysteryAction, MysteryObservation, sessions
    )
    return app
