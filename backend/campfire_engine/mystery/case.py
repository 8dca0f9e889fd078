"""A compiled case: an open stage and a hidden plot. This is the form that is stored and played.

Case files and settings extend its parts, so a field's docstring is also its help in an editor.
"""

from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Literal

from campfire_engine.mystery.facts import (
    VICTIM,
    Bears,
    Betrays,
    Claim,
    Died,
    DiedIn,
    Entry,
    Exposes,
    Fact,
    Means,
    Motive,
    Piece,
    Placed,
    Staged,
)
from campfire_engine.mystery.moves import Move
from campfire_engine.mystery.stage import Stage
from campfire_engine.mystery.traits import Act, Difficulty, EndingName, TwistKind


@dataclass(frozen=True, slots=True)
class Stay:
    room: str
    doing: str
    """Follows "I was" or "we were". Everyone in one room at one time is doing the same."""


@dataclass(frozen=True, slots=True)
class Detail:
    """What somebody adds to their story of being in a room at a time, be it true or false."""

    person: str
    time: str
    room: str
    text: str
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Fallback:
    """A second story, for when the first is broken. An innocent's has the true room."""

    person: str
    time: str
    stay: Stay


@dataclass(frozen=True, slots=True)
class Wording:
    """A case's own words for an insight."""

    text: str = ""
    """The Narrator, on what cannot both be true, or on what must be."""
    slip: str = ""
    """The killer, confessing, if this is what caught them."""


@dataclass(frozen=True, slots=True)
class Sound:
    """Somebody, or the victim, can be heard from every room next door."""

    person: str
    time: str
    doing: str


@dataclass(frozen=True, slots=True)
class CoverUp:
    """The Narrator's words, if they slip out to get rid of the clue that exposes them."""

    caught: str = ""
    """What the player sees on following them."""
    sign: str = ""
    """Follows "comes back with": "soot on one cuff"."""
    remains: str = ""
    """What a search finds once it is destroyed. It must still show whose it was."""
    moved: str = ""
    """The clue as found in some other room. Without this it is never moved."""


@dataclass(frozen=True, slots=True)
class SecretText:
    summary: str
    """One sentence in the third person, for the notebook and the reveal."""
    admission: str
    """Coming clean, in their own voice. The time and the room are said for them afterwards."""
    _: KW_ONLY
    reaction: str = ""
    """What somebody says to them on hearing it."""
    afterword: str = ""
    """What they add afterwards, if the player is kind."""
    dossier: str = ""
    """The player's only: the secret, told as "you"."""
    token: str = ""
    """The player's only: the Narrator on something in the room that only you recognise."""
    token_name: str = ""
    """The same thing in a few words, as others would see it: "the luggage label by the body"."""
    cover_up: CoverUp = CoverUp()
    """If they try to get rid of the evidence."""


@dataclass(frozen=True, slots=True)
class Secret(SecretText):
    time: str | None = None
    """They were alone then, wherever the evening puts them. None only with no timeline."""
    cover: Stay | None = None
    """Where they claim to have been instead."""
    story: str = ""
    """With no timeline: the player's cover story, in words."""
    caught_by: str | None = None
    """With no timeline: who knows that story to be false."""


@dataclass(frozen=True, slots=True)
class Grudge:
    summary: str
    """One sentence in the third person, for the notebook."""
    line: str
    """Owning to it, in their own voice."""
    gossip: str
    """Anyone else telling it."""
    dossier: str = ""
    """Told to the player, as "you"."""
    tonight: str = ""
    """Anyone else, on why it had to be tonight. It names them."""
    aired: str = ""
    """What they say on hearing somebody else tell it."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that a clue shows to be true of the killer."""

    trait: str
    """Follows "the killer" or a name: "can read Russian"."""
    lack: str
    """Its opposite: "cannot read Russian"."""
    also: tuple[str, ...] = ()
    """Words that a player may use for it."""
    slip: str = ""
    """The killer, confessing, on how it gave them away."""


