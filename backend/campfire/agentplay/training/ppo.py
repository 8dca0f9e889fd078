"""The network, trained by sb3-contrib's MaskablePPO."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

from campfire.agentplay.gymnasium_env import MysteryEnv
from campfire.agentplay.training.network import LAYERS, TABLE, forward
from campfire.agentplay.training.trained_player import Weights
from campfire_engine.bots.rewards import Rewards

GAMES_AT_ONCE = 32
_STEPS_EACH = 32


class _Scores(BaseFeaturesExtractor):  # type: ignore[misc]
    def __init__(self, observation_space: gymnasium.Space[Any]) -> None:
        super().__init__(observation_space, TABLE.size + 1)
        self.layers = torch.nn.ModuleDict({n: torch.nn.Linear(*it) for n, it in LAYERS.items()})
        for name, layer in self.layers.items():
            # It begins with no preference for any move or any time.
            blank = name.startswith("verb_") or name in ("hour", "value")
            torch.nn.init.orthogonal_(layer.weight, gain=0.01 if blank else 1.4)
            torch.nn.init.zeros_(layer.bias)

    def forward(self, seen: dict[str, Any]) -> Any:
        return torch.cat(forward(torch, dict(self.layers.named_parameters()), seen), dim=1)


class _Columns(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, columns: slice) -> None:
        super().__init__()
        self._columns = columns

    def forward(self, rows: Any) -> Any:
        return rows[:, self._columns]


class DetectivePolicy(MaskableMultiInputActorCriticPolicy):  # type: ignore[misc]
    """The library's last layers have weights for each slot, so ours give the scores themselves."""

    def __init__(self, *args: Any, **options: Any) -> None:
        own = {"features_extractor_class": _Scores, "net_arch": [], "ortho_init": False}
        super().__init__(*args, **options | own)
        self.action_net, self.value_net = _Columns(slice(-1)), _Columns(slice(-1, None))


class Learner:
    def __init__(self, cases: Sequence[int], rewards: Rewards, seed: int) -> None:
        # The network is too small to gain from threads, and with one a seed repeats exactly.
        torch.set_num_threads(1)
        game = partial(
            MysteryEnv, difficulty="easy", rewards=rewards, verbs=list(TABLE.verbs), cases=cases
        )
        games = VecMonitor(DummyVecEnv([game] * GAMES_AT_ONCE))
        self.round = GAMES_AT_ONCE * _STEPS_EACH
        """The steps between one update and the next."""
        self._model = MaskablePPO(
            DetectivePolicy,
            VecNormalize(games, norm_obs=False),
            learning_rate=LinearSchedule(3e-3, 5e-4, 1),
            n_steps=_STEPS_EACH,
            batch_size=self.round // 4,
            n_epochs=5,
            gamma=0.995,
            gae_lambda=0.9,
            ent_coef=0.01,
            seed=seed,
            device="cpu",
        )

    def learn(self, steps: int, on_step: Callable[[int, list[dict[str, Any]]], None]) -> None:
        """`on_step` is given the steps so far, and the last `info` of each game that has ended."""

        def callback(state: dict[str, Any], _: object) -> bool:
            on_step(self._model.num_timesteps, [it for it in state["infos"] if "episode" in it])
            return True

        self._model.learn(steps, callback)

    def weights(self) -> Weights:
        layers = self._model.policy.features_extractor.layers
        return {name: it.numpy().copy() for name, it in layers.state_dict().items()}

    def save(self, path: Path) -> None:
        self._model.save(path)
