"""One moment of a game, as a learner is given it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from campfire.agentplay.encoding.actions import ActionTable
from campfire.agentplay.encoding.features import Arrays, features
from campfire.agentplay.encoding.slots import SlotMap
from campfire_engine.mystery.moves import Move
from campfire_engine.mystery.view import View


@dataclass(frozen=True, slots=True)
class EncodedPosition:
    arrays: Arrays
    moves: dict[int, Move]
    """The legal ones, by index."""
    mask: NDArray[np.int8]


def position(view: View, table: ActionTable, is_legal: Callable[[Move], bool]) -> EncodedPosition:
    slots = SlotMap(view)
    moves = {n: move for n, move in table.moves(slots).items() if is_legal(move)}
    mask, made = np.zeros(table.size, np.int8), np.zeros(table.size, np.float32)
    mask[list(moves)] = 1
    made[[n for n, move in moves.items() if move in slots.made]] = 1
    return EncodedPosition(features(slots) | {"made": made}, moves, mask)