@dataclass(frozen=True, slots=True)
class Clue:
    id: str
    name: str
    text: str
    room: str | None
    """Where a search finds it. With no room, everyone sees it in the opening."""
    facts: tuple[Fact, ...] = ()
    also: tuple[str, ...] = ()
    unshared: bool = False
    """Only its finder and the killer know of it, and the finder keeps it so."""

    @property
    def entry(self) -> Entry:
        return Entry(None, self.facts, self.text, self.id)


@dataclass(frozen=True, slots=True)
class Testimony:
    """Something true that one person can tell, when asked about anything that it concerns."""

    speaker: str
    text: str
    facts: tuple[Fact, ...]
    when: Literal["asked", "clean", "confided", "noticed"] = "asked"
    """Given freely, held until they come clean, or held until the player confides in them.
    What is `noticed` is not said at all: the Narrator tells what the player sees them do."""
    about: tuple[str, ...] = ()
    """Ids that bring it out, besides those that its facts imply. What is `noticed` waits until
    these clues are found."""


@dataclass(frozen=True, slots=True)
class Event:
    act: Act
    """The act that it ends."""
    text: str
    """The Narrator, on something that happens to everyone."""


@dataclass(frozen=True, slots=True)
class Ending:
    """{name} is the killer and {you} the player. The text calls the player "you"."""

    headline: str
    """In the morning paper."""
    text: str
    """The Narrator's last words."""


@dataclass(frozen=True, slots=True)
class Crime:
    killer: str
    found: str
    """The room where the body lies."""
    scene: str
    """The room where it happened."""
    method: str
    """Follows "was": "struck down with the brass sextant"."""
    opening: str
    confession: str
    time: str | None = None
    window: tuple[str, ...] = ()
    """The times that the state of the body allows, as everyone learns in the opening."""
    alibi: Stay | None = None
    """Where the killer claims to have been."""
    twist: TwistKind | None = None
    payoff: str = ""
    reason: str = ""
    """The rest of the confession, once somebody has asked why."""
    defence: str = ""
    """Why anybody who is charged could not have done it. The clue to the means answers it."""
    delayed: bool = False
    """Whether it was set in advance, so that `time` is that of the deed and not of the death."""


@dataclass(frozen=True, slots=True)
class Solution:
    """What proving the case found."""

    par: int
    """The ticks that `route` spends, and for a case that takes an insight, some for looking."""
    difficulty: Difficulty
    route: tuple[Move, ...]
    """Wins every goal, under the suspects' policy."""
    keys: tuple[Claim, ...]
    """What the route's proof rests on, beyond the opening."""
    shortcut: tuple[Move, ...] | None = None
    """A shorter route that spends the secret, if there is one."""
    techniques: tuple[str, ...] = ()
    """The kinds of reasoning that the route uses, in order."""
    catches_killer: bool = False
    """Whether it ends by breaking the killer's own story."""


@dataclass(frozen=True, slots=True)
class Flourish:
    """A detail that the killer may add to a story of having been in a room."""

    room: str
    technique: str
    thing: str
    """The id of the clue that would give it the lie, which the room may or may not hold."""
    text: str


@dataclass(frozen=True, slots=True)
class Getaway:
    """What a case needs for the killer to be its player."""

    sleuth: str
    difficulty: Difficulty
    witness: str
    """Who saw the killer come away."""
    watchers: tuple[str, ...]
    """Who it may have been, for all that the killer knows."""
    quiet: tuple[str, ...]
    """Rooms in which nobody will own to having been, at the hour."""
    prize: str
    """The clue that the killer did it for."""
    left_in: str
    """The room in which it lies, as the night begins."""
    hidden: str
    """The clue that only the killer has seen."""
    remarks: tuple[str, ...]
    giveaway: int
    """Which of the remarks lets that clue slip."""
    flourishes: tuple[Flourish, ...]
    route: tuple[Move, ...] = ()
    """It has been replayed, and gets the killer off."""
    way_out: tuple[str, ...] = ()
    """The same, in words."""


