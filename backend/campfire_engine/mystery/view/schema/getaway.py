"""What the killer's seat is shown."""

from dataclasses import dataclass
from typing import Literal

from campfire_engine.mystery.getaway.steps import ErrandKind, Fate, Puzzle
from campfire_engine.mystery.view.schema.offers import Reason, Remedy


@dataclass(frozen=True, slots=True)
class ErrandView:
    what: ErrandKind
    subject: str | None
    text: str
    """Follows "will"."""
    due_in: int


@dataclass(frozen=True, slots=True)
class LooseEnd:
    """Something that may give the killer away."""

    about: Literal["mark", "prize", "witness", "story", "pockets", "bait", "scapegoat", "jury"]
    title: str
    text: str
    status: Literal["open", "safe", "lost"]
    due_in: int | None
    """The ticks until the sleuth comes to it, if they have let on."""
    remedies: tuple[Remedy, ...]


@dataclass(frozen=True, slots=True)
class Rival:
    """Somebody else whom the sleuth might charge."""

    person: str
    weight: int
    cleared: bool
    tied: bool
    """Whether anything puts them at the deed. Without that they are never charged."""
    points: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Aftermath:
    fate: Fate
    title: str
    nearness: str
    slip: str | None
    """The heaviest point against the killer."""
    lesson: str | None
    unfound: tuple[str, ...]
    """What the sleuth never learned."""
    way_out: tuple[str, ...]
    """A line of play that gets the killer off."""
    prize: bool


@dataclass(frozen=True, slots=True)
class Predicament:
    """How the killer stands."""

    sleuth: str
    manner: str
    deed: str
    motive: str
    unspeakable: str
    """What only the killer has seen, and must never mention."""
    story: str
    summary: str
    hour: str
    claimed: str | None
    """The room of the killer's story."""
    carrying: tuple[str, ...]
    searched: tuple[str, ...]
    """The rooms that the sleuth has done with."""
    bait: str | None
    """The room in which the sleuth says that a thread is waiting."""
    weight: int
    convicts_at: int
    """The weight at which a case is brought, and an indifferent voter convicts."""
    facing: str | None
    """Who is charged, or would be as things stand."""
    points: tuple[Reason, ...]
    rivals: tuple[Rival, ...]
    errands: tuple[ErrandView, ...]
    loose_ends: tuple[LooseEnd, ...]
    asked: Puzzle | None
    caution: str
    """What to bear in mind in answering."""
    answers: tuple[Remedy, ...]
    aftermath: Aftermath | None
