"""The log: turns, their beats, and the effects by which a beat changes a game.

A turn records what was decided and not how, so a game replays the same under later rules.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from campfire_engine.core.log import Audience
from campfire_engine.core.roles import Mood
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import RETURNS, Cue
from campfire_engine.mystery.facts import Entry
from campfire_engine.mystery.getaway.steps import Pursued
from campfire_engine.mystery.moves import Ground, Move, PleaKind, Stance
from campfire_engine.mystery.plans import Aim

Why = Literal[
    "feud",
    "fond",
    "evaded",
    "caught",
    "knows",
    "two_accounts",
    "denied",
    "motive",
    "clue",
    "vouched",
    "believed",
    "confided",
    "owned_up",
    "pieced",
    "clean",
    "hid",
    "pointed",
    "struck_at",
    "struck_friend",
    "rumour",
    "pact",
    "bribed",
    "spurned",
    "consoled",
    "spared",
    "not_alone",
    "betrayed",
    "threatened",
    "apologised",
    "comforted",
    "flattered",
    "stood_up",
    "retracted",
    "accuser",
    "cleared",
    "deduced",
    "wrong_hour",
    "argued",
    "cited",
    "whispered",
    "found",
    "allied",
    "sided",
    "coerced",
    "leaned_on",
    "slipped_out",
    "slandered",
    "schemed",
    "stalled",
    "turned",
    "defied",
    "wild",
    "impressed",
    "urgent",
    "changed",
    "prosecuting",
    "relented",
    "token",
    "witness",
    "placed",
    "pockets",
    "ultimatum",
    "furtive",
    "framed",
    "bluffed",
    "blackmailed",
    "charged",
    "alibi",
    "worse_liar",
    "pledged",
    "spoken_for",
    "told_at_last",
]
"""Why one person suspects another more, or less."""


@dataclass(frozen=True, slots=True)
class Noted:
    entry: Entry
    by: tuple[str, ...] = ()
    """Who learns it. By default, everyone who heard the beat."""
    kind: Literal["noted"] = "noted"


@dataclass(frozen=True, slots=True)
class Suspected:
    by: tuple[str, ...]
    of: str
    weight: int
    why: Why
    time: str | None = None
    kind: Literal["suspected"] = "suspected"


@dataclass(frozen=True, slots=True)
class Question:
    """Put to the player, and open until they reply or move on."""

    asker: str
    topic: Literal["whereabouts", "grudge", "secret", "clue"]
    time: str | None = None
    kind: Literal["question"] = "question"

    @property
    def matter(self) -> tuple[str, str | None]:
        """What it asks, whoever asks it."""
        return self.topic, self.time


@dataclass(frozen=True, slots=True)
class Answered:
    question: Question
    stance: Stance
    room: str | None = None
    seen_through: tuple[str, ...] = ()
    """Who knew it for a lie, whether or not they said so."""
    caught: bool = False
    """Whether anyone said so."""
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Retracted:
    """The player has taken back every lie so far told in answer to this."""

    question: Question
    kind: Literal["retracted"] = "retracted"


@dataclass(frozen=True, slots=True)
class Told:
    """Everyone who heard the beat now knows the player's secret."""

    kind: Literal["told"] = "told"


@dataclass(frozen=True, slots=True)
class Shaken:
    person: str
    amount: int
    kind: Literal["shaken"] = "shaken"


Footing = Literal["even", "resents", "grateful", "offering", "pact"]


@dataclass(frozen=True, slots=True)
class Felt:
    """How somebody now stands with the player."""

    person: str
    footing: Footing
    kind: Literal["felt"] = "felt"


@dataclass(frozen=True, slots=True)
class Played:
    """A thread has come forward, by its key, and will not do so again."""

    thread: str
    lead: str | None = None
    """Whose turn on the stage it was."""
    kind: Literal["played"] = "played"


Upshot = Literal[
    "destroyed",
    "hid",
    "missed",  # The clue had already been taken.
    "found",  # A search turned up the clue that exposes the target.
    "fruitless",
]
"""How an errand ended."""
Provocation = Literal["searched", "pointed", "cornered", "shamed", "followed", "dealt", "refused"]
"""What a seat did that the suspects may answer."""
Doing = Aim | Upshot | Provocation
ERRANDS: frozenset[Doing] = frozenset({"destroy", "hide", "search"})


@dataclass(frozen=True, slots=True)
class Deed:
    """Somebody has done something that may set off something else. Few people may know of it."""

    who: str
    did: Doing
    target: str | None = None
    about: str | None = None
    """A second person, or a clue."""
    room: str | None = None
    cause: int | None = None
    """The place among the night's deeds of the one that this answers."""
    turn: int = 0
    tick: int = 0
    seat: str = ""
    """Whose turn it was."""
    leaves: tuple[Clue, ...] = ()
    """For an errand, the clues as they will be if nobody interferes."""
    kind: Literal["deed"] = "deed"


