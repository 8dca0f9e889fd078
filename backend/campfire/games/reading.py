"""The seam at which a player's own words become a move."""

from dataclasses import dataclass
from typing import Literal, Protocol

from campfire_engine.moves import Move, Talk
from campfire_engine.stage import Stage
from campfire_engine.view.shape import View


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    to: str | None = None
    """None for the room."""
    talk: bool = False
    """Take it as mere talk, whatever it sounds like."""
    kind: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Reading:
    moves: tuple[Move, ...]
    """Up to three, best first, or none for mere talk."""
    sure: bool
    talk: Talk
    """What it is if it is only talk."""


class Reader(Protocol):
    async def read(self, text: str, to: str | None, view: View, stage: Stage) -> Reading: ...


class PlainTalk:
    """Takes everything as conversation."""

    async def read(self, text: str, to: str | None, view: View, stage: Stage) -> Reading:
        return Reading((), True, Talk(to))
