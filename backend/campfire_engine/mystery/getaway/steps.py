"""What the log records of a night in the killer's seat, besides what any game's log does."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

CANDLES = 12
"""The sleuth runs one errand for each."""

Round = Literal["why", "how", "where"]

ErrandKind = Literal["search", "round", "marks", "interview", "pockets", "reenact", "appeal"]

Hold = Literal[
    "sounded",  # You have found out whether they saw you.
    "won",  # They will keep quiet for your sake.
    "hired",  # They will keep quiet while you seem to be winning.
    "cowed",  # They will keep quiet while their secret is safe.
    "bought",  # They have been paid, and will keep quiet whatever happens.
    "trusted",  # They know why you did it, and will keep quiet unless another is to be charged.
    "wavering",  # Their nerve has gone, and they will tell.
    "refused",  # They would not be coaxed, and will say that you tried.
    "crossed",  # Whatever hold you had, you have thrown it away.
]

Tell = Literal[
    "absent",
    "met",
    "trace",
    "pockets",
    "brushed",
    "leaned",
    "wheedled",
    "slip",
    "evaded",
    "vague",
    "muddled",
    "confessed",
    "overreached",
    "denied",
    "goose",
    "pointed",
    "huddled",
    "talked_of",
    "steered",
    "spite",
    "shown_up",
    "tipped",
    "excused",
    "blamed",
    "vouched",
    "disowned",
    "thread",
    "trapped",
    "lured",
    "heard",
    "unheard",
    "looked_in",
    "outfaced",
]
"""What the sleuth can notice of somebody, apart from the facts in a notebook."""

Puzzle = Literal[
    "when",  # Where were you when it happened? Nobody yet knows when that was.
    "clue",  # What should the sleuth be thinking about?
    "remark",  # Say something of the victim.
    "story",
    "detail",
    "again",
    "detail_again",
    "broken",
    "secret",
    "name",
    "explain",  # A point that has just come to count.
    "next_door",  # At the reconstruction: whom did you hear through the wall?
    "bluff",  # In private: somebody has told me everything.
    "qualm",  # The witness, in private: why should I go on keeping quiet?
    "why",
    "how",
    "where",
    "last_word",
    "witness_box",  # Somebody else is charged.
]

SHOWDOWN: tuple[Puzzle, ...] = ("why", "how", "where", "last_word", "witness_box")
HARMLESS_TO_DODGE: tuple[Puzzle, ...] = ("name", "broken", "explain", "bluff")
"""What is already held against the killer merely stands."""

Fate = Literal["hanged", "unproven", "free", "perfect"]


@dataclass(frozen=True, slots=True)
class Errand:
    what: ErrandKind
    subject: str | None = None
    """A room or a person."""


@dataclass(frozen=True, slots=True)
class Intended:
    """The sleuth's next errands, in order. They are announced, and kept to."""

    errands: tuple[Errand, ...]
    kind: Literal["intended"] = "intended"


@dataclass(frozen=True, slots=True)
class Ran:
    errand: Errand
    kind: Literal["ran"] = "ran"


@dataclass(frozen=True, slots=True)
class Observed:
    tell: Tell
    of: str
    about: str = ""
    """A room, a clue, a person or a time."""
    kind: Literal["observed"] = "observed"


@dataclass(frozen=True, slots=True)
class Crept:
    room: str
    tick: int
    snagged: bool = False
    """Whether the killer left a thread on the door."""
    kind: Literal["visited"] = "visited"


@dataclass(frozen=True, slots=True)
class Baited:
    """The sleuth says that something of the killer's lies in a room. It may even be true."""

    room: str
    real: bool
    until: int
    kind: Literal["baited"] = "baited"


@dataclass(frozen=True, slots=True)
class Sprung:
    """The bait has been taken, or has had its time."""

    kind: Literal["sprung"] = "sprung"


@dataclass(frozen=True, slots=True)
class Carried:
    """Somebody has a clue about them, knowingly or not. With nobody, it has been put down."""

    clue: str
    by: str | None
    kind: Literal["carried"] = "carried"


@dataclass(frozen=True, slots=True)
class Swayed:
    person: str
    hold: Hold
    kind: Literal["swayed"] = "swayed"


@dataclass(frozen=True, slots=True)
class Posed:
    """The sleuth waits for one of these answers."""

    puzzle: Puzzle
    choices: tuple[str, ...]
    about: str = ""
    """A point's key, or a person."""
    kind: Literal["posed"] = "posed"


@dataclass(frozen=True, slots=True)
class Responded:
    choice: str
    relief: int = 0
    """How much it took off the case."""
    kind: Literal["responded"] = "responded"


@dataclass(frozen=True, slots=True)
class Storied:
    """Where the killer says they were, and what they say they noticed there."""

    room: str
    thing: str | None
    kind: Literal["storied"] = "storied"


@dataclass(frozen=True, slots=True)
class Indicted:
    accused: str
    kind: Literal["indicted"] = "indicted"


Development = (
    Intended
    | Ran
    | Observed
    | Crept
    | Carried
    | Swayed
    | Posed
    | Responded
    | Storied
    | Indicted
    | Baited
    | Sprung
)


@dataclass(frozen=True, slots=True)
class Pursued:
    step: Annotated[Development, Discriminator("kind")]
    kind: Literal["pursued"] = "pursued"
