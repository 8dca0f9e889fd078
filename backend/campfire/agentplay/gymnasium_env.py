"""One seat as a Gymnasium environment. Importing this registers it as `Campfire-v0`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from campfire.agentplay import text
from campfire.agentplay.encoding.actions import ActionTable
from campfire.agentplay.encoding.features import MOST, SHAPES
from campfire.agentplay.encoding.position import EncodedPosition, position
from campfire.agentplay.seeded_cases import Role, SeededCases
from campfire_engine.bots.episode import Episode
from campfire_engine.bots.rewards import Rewards
from campfire_engine.mystery.moves import IllegalMove
from campfire_engine.mystery.plans import Plans
from campfire_engine.mystery.traits import Difficulty

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]

# Dealing a case takes longer than playing it, so every environment in a process shares these.
_deal_once = lru_cache(maxsize=4096)(SeededCases.deal)


def boxes(shapes: Mapping[str, tuple[int, ...]]) -> spaces.Space[Any]:
    return spaces.Dict({name: spaces.Box(0, MOST, shape) for name, shape in shapes.items()})


class MysteryEnv(gymnasium.Env[Observation, np.int64]):
    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        *,
        seat: Role = "suspect",
        setting: str | None = None,
        difficulty: Difficulty = "normal",
        rewards: Rewards | None = None,
        verbs: Sequence[str] | None = None,
        cases: Sequence[int] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """With `cases`, every game is drawn from those seeds, and each is dealt only once."""
        if cases is not None and not cases:
            raise ValueError("Give at least one seed in `cases`, or leave it out.")
        self._deck = SeededCases(seat, setting, difficulty)
        self._rewards, self._cases = rewards, cases
        self._begun: tuple[Episode, EncodedPosition] | None = None
        self.table = ActionTable(seat, verbs)
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(self.table.size)
        self.observation_space = boxes(SHAPES | {"made": (self.table.size,)})

    @property
    def episode(self) -> Episode:
        return self._now[0]

    @property
    def position(self) -> EncodedPosition:
        return self._now[1]

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Without `cases`, a seed deals the case that it does anywhere else."""
        super().reset(seed=seed)
        if self._cases:
            seed = self._cases[int(self.np_random.integers(len(self._cases)))]
            case = _deal_once(self._deck, seed)
        else:
            seed = int(self.np_random.integers(2**62)) if seed is None else seed
            case = self._deck.deal(seed)
        observation, info = self._observe(Episode(case, self._deck.seat_id, self._rewards))
        return observation, info | {"case": seed}

    def step(
        self, action: np.int64 | int, plans: Plans | None = None
    ) -> tuple[Observation, float, bool, bool, Info]:
        """A masked action changes nothing, and is paid as `illegal`."""
        if move := self.position.moves.get(int(action)):
            step = self.episode.step(move, plans)
        else:
            step = self.episode.refuse(IllegalMove("masked", f"Action {action} is masked."))
        observation, info = self._observe(self.episode)
        return observation, step.reward, step.done, False, info | {"signals": step.signals}

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib looks for."""
        return self.position.mask.astype(bool)

    def render(self) -> Any:
        """The position as a language model would read it."""
        return text.observation(self.episode.last.view, self.episode.script())

    def _observe(self, episode: Episode) -> tuple[Observation, Info]:
        seen = position(episode.last.view, self.table, episode.allows)
        self._begun = episode, seen
        return seen.arrays, {"action_mask": seen.mask}

    @property
    def _now(self) -> tuple[Episode, EncodedPosition]:
        if self._begun is None:
            raise gymnasium.error.ResetNeeded("No game has begun. Call reset first.")
        return self._begun


# Masked actions pass no time, so only a limit ends the game of an agent that ignores the mask.
gymnasium.register("Campfire-v0", f"{__name__}:MysteryEnv", max_episode_steps=300)
