"""A move as it is put before the player, and a reason that weighs with somebody."""

from dataclasses import dataclass

from campfire_engine.mystery.moves import Move


@dataclass(frozen=True, slots=True)
class Reason:
    text: str
    """Follows a name: "heard you give two accounts of ten o'clock"."""
    weight: int
    """Below zero where it counts in your favour."""


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    action: Move
    ticks: int
    warning: str | None = None
    """Why to confirm first: it ends the game, gives away the secret or repeats a question."""


@dataclass(frozen=True, slots=True)
class Remedy:
    offer: Offer
    outlook: str
    """What it turns on, or what it costs."""
    works: bool | None = None
    """None where it is for you to judge."""
