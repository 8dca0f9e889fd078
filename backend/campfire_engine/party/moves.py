"""What a guest, the television or the clock can do. A question is one of the mystery's moves."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from campfire_engine.mystery.moves import Ask, Consult, Search, Show, Talk


@dataclass(frozen=True, slots=True)
class TakeSeat:
    """Made again in the lobby, it changes the name."""

    name: str
    kind: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class StartParty:
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class GoOn:
    """Skip what the television is saying or, if it is silent, stop waiting for the slowest."""

    kind: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class FinishTelling:
    """The television has said the last of a turn."""

    spoken: int
    kind: Literal["heard"] = "heard"


@dataclass(frozen=True, slots=True)
class SetTimers:
    on: bool
    kind: Literal["timers"] = "timers"


@dataclass(frozen=True, slots=True)
class ComeBack:
    """From a guest who is shown as away. Any other move of theirs does as well."""

    kind: Literal["here"] = "here"


@dataclass(frozen=True, slots=True)
class DropOut:
    seat: str
    kind: Literal["gone"] = "gone"


@dataclass(frozen=True, slots=True)
class RunOut:
    kind: Literal["timeout"] = "timeout"


@dataclass(frozen=True, slots=True)
class Pick:
    """An answer to whatever the phone is asking: a suspect, a guest, a card or a sabotage."""

    choice: str
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class Carry:
    """Bring one find back from a search, or with none say that there was nothing."""

    find: str | None = None
    kind: Literal["carry"] = "carry"


@dataclass(frozen=True, slots=True)
class PocketTrace:
    """Once a night, the accomplice makes off with a trace that they have come upon."""

    find: str
    kind: Literal["pocket"] = "pocket"


@dataclass(frozen=True, slots=True)
class Objection:
    """To somebody's story of a time or, with no time, to their keeping something back."""

    suspect: str
    time: str | None = None
    kind: Literal["objection"] = "objection"


@dataclass(frozen=True, slots=True)
class Theory:
    """That something follows from two cards. The room bets on it before it is tried."""

    cards: tuple[str, str]
    kind: Literal["theory"] = "theory"


@dataclass(frozen=True, slots=True)
class Rest:
    """Nothing more to ask in this round."""

    kind: Literal["rest"] = "rest"


Errand = Ask | Show | Talk | Consult | Objection | Theory
"""What needs the television to itself, and so may have to queue."""

PartyMove = Annotated[
    TakeSeat
    | StartParty
    | GoOn
    | FinishTelling
    | SetTimers
    | ComeBack
    | DropOut
    | RunOut
    | Pick
    | Search
    | Carry
    | PocketTrace
    | Ask
    | Show
    | Talk
    | Consult
    | Objection
    | Theory
    | Rest,
    Discriminator("kind"),
]

NOBODY = "nobody"
"""The choice of no guest."""
HOLDS, FALLS = "holds", "falls"
"""The two bets on a theory."""
