"""A mystery as a PettingZoo game: the detective, the killer and each other suspect is an agent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from campfire.agentplay.encoding.outlooks import OUTLOOK_SHAPES, intents, outlook_features
from campfire.agentplay.gymnasium_env import Info, MysteryEnv, boxes
from campfire_engine.bots.rewards import Rewards
from campfire_engine.mystery import legality, suspect_policy
from campfire_engine.mystery.plans import Intent, Outlook, Plans
from campfire_engine.mystery.rules import forecast
from campfire_engine.mystery.traits import Difficulty

DETECTIVE, KILLER = "detective", "killer"
_INNOCENTS = {"suspect": 4, "inspector": 5}
_QUIET = Intent("quiet")


@dataclass(frozen=True, slots=True)
class SuspectRewards:
    secret_lost: float = -4.0
    """Anybody's, on coming clean."""
    caught: float = -8.0
    uncaught: float = 10.0
    """The killer's, by whether they were the one accused."""
    accused: float = -8.0
    solved: float = 3.0
    """An innocent's: for being accused themselves, or if the killer was."""
    illegal: float = -0.5


class MysteryTable(AECEnv):  # type: ignore[misc]
    """The detective picks a move. If it costs a tick, each suspect then picks a deed."""

    agent_selection: str
    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "campfire_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        seat: Literal["suspect", "inspector"] = "suspect",
        setting: str | None = None,
        difficulty: Difficulty = "normal",
        rewards: Rewards | None = None,
        suspect_rewards: SuspectRewards | None = None,
        verbs: Sequence[str] | None = None,
        cases: Sequence[int] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if seat not in _INNOCENTS:
            raise ValueError(f"The detective's seat is suspect or inspector, and not {seat!r}.")
        self._detective = own = MysteryEnv(
            seat=seat,
            setting=setting,
            difficulty=difficulty,
            rewards=rewards,
            verbs=verbs,
            cases=cases,
        )
        self._pay, self.render_mode = suspect_rewards or SuspectRewards(), render_mode
        self._innocents = [f"suspect_{n}" for n in range(_INNOCENTS[seat])]
        self.possible_agents = [DETECTIVE, KILLER, *self._innocents]
        outlook = boxes(OUTLOOK_SHAPES)
        (choices,) = OUTLOOK_SHAPES["provoked"]
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:
            seen, size = (
                (own.observation_space, own.table.size)
                if agent == DETECTIVE
                else (outlook, choices)
            )
            self.action_spaces[agent] = spaces.Discrete(size)
            self.observation_spaces[agent] = spaces.Dict(
                observation=seen, action_mask=spaces.Box(0, 1, (size,), np.int8)
            )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._detective.reset(seed=seed)
        game = self._detective.episode.game
        killer = game.case.crime.killer
        # In the cast's order, an innocent's number would say on which side of them the killer sat.
        others = self._shuffled([who for who in game.suspects if who != killer])
        self._person = {KILLER: killer} | dict(zip(self._innocents, others, strict=True))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Info] = {agent: {} for agent in self.agents}
        self._begin_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        """Only the agent whose turn it is has any action unmasked."""
        if agent == DETECTIVE:
            arrays, legal = self._detective.position.arrays, list(self._detective.position.moves)
        else:
            seen = self._outlook(agent)
            arrays = outlook_features(self._ahead, seen)
            legal = list(intents(self._ahead, seen.options))
        mask = np.zeros(spaces.flatdim(self.action_spaces[agent]), np.int8)
        mask[legal] = agent == self.agent_selection and not self._detective.episode.last.done
        return {"observation": arrays, "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        if agent == DETECTIVE:
            self._propose(int(action))
        else:
            self._scheme(agent, int(action))
        if self._waiting:
            self.agent_selection = self._waiting.pop()
        else:
            self._play()
        self._accumulate_rewards()

    def render(self) -> Any:
        return self._detective.render()

    def close(self) -> None:
        self._detective.close()

    def _begin_turn(self) -> None:
        self.agent_selection = DETECTIVE
        self._ahead = self._detective.episode.game
        self._outlooks: dict[str, Outlook] = {}
        self._intents: dict[str, Intent] = {}
        self._waiting: list[str] = []

    def _propose(self, action: int) -> None:
        game, move = self._detective.episode.game, self._detective.position.moves.get(action)
        self._action = action
        if move and legality.cost(game, move):
            self._ahead, self._outlooks = forecast(game), {}
            # Of those who are equally owed the floor, the first to choose has it.
            self._waiting = self._shuffled(list(self._person))

    def _scheme(self, agent: str, action: int) -> None:
        chosen = intents(self._ahead, self._outlook(agent).options).get(action)
        self._intents[self._person[agent]] = chosen or _QUIET
        if chosen is None:
            self.rewards[agent] += self._pay.illegal

    def _play(self) -> None:
        before = self._detective.episode.game.state
        # Whoever cannot do as they chose keeps quiet, so that the policy does not choose for them.
        plans = Plans(self._intents, on_the_sly=dict.fromkeys(self._intents, _QUIET))
        _, reward, done, _, info = self._detective.step(self._action, plans)
        self.rewards[DETECTIVE], self.infos[DETECTIVE] = reward, {"signals": info["signals"]}
        state, pay = self._detective.episode.game.state, self._pay
        for agent, person in self._person.items():
            self.rewards[agent] += pay.secret_lost * (person in state.clean - before.clean)
            if (verdict := state.verdict) and agent == KILLER:
                self.rewards[agent] += pay.caught if verdict.named else pay.uncaught
            elif verdict:
                blame = pay.accused * (verdict.accused == person)
                self.rewards[agent] += blame + pay.solved * verdict.named
        self.terminations = dict.fromkeys(self.agents, done)
        self._begin_turn()

    def _outlook(self, agent: str) -> Outlook:
        if agent not in self._outlooks:
            self._outlooks[agent] = suspect_policy.outlook(self._ahead, self._person[agent])
        return self._outlooks[agent]

    def _shuffled(self, names: list[str]) -> list[str]:
        return [names[n] for n in self._detective.np_random.permutation(len(names))]
