"""The detective's network, written once for torch, which trains it, and numpy, which plays it.

Every suspect goes through the same weights, and so does every room and time. What is learned of
one is therefore learned of all, and their order makes no difference.
"""

from collections.abc import Mapping
from types import ModuleType
from typing import Any

from campfire.agentplay.encoding.actions import ActionTable
from campfire.agentplay.encoding.features import COLUMNS

Array = Any
"""A tensor or a numpy array, with a row for each game."""

TABLE = ActionTable(
    "suspect",
    (
        *("listen", "tell_truth", "evade", "search", "canvass", "ask_where"),
        *("ask_self", "confront", "follow", "accuse"),
    ),
)
_WIDTH = 32
_INPUTS = {name: len(columns) for name, columns in COLUMNS.items()}
LAYERS = {
    "hour": (_INPUTS["times"], 1),
    "time": (_INPUTS["times"] + 1, _WIDTH),
    "alibi": (_INPUTS["alibis"], _WIDTH),
    "room": (_INPUTS["rooms"], _WIDTH),
    "person": (_INPUTS["people"] + _WIDTH, _WIDTH),
    "game": (_INPUTS["game"] + 3 * _WIDTH, 2 * _WIDTH),
    "context": (2 * _WIDTH, _WIDTH),
    "times": (_WIDTH, _WIDTH),
    "people": (_WIDTH, _WIDTH),
    "critic": (2 * _WIDTH, 2 * _WIDTH),
    "value": (2 * _WIDTH, 1),
    # The last input of each verb's layer is whether that very move has been made before.
    **{f"verb_{name}": (_WIDTH + 1, 1) for name in TABLE.verbs},
}
"""Inputs and outputs."""


def forward(
    xp: ModuleType, weights: Mapping[str, Array], seen: Mapping[str, Array]
) -> tuple[Array, Array]:
    """A score for each action, masked or not, and the position's value. `xp` is torch or numpy."""

    def linear(name: str, *inputs: Array) -> Array:
        return xp.concatenate(inputs, -1) @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def layer(name: str, *inputs: Array) -> Array:
        return linear(name, *inputs).clip(min=0)

    def average(rows: Array, axis: str) -> Array:
        present = seen[axis][..., :1]
        return (rows * present).sum(1) / present.sum(1)

    # Which time matters is the network's own guess, and it reads each alibi by that weight.
    hour = xp.exp(4 * xp.tanh(linear("hour", seen["times"]))) * seen["times"][..., :1]
    hour = hour / hour.sum(1)[:, None]
    times, alibis = layer("time", seen["times"], hour), layer("alibi", seen["alibis"])
    people = layer("person", seen["people"], (alibis * hour[:, None]).sum(2))
    rooms = layer("room", seen["rooms"])
    overall = average(people, "people"), average(rooms, "rooms"), (times * hour).sum(1)
    game = layer("game", seen["game"], *overall)

    context = linear("context", game)[:, None]
    people = (linear("people", people) + context).clip(min=0) + people
    times = (linear("times", times + alibis.mean(1)) + context).clip(min=0) + times
    pairs = (alibis + times[:, None] + people[:, :, None] - 1).clip(min=0)
    aimed_at = {
        (): context.clip(min=0),
        ("people",): people,
        ("times",): times,
        ("rooms",): (rooms + context).clip(min=0) + rooms,
        ("people", "times"): pairs.reshape(len(game), -1, _WIDTH),
    }
    scores = [
        linear(f"verb_{name}", aimed_at[verb.axes], seen["made"][:, TABLE.blocks[name], None])
        for name, verb in TABLE.verbs.items()
    ]
    return xp.concatenate(scores, 1)[..., 0], linear("value", layer("critic", game))
