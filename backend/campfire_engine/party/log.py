"""A party's log. A turn holds what the host says, at most one turn of the mystery, and effects."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Discriminator

from campfire_engine.core.log import Audience
from campfire_engine.core.roles import Mood
from campfire_engine.mystery.beats import Beat, Turn
from campfire_engine.mystery.case import Clue
from campfire_engine.party.evening import TELEVISION
from campfire_engine.party.moves import Errand, PartyMove
from campfire_engine.party.phrases import Phrase

PartyPhase = Literal[
    "lobby",
    "opening",
    "hunch",  # Heads down: a hunch each, then a wary eye on a friend or an act of sabotage.
    "search",
    "findings",  # The television reads out what each guest has brought back.
    "questions",
    "naming",
    "showdown",
    "verdict",
    "unmasking",
    "over",
]
Feat = Literal["question", "banter", "refund", "theory", "insight", "misstep", "rest"]
SabotageKind = Literal["bury", "coach", "plant"]


@dataclass(frozen=True, slots=True)
class Seated:
    seat: str
    name: str
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class RolesDealt:
    detectives: tuple[str, ...]
    """The accomplice too."""
    accomplice: str | None
    lineups: tuple[tuple[str, ...], ...]
    """By round, the guests whom that round's trace would fit."""
    kept_back: str | None = None
    """The clue that lies in no room until the lights go out."""
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class PhaseBegun:
    phase: PartyPhase
    round: int
    each: int = 0
    """How many searches or questions a guest has in it."""
    choices: tuple[str, ...] = ()
    """In the showdown, the cards with which the defence may be met."""
    kind: Literal["phase"] = "phase"


@dataclass(frozen=True, slots=True)
class PresenceNoted:
    seat: str
    away: bool
    kind: Literal["presence"] = "presence"


@dataclass(frozen=True, slots=True)
class Quiet:
    """The television has finished, or was skipped."""

    kind: Literal["quiet"] = "quiet"


@dataclass(frozen=True, slots=True)
class TimersSet:
    on: bool
    kind: Literal["timers"] = "timers"


@dataclass(frozen=True, slots=True)
class Picked:
    poll: str
    seat: str
    choice: str
    kind: Literal["picked"] = "picked"


@dataclass(frozen=True, slots=True)
class Sabotage:
    """One act, which the tampering door has allowed."""

    act: SabotageKind
    round: int
    target: str
    """The clue that is buried, or the suspect who is coached or framed."""
    trace_room: str
    clues: tuple[Clue, ...] = ()
    """The buried clue in its new room, or the forged one."""
    kind: Literal["sabotage"] = "sabotage"

    @property
    def trace(self) -> str:
        """Its id. A slug has no colon, so it can never be a clue's."""
        return f"trace:{self.round}"


@dataclass(frozen=True, slots=True)
class SabotageOffered:
    options: tuple[Sabotage, ...]
    kind: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class Visit:
    """A guest's search. It is noted again, as `settled`, once they have chosen what to carry."""

    seat: str
    round: int
    room: str
    seen: tuple[str, ...]
    settled: bool = False
    carried: str | None = None
    pocketed: str | None = None
    kind: Literal["visit"] = "visit"


@dataclass(frozen=True, slots=True)
class Reported:
    """The next visit has been read out."""

    more: bool
    """Whether the room is said to hold more. To carry nothing is to say that it is bare."""
    kind: Literal["reported"] = "reported"


@dataclass(frozen=True, slots=True)
class TraceShown:
    trace: str
    kind: Literal["trace"] = "trace"


@dataclass(frozen=True, slots=True)
class Queued:
    seat: str
    errand: Annotated[Errand, Discriminator("kind")]
    said: str | None = None
    kind: Literal["queued"] = "queued"


@dataclass(frozen=True, slots=True)
class Dequeued:
    kind: Literal["dequeued"] = "dequeued"


@dataclass(frozen=True, slots=True)
class Tallied:
    seat: str
    feat: Feat
    amount: int = 1
    kind: Literal["tallied"] = "tallied"


@dataclass(frozen=True, slots=True)
class Stonewalled:
    """This round's coaching has been used up."""

    suspect: str
    kind: Literal["stonewalled"] = "stonewalled"


@dataclass(frozen=True, slots=True)
class ObjectionRuled:
    seat: str
    suspect: str
    time: str | None
    sustained: bool
    kind: Literal["ruling"] = "ruling"


@dataclass(frozen=True, slots=True)
class Spotlight:
    """What the television is showing. For a theory, `open` says that bets are being taken."""

    on: Literal["find", "nothing", "question", "objection", "theory", "answer"]
    headline: Phrase
    seat: str | None = None
    cards: tuple[str, ...] = ()
    suspect: str | None = None
    open: bool = False
    kind: Literal["spotlight"] = "spotlight"


@dataclass(frozen=True, slots=True)
class CrossedOff:
    suspects: tuple[str, ...]
    """All of those whom the television now shows as ruled out."""
    kind: Literal["crossed_off"] = "crossed_off"


@dataclass(frozen=True, slots=True)
class FingerPointed:
    guest: str | None
    """Whom the room took for the accomplice."""
    kind: Literal["pointed"] = "pointed"


PartyEffect = Annotated[
    Seated
    | RolesDealt
    | PhaseBegun
    | PresenceNoted
    | Quiet
    | TimersSet
    | Picked
    | Sabotage
    | SabotageOffered
    | Visit
    | Reported
    | TraceShown
    | Queued
    | Dequeued
    | Tallied
    | Stonewalled
    | ObjectionRuled
    | Spotlight
    | CrossedOff
    | FingerPointed,
    Discriminator("kind"),
]


@dataclass(frozen=True, slots=True)
class Announcement:
    """A beat from the message catalogue. Nothing is said to one guest alone: phones are silent."""

    words: Phrase
    speaker: str | None = None
    """None for the Narrator, as host."""
    mood: Mood = "calm"

    @property
    def cue(self) -> str:
        return self.words.id

    @property
    def heard_by(self) -> Audience:
        return (TELEVISION,)


@dataclass(frozen=True)
class PartyTurn:
    actor: str
    move: PartyMove | None
    effects: tuple[PartyEffect, ...] = ()
    before: tuple[Announcement, ...] = ()
    scene: Turn | None = None
    after: tuple[Announcement, ...] = ()
    patter: bool = False
    """Whether its words are only a prompt, on which the next thing may cut in."""
    said: str | None = None

    @cached_property
    def beats(self) -> tuple[Announcement | Beat, ...]:
        return (*self.before, *(self.scene.beats if self.scene else ()), *self.after)
