"""Plays by trained weights, with numpy alone."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from safetensors import SafetensorError
from scipy.special import softmax

from campfire.agentplay.encoding.position import position
from campfire.agentplay.training.network import LAYERS, TABLE, forward
from campfire_engine.bots import Choice
from campfire_engine.mystery.moves import Accuse, Move
from campfire_engine.mystery.view import View

Weights = dict[str, NDArray[np.float32]]

_SHAPES = {f"{name}.weight": (out, into) for name, (into, out) in LAYERS.items()} | {
    f"{name}.bias": (out,) for name, (_, out) in LAYERS.items()
}


def read_weights(path: Path) -> Weights:
    """The file holds numbers and no code. Raises `ValueError` unless they are this network's."""
    try:
        weights: Weights = safetensors.numpy.load(path.read_bytes())
    except (OSError, SafetensorError, KeyError) as error:
        raise ValueError(f"{path.name} cannot be read.") from error
    shapes = {name: it.shape for name, it in weights.items()}
    if shapes != _SHAPES or not all(np.isfinite(it).all() for it in weights.values()):
        raise ValueError(f"{path.name} does not hold weights for this version's network.")
    return weights


class TrainedPlayer:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def choose(self, view: View, is_legal: Callable[[Move], bool]) -> Choice | None:
        """The move that it scores highest. None in a showdown or a plea, where it has no verb."""
        seen = position(view, TABLE, is_legal)
        if not seen.moves:
            return None
        batch = {name: array[None] for name, array in seen.arrays.items()}
        scores = forward(np, self._weights, batch)[0][0]
        move = seen.moves[max(seen.moves, key=scores.__getitem__)]
        odds = softmax(scores[TABLE.blocks["accuse"]][: len(view.cast)])
        return Choice(move, _leaning(view, odds, accusing=isinstance(move, Accuse)))


def _leaning(view: View, odds: NDArray[np.float32], *, accusing: bool) -> str:
    """It has no words, so these are its own scores for accusing each, as shares."""
    ranked = sorted(zip(odds, (who.called for who in view.cast), strict=False), reverse=True)
    if ranked[0][0] < 1.5 / len(ranked):
        return "Nobody stands out, so this is a guess." if accusing else "Nobody stands out yet."
    shares = ", ".join(f"{name} {share:.0%}" for share, name in ranked[:3] if share >= 0.05)
    return f"{'My odds' if accusing else 'If I had to name somebody now'}: {shares}."
