"""What a player or a watcher may do."""

from dataclasses import dataclass
from typing import Literal

from campfire_engine.mafia.talk import Ground, PrivateThought, TalkingPoint

Verdict = Literal["guilty", "spare", "abstain"]
Enquiry = Literal["rules", "part", "living", "votes", "claims", "next"]


@dataclass(frozen=True, slots=True)
class SpeakUp:
    points: tuple[TalkingPoint, ...]
    kind: Literal["speak"] = "speak"


@dataclass(frozen=True, slots=True)
class CarryOn:
    """Say nothing, and let the game go on."""

    kind: Literal["go_on"] = "go_on"


@dataclass(frozen=True, slots=True)
class CloseTalk:
    """Call for nominations before the day's talk has run out."""

    kind: Literal["close"] = "close"


@dataclass(frozen=True, slots=True)
class Nominate:
    target: str | None = None
    kind: Literal["nominate"] = "nominate"


@dataclass(frozen=True, slots=True)
class CastVote:
    verdict: Verdict
    ground: Ground | None = None
    kind: Literal["vote"] = "vote"


@dataclass(frozen=True, slots=True)
class NightVisit:
    """The Mafia kill, the Cop investigates and the Doctor protects."""

    target: str
    kind: Literal["visit"] = "visit"


@dataclass(frozen=True, slots=True)
class AskHost:
    """It is free, and nobody else hears."""

    enquiry: Enquiry
    kind: Literal["ask_host"] = "ask_host"


@dataclass(frozen=True, slots=True)
class ShowAll:
    """For a watcher, or a player who is out."""

    kind: Literal["show_all"] = "show_all"


@dataclass(frozen=True, slots=True)
class MarkSuspect:
    """A watcher's guess at one of the Mafia. Made again, it is taken back."""

    target: str
    kind: Literal["guess"] = "guess"


MafiaMove = (
    SpeakUp
    | CarryOn
    | CloseTalk
    | Nominate
    | CastVote
    | NightVisit
    | AskHost
    | ShowAll
    | MarkSuspect
)


@dataclass(frozen=True, slots=True)
class SeatChoice:
    """One player's answer to a decision."""

    seat: str
    move: MafiaMove
    thought: PrivateThought | None = None
    words: str | None = None
    """Their own. With none, written lines say it for them."""
    fumbled: bool = False
    """Their model gave nothing usable, and the policy answered."""