@dataclass(frozen=True, slots=True)
class Tampered:
    """These are the clues from now on. Only `tampering.attempt` may make them."""

    clues: tuple[Clue, ...]
    kind: Literal["tampered"] = "tampered"


@dataclass(frozen=True, slots=True)
class Prosecuted:
    """Somebody has set out to build a case against the player."""

    by: str
    kind: Literal["prosecuted"] = "prosecuted"


Step = Ground | Literal["reckoning"]
CountStatus = Literal[
    "coming",
    "standing",  # It has been put, and may be answered.
    "upheld",  # It is past answering.
    "explained",  # The room is satisfied, but it is still a lead to the secret.
    "answered",
]


@dataclass(frozen=True, slots=True)
class Count:
    """One point of the case against the player, as it now stands."""

    step: Step
    status: CountStatus
    tick: int
    """At which it is due, or was put."""
    person: str | None = None
    """The witness."""
    kind: Literal["count"] = "count"


@dataclass(frozen=True, slots=True)
class Arraigned:
    """These would vote against the player, and carry it. The vote waits for a plea."""

    by: tuple[str, ...]
    kind: Literal["arraigned"] = "arraigned"


@dataclass(frozen=True, slots=True)
class Pleaded:
    on: PleaKind
    kind: Literal["pleaded"] = "pleaded"


Defence = Literal["why", "how", "where"]
"""Why would I? I could not have. I was elsewhere."""
DEFENCES: tuple[Defence, ...] = ("why", "how", "where")


@dataclass(frozen=True, slots=True)
class Charged:
    by: str
    accused: str
    how: str | None = None
    why: str | None = None
    kind: Literal["charged"] = "charged"


@dataclass(frozen=True, slots=True)
class Rebutted:
    defence: Defence
    entries: tuple[str, ...]
    beaten: bool
    kind: Literal["rebutted"] = "rebutted"


@dataclass(frozen=True, slots=True)
class Voted:
    voter: str
    suspect: str
    why: Why | None
    time: str | None = None
    kind: Literal["voted"] = "voted"


@dataclass(frozen=True, slots=True)
class Verdict:
    accused: str
    blamed: str | None
    """Whoever had a strict plurality of the votes, or whom the inspector arrested."""
    named: bool
    proved: bool
    escaped: bool
    kept: bool
    motive: bool | None = None
    """Whether it was shown. None in a case that has none to find, and so for the method."""
    method: bool | None = None
    cornered: bool = False
    """The killer's last defence was broken, whether or not the notebook was a proof."""
    spared: bool = False
    """The room agreed to say nothing."""
    kind: Literal["verdict"] = "verdict"


Effect = Annotated[
    Noted
    | Suspected
    | Question
    | Answered
    | Retracted
    | Told
    | Shaken
    | Felt
    | Played
    | Deed
    | Tampered
    | Prosecuted
    | Count
    | Arraigned
    | Pleaded
    | Pursued
    | Charged
    | Rebutted
    | Voted
    | Verdict,
    Discriminator("kind"),
]


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing said or told. The actor of its turn always witnesses it."""

    cue: Cue
    speaker: str | None
    """None for the Narrator."""
    heard_by: Audience
    to: str | None = None
    """None for the player, or the room."""
    mood: Mood = "calm"
    text: str = ""
    about: str | None = None
    """The person in {name}."""
    topic: str | None = None
    time: str | None = None
    until: str | None = None
    room: str | None = None
    company: tuple[str, ...] = ()
    doing: str | None = None
    effects: tuple[Effect, ...] = ()
    line: str | None = None
    """In the killer's seat, the name of a written line that goes before the text."""


@dataclass(frozen=True, slots=True)
class Turn:
    move: Move | None
    """None for the opening, and in what another seat witnessed of the turn."""
    beats: tuple[Beat, ...]
    ticks: int = 0
    points: int = 0
    said: str | None = None
    """The player's own words, when the move was read from them."""
    unseen: tuple[Effect, ...] = ()
    """What changed in people's minds with no beat to show for it."""
    actor: str = ""
    """The seat that played it. Where none was stored, `replay` supplies the first."""

    @property
    def heard_by(self) -> tuple[str, ...]:
        """Who witnessed the move. All may have seen somebody come back in time for it."""
        return next((b for b in self.beats if b.cue not in RETURNS), self.beats[0]).heard_by
