"""The typed things that can be known or claimed. People, rooms, marks and clues go by id."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Discriminator

VICTIM = "victim"
"""The victim's id in every case."""


@dataclass(frozen=True, slots=True)
class Account:
    """Where somebody was, and everyone who was there with them, the victim included."""

    person: str
    time: str
    room: str
    company: tuple[str, ...] = ()
    devoted: bool = False
    """Whether the only company is somebody whose word for them is no better than their own."""
    kind: Literal["account"] = "account"


@dataclass(frozen=True, slots=True)
class Admission:
    """Somebody has come clean. It is always true, and never the killer's hour of murder."""

    person: str
    time: str | None
    room: str | None
    kind: Literal["admission"] = "admission"


@dataclass(frozen=True, slots=True)
class Placed:
    """Somebody was in a room: overheard there, or traced to it."""

    person: str
    time: str
    room: str
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Absent:
    """Whoever says this was in the room, and this person was not."""

    person: str
    time: str
    room: str
    kind: Literal["absent"] = "absent"


@dataclass(frozen=True, slots=True)
class Died:
    """The death was at one of these times."""

    times: tuple[str, ...]
    kind: Literal["died"] = "died"


@dataclass(frozen=True, slots=True)
class DiedIn:
    """The death was in this room."""

    room: str
    kind: Literal["scene"] = "scene"


@dataclass(frozen=True, slots=True)
class Betrays:
    """The killer bears this mark."""

    mark: str
    kind: Literal["betrays"] = "betrays"


@dataclass(frozen=True, slots=True)
class Bears:
    """Whether somebody bears a mark."""

    person: str
    mark: str
    has: bool
    kind: Literal["bears"] = "bears"


@dataclass(frozen=True, slots=True)
class Exposes:
    """Shown this, the person comes clean."""

    person: str
    kind: Literal["exposes"] = "exposes"


@dataclass(frozen=True, slots=True)
class Motive:
    """Somebody had a grudge against the victim. Everyone has, so it proves nothing."""

    person: str
    kind: Literal["motive"] = "motive"


@dataclass(frozen=True, slots=True)
class Lead:
    """This person knows something about a subject: a person, a room, a clue or the victim."""

    person: str
    subject: str
    kind: Literal["lead"] = "lead"


@dataclass(frozen=True, slots=True)
class Suggests:
    """What a lure seems to mean. It sways the room, and neither reasoner gives it any weight."""

    person: str | None = None
    time: str | None = None
    room: str | None = None
    kind: Literal["suggests"] = "suggests"


@dataclass(frozen=True, slots=True)
class Staged:
    """That clue does not mean what it seems to."""

    clue: str
    kind: Literal["staged"] = "staged"


@dataclass(frozen=True, slots=True)
class Revised:
    """Somebody has given up a story for a second one, in this room. Only the killer's is false."""

    person: str
    time: str
    room: str
    kind: Literal["revised"] = "revised"


@dataclass(frozen=True, slots=True)
class Urgent:
    """Somebody had a reason why it had to be tonight. The killer is among those who did."""

    person: str
    kind: Literal["urgent"] = "urgent"


@dataclass(frozen=True, slots=True)
class Means:
    """This is how the killer managed it."""

    kind: Literal["means"] = "means"


@dataclass(frozen=True, slots=True)
class Piece:
    """Part of an insight. It proves nothing until the player puts it with the rest."""

    technique: str
    role: str
    """Which part it is. The technique says what that means, and which fields it needs."""
    thing: str
    """What the parts have in common: a fuse, a key, a cloak."""
    person: str | None = None
    time: str | None = None
    room: str | None = None
    steps: int = 0
    """A delay, counted in the case's times."""
    kind: Literal["piece"] = "piece"


@dataclass(frozen=True, slots=True)
class Inferred:
    """Marks an entry as the player's own insight. Its other facts are what follows."""

    technique: str
    thing: str
    kind: Literal["inferred"] = "inferred"


@dataclass(frozen=True, slots=True)
class Lied:
    """By an insight: somebody's story of having been in this room is false."""

    person: str
    time: str
    room: str
    kind: Literal["lied"] = "lied"


@dataclass(frozen=True, slots=True)
class Present:
    """By an insight: somebody was there when the victim died, whatever they say."""

    person: str
    kind: Literal["present"] = "present"


Fact = Annotated[
    Account
    | Admission
    | Placed
    | Absent
    | Died
    | DiedIn
    | Betrays
    | Bears
    | Exposes
    | Motive
    | Lead
    | Suggests
    | Staged
    | Revised
    | Urgent
    | Means
    | Piece
    | Inferred
    | Lied
    | Present,
    Discriminator("kind"),
]


@dataclass(frozen=True, slots=True)
class Claim:
    """A fact and whose word it rests on. With no source it was seen or found, and is true."""

    source: str | None
    fact: Fact


@dataclass(frozen=True)
class Entry:
    """One thing learned: a clue, or a statement."""

    source: str | None
    facts: tuple[Fact, ...]
    text: str = ""
    """The author's words for it. Without any, the facts are put into plain words."""
    clue: str | None = None

    def __hash__(self) -> int:
        # Entries are looked up all the time, and a string keeps its hash where a fact does not.
        return hash(self.text) if self.text else hash((self.source, self.facts))

    @property
    def is_insight(self) -> bool:
        """Its source is then the witness on whose word it rests, if there is one."""
        return bool(self.facts) and isinstance(self.facts[0], Inferred)

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(Claim(self.source, fact) for fact in self.facts)
