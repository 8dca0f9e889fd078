"""What the player is shown of the case against them."""

from dataclasses import dataclass

from campfire_engine.mystery.beats import CountStatus, Step
from campfire_engine.mystery.moves import PleaKind
from campfire_engine.mystery.view.schema.offers import Remedy
from campfire_engine.mystery.view.schema.showdown import Showdown


@dataclass(frozen=True, slots=True)
class Allegation:
    """One point of the case against you."""

    step: Step
    status: CountStatus
    text: str
    due_in: int | None
    """The ticks until it is put to the room."""
    fresh: bool
    """It has just been put, so that answering is free."""
    lead: bool
    """Whether it brings them nearer to your secret."""
    witness: str | None
    remedies: tuple[Remedy, ...]


@dataclass(frozen=True, slots=True)
class Threat:
    """The case that somebody is building against you. Who it is says nothing about guilt."""

    by: str
    live: bool
    summary: str
    points: tuple[Allegation, ...]
    leads: int
    leads_needed: int
    """With so many at the reckoning, they work out your secret."""
    remedies: tuple[Remedy, ...]
    """Those that belong to no point."""


@dataclass(frozen=True, slots=True)
class Hearing:
    """The room waits for your plea: for yourself, or for a killer who has confessed."""

    against: tuple[str, ...]
    """Who would vote against you. After a confession, nobody."""
    text: str
    made: tuple[PleaKind, ...]
    remedies: tuple[Remedy, ...]
    showdown: Showdown
    """As it went."""
    votes: dict[str, str]
    """For whom each has voted, once they have."""
