"""The allow-list: everything that a party's screens may be shown.

`you` and `actions` are the viewer's own. Every other field is the same for all, until the reveal.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from campfire_engine.mystery.facts import Fact
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.mystery.view.schema import NoteKind
from campfire_engine.party.log import PartyPhase, SabotageKind
from campfire_engine.party.moves import PartyMove
from campfire_engine.party.outcome import Side
from campfire_engine.party.phrases import Wordable
from campfire_engine.text.grammar import Pronoun


@dataclass(frozen=True, slots=True)
class Labelled:
    id: str
    label: Wordable


@dataclass(frozen=True, slots=True)
class PartySetting:
    title: Wordable
    name: Wordable
    blurb: Wordable
    backdrop: str
    newspaper: Wordable
    victim: Wordable
    question: Wordable
    """Who did it, in this case's own words."""
    cozy: bool
    id: str
    difficulty: Difficulty | None


@dataclass(frozen=True, slots=True)
class GuestView:
    id: str
    name: str
    seat: int | None
    """From 0 to 5, or null in the audience."""
    away: bool
    awaited: bool
    """Whether the room is waiting for them."""
    questions: int
    objection: bool
    """Whether they still have theirs."""


@dataclass(frozen=True, slots=True)
class PartySuspect:
    id: str
    called: Wordable
    role: Wordable
    about: Wordable
    pronoun: Pronoun
    ruled_out: Wordable | None
    """Why, taking the cards at face value."""
    lies: int
    """How many of their stories have been broken or given up."""
    story: Wordable | None
    """Where they say that they were, once only one time is in question."""
    lied_about: Wordable | None = None
    """The times of their stories that are known to be false."""


@dataclass(frozen=True, slots=True)
class PartyRoom:
    id: str
    name: Wordable
    the: Wordable
    word: Literal["more", "bare"] | None
    """What the last guest to report on it said of what is left."""
    word_of: str | None
    searchers: tuple[str, ...]
    """Who has gone there in this round."""


@dataclass(frozen=True, slots=True)
class PastSearch:
    """As it was read out."""

    round: int
    guest: str
    room: str
    card: str | None


@dataclass(frozen=True, slots=True)
class EvidenceCard:
    id: str
    kind: NoteKind | Literal["trace"]
    title: Wordable
    text: Wordable
    about: tuple[str, ...]
    """The suspects whom it names."""
    fits: tuple[str, ...] = ()
    """For a trace, the guests who could have left it."""
    stamp: Literal["given_up", "forged"] | None = None
    nagging: bool = False
    """From round two, and never on hard: something follows from this and one other."""
    facts: Annotated[tuple[Fact, ...], Field(exclude=True)] = ()
    """What it seems to mean, for players that reason by rule. Never serialised."""


@dataclass(frozen=True, slots=True)
class SpotlightView:
    on: Literal["find", "nothing", "question", "objection", "theory", "answer"]
    headline: Wordable
    guest: str | None
    cards: tuple[str, ...]
    suspect: str | None
    open: bool


@dataclass(frozen=True, slots=True)
class InLine:
    guest: str
    kind: Literal["question", "objection", "theory"]


@dataclass(frozen=True, slots=True)
class PartyShowdown:
    accused: str
    votes: dict[str, str]
    """Whom each guest named."""
    beaten: tuple[bool, ...]
    """For each defence that has been met."""
    defence: Wordable | None
    hand: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OwnSearch:
    room: str
    finds: tuple[EvidenceCard, ...]


@dataclass(frozen=True, slots=True)
class OwnDeed:
    text: Wordable
    trace_room: str
    found: bool
    """Whether the room has seen its trace."""


@dataclass(frozen=True, slots=True)
class OwnSeat:
    id: str
    name: str
    role: Literal["detective", "accomplice", "audience"] | None
    """Null for a seated guest until play begins."""
    culprit: str | None
    """Only the accomplice is told."""
    leads: bool
    """Whether their phone can start the party, and skip a speech."""
    poll: str | None
    """What a `pick` would answer."""
    search: OwnSearch | None
    searches: int
    may_theorise: bool
    seen: tuple[EvidenceCard, ...]
    """What they saw in a search and left there, and the room has yet to see."""
    deeds: tuple[OwnDeed, ...]


@dataclass(frozen=True, slots=True)
class PartyOffer:
    label: Wordable
    action: PartyMove
    detail: Wordable | None = None


@dataclass(frozen=True, slots=True)
class SabotageView:
    act: SabotageKind
    round: int
    text: Wordable
    trace: Wordable
    fits: tuple[str, ...]
    found: bool


@dataclass(frozen=True, slots=True)
class FrontPage:
    headline: Wordable
    story: Wordable
    summary: Wordable
    awards: tuple[Labelled, ...]
    """One for each guest."""


@dataclass(frozen=True, slots=True)
class PartyReveal:
    culprit: str
    accomplice: str | None
    accused: str
    caught: bool
    proved: bool
    pointed_at: str | None
    unmasked: bool
    votes: dict[str, str]
    """Whom each guest took for the accomplice, or "nobody"."""
    winner: Side
    winners: tuple[str, ...]
    proof: tuple[Wordable, ...]
    gist: tuple[Wordable, ...]
    """The proof as the host tells it, with the alibis in one line."""
    sabotage: tuple[SabotageView, ...]
    fibs: tuple[Wordable, ...]
    front_page: FrontPage


@dataclass(frozen=True)
class CommonView:
    """What every screen is shown alike. Only a turn of the mystery, or a trace, changes it."""

    setting: PartySetting
    cast: tuple[PartySuspect, ...]
    hours: tuple[Labelled, ...]
    """The times at which it may have been done, as the opening gave them."""
    open_hours: tuple[str, ...]
    cards: tuple[EvidenceCard, ...]
    """Newest first."""


@dataclass(frozen=True)
class SeatView(CommonView):
    turn: int
    status: Literal["lobby", "playing", "over"]
    phase: PartyPhase
    round: int
    spoken: int
    """The latest turn that had words."""
    telling: bool
    """Whether the television has yet to finish them."""
    timed: bool
    guests: tuple[GuestView, ...]
    rooms: tuple[PartyRoom, ...]
    searches: tuple[PastSearch, ...]
    spotlight: SpotlightView | None
    queue: tuple[InLine, ...]
    showdown: PartyShowdown | None
    you: OwnSeat | None
    """Null for the television."""
    actions: tuple[PartyOffer, ...]
    reveal: PartyReveal | None