@dataclass(frozen=True)
class Case:
    title: str
    stage: Stage
    player: str
    crime: Crime
    secrets: dict[str, Secret]
    grudges: dict[str, Grudge]
    clues: tuple[Clue, ...]
    evening: dict[str, tuple[Stay, ...]] = field(default_factory=dict)
    """Where everyone truly was at each time. The victim's row stops before the death."""
    sounds: tuple[Sound, ...] = ()
    marks: dict[str, Mark] = field(default_factory=dict)
    testimony: tuple[Testimony, ...] = ()
    events: tuple[Event, ...] = ()
    endings: dict[EndingName, Ending] = field(default_factory=dict)
    lot: int = 0
    """Seeds the suspects' policy, so that the same moves bring the same scenes."""
    plotted: bool = False
    """Drawn from a setting, so that a player may meet the same people again."""
    solution: Solution | None = None
    """Set by `proof.prove`. Only a case that has one is handed to a player."""
    details: tuple[Detail, ...] = ()
    fallbacks: tuple[Fallback, ...] = ()
    wordings: dict[str, Wording] = field(default_factory=dict)
    """By the thing that the insight is about."""
    covering: tuple[str, str] | None = None
    """The first is devoted to the second, and at the time of the first's secret each claims
    to have been with the other."""
    televised: bool = False
    """Shown to a roomful, who can see each speaker, so the Narrator keeps out from between them."""
    read_before: str = field(default="", repr=False, compare=False)
    """The written lines that its player had read when it began, as a packed `Recency`."""

    getaway: Getaway | None = None
    """With one, the player is the killer."""

    @cached_property
    def has_insights(self) -> bool:
        sources: tuple[Clue | Detail | Testimony, ...] = (
            *self.clues,
            *self.details,
            *self.testimony,
        )
        return bool(self.covering) or any(isinstance(f, Piece) for it in sources for f in it.facts)

    @property
    def has_urgency(self) -> bool:
        return bool(self.crime.killer in self.grudges and self.grudges[self.crime.killer].tonight)

    @property
    def has_means(self) -> bool:
        return any(Means() in clue.facts for clue in self.clues)

    @cached_property
    def detail(self) -> dict[tuple[str, str, str], Detail]:
        return {(it.person, it.time, it.room): it for it in self.details}

    @cached_property
    def fallback(self) -> dict[tuple[str, str], Stay]:
        return {(it.person, it.time): it.stay for it in self.fallbacks}

    @cached_property
    def clue(self) -> dict[str, Clue]:
        return {clue.id: clue for clue in self.clues}

    @cached_property
    def giveaways(self) -> dict[str, Clue]:
        """For each person, the first clue to be searched for that only exposes them."""
        lone = ((it.facts[0], it) for it in reversed(self.clues) if it.room and len(it.facts) == 1)
        return {fact.person: clue for fact, clue in lone if isinstance(fact, Exposes)}

    @cached_property
    def freely_told(self) -> dict[tuple[str, str], list[Testimony]]:
        """What is told for the asking, by its speaker and each subject that brings it out."""
        index: dict[tuple[str, str], list[Testimony]] = {}
        for told in self.testimony:
            for subject in self.concerns(told) if told.when == "asked" else ():
                index.setdefault((told.speaker, subject), []).append(told)
        return index

    def with_clues(self, clues: tuple[Clue, ...]) -> "Case":
        """Each takes the place of the clue with its id, if there is one."""
        return replace(self, clues=tuple((self.clue | {c.id: c for c in clues}).values()))

    def concerns(self, testimony: Testimony) -> set[str]:
        """The people, rooms and clues that bring a piece of testimony out."""
        subjects = set(testimony.about)
        for fact in testimony.facts:
            match fact:
                case Bears(person, mark):
                    subjects.add(person)
                    subjects.update(clue.id for clue in self.clues if Betrays(mark) in clue.facts)
                case Died() | Betrays():
                    subjects.add(VICTIM)
                case DiedIn(room):
                    subjects.update((room, VICTIM))
                case Placed(person, _, room):
                    subjects.update((person, room))
                case Exposes(person) | Motive(person):
                    subjects.add(person)
                case Staged(clue):
                    subjects.add(clue)
        return subjects
