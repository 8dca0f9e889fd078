"""The accused's three defences, and how each has fared."""

from dataclasses import dataclass

from campfire_engine.mystery.beats import Defence


@dataclass(frozen=True, slots=True)
class DefenceView:
    defence: Defence
    text: str
    """What the accused says, in brief."""
    needs: str
    """What kind of entry would answer it."""
    answer: tuple[str, ...]
    """The entries with which it was met."""
    beaten: bool | None
    """None while it waits for an answer."""


@dataclass(frozen=True, slots=True)
class Showdown:
    accused: str
    how: str | None
    why: str | None
    defences: tuple[DefenceView, ...]
    """Those made so far, out of three."""
