"""The allow-list: everything that a seat may be shown. What has no field here cannot leave."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from campfire_engine.mystery.facts import Fact
from campfire_engine.mystery.moves import Finding, Move, Stance
from campfire_engine.mystery.traits import Bond, Difficulty, InquiryKind
from campfire_engine.mystery.view.schema.defence import Hearing, Threat
from campfire_engine.mystery.view.schema.getaway import Predicament
from campfire_engine.mystery.view.schema.offers import Offer, Reason, Remedy
from campfire_engine.mystery.view.schema.reveal import Reveal
from campfire_engine.mystery.view.schema.showdown import Showdown
from campfire_engine.text.grammar import Pronoun

NoteKind = Literal["clue", "seen", "account", "admission", "testimony", "motive", "lead", "insight"]
Shows = Literal["hour", "scene", "mark"]


@dataclass(frozen=True, slots=True)
class SettingView:
    id: str
    name: str
    place: str
    period: str
    blurb: str
    backdrop: str
    newspaper: str


@dataclass(frozen=True, slots=True)
class VictimView:
    name: str
    called: str
    also: tuple[str, ...]
    pronoun: Pronoun
    role: str
    about: str
    found: str
    """A room id."""


@dataclass(frozen=True, slots=True)
class CrimeView:
    """The words for what was done."""

    cozy: bool
    """Whether nobody is dead, and something has been taken."""
    culprit: str
    """ "the killer" or "the thief" """
    deed: str
    """ "murder" or "theft" """
    charge: str
    """ "the murder of Sir Hector Maule", or "the theft of the prize cake" """
    question: str
    """ "Who killed Sir Hector?", or "Who took the prize cake?" """
    thing: str | None
    """What was taken."""


@dataclass(frozen=True, slots=True)
class RoomView:
    id: str
    name: str
    the: str
    also: tuple[str, ...]
    doors: tuple[str, ...]
    box: tuple[int, int, int, int]
    """Column, row, width and height on the floor plan."""
    searched: bool
    at: str = ""
    """ "in the library", or "on the terrace" """


@dataclass(frozen=True, slots=True)
class TieView:
    other: str
    bond: Bond
    summary: str


@dataclass(frozen=True, slots=True)
class SuspectView:
    id: str
    name: str
    called: str
    also: tuple[str, ...]
    pronoun: Pronoun
    role: str
    about: str
    ties: tuple[TieView, ...]
    stress: int
    """0 composed, 1 ruffled, 2 rattled, 3 shaken."""
    spoken: int
    """How many beats you have heard from them."""
    came_clean: bool
    pact: bool
    """Whether you have an understanding, by a bargain or a confidence, that still stands."""
    suspected: int
    """How far the room has turned on them, so far as you have witnessed."""
    suspicion: int
    """Of you, so far as you have witnessed. Under 4 it will not be their vote."""
    reasons: tuple[Reason, ...]
    away: bool = False
    """Whether they have slipped out of the room, and can be followed."""


@dataclass(frozen=True, slots=True)
class Stop:
    time: str
    room: str
    company: tuple[str, ...]
    text: str
    secret: bool


@dataclass(frozen=True, slots=True)
class Statement:
    """One answer that you have given."""

    asker: str
    stance: Stance
    time: str | None
    room: str | None
    text: str
    caught: bool
    retracted: bool = False
    retractable: bool = False
    """Whether `retract`, with this `time`, would take it back."""


@dataclass(frozen=True, slots=True)
class Dossier:
    id: str
    name: str
    called: str
    also: tuple[str, ...]
    role: str
    about: str
    want: str
    ties: tuple[TieView, ...]
    grudge: str
    secret: str
    cover: str
    cover_room: str | None
    evening: tuple[Stop, ...]
    story: tuple[Statement, ...]
    known_to: tuple[str, ...]
    """Who knows your secret. It is kept while this is empty."""
    token: str = ""
    """What you have left in plain sight, if anything."""


@dataclass(frozen=True, slots=True)
class ClockView:
    act: int
    ticks: int
    ticks_left: int
    may_accuse: bool
    points: int | None
    """What the inspector has left for inquiries."""


@dataclass(frozen=True, slots=True)
class QuestionView:
    asker: str
    topic: Literal["whereabouts", "grudge", "secret", "clue"]
    time: str | None
    text: str
    touches_secret: bool
    """Whether the truth would give your secret away."""


@dataclass(frozen=True, slots=True)
class Place:
    """One cell of the grid of who is said to have been where."""

    person: str
    time: str
    room: str
    present: bool = True


@dataclass(frozen=True, slots=True)
class Bearing:
    """Somebody is said to have, or to lack, a mark of the killer's."""

    person: str
    entry: str
    """The notebook entry that shows the killer to bear it."""
    has: bool
    text: str


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    kind: NoteKind
    """`seen` is your own knowledge or an inquiry's result."""
    turn: int
    source: str | None
    title: str
    text: str
    about: tuple[str, ...]
    """The people it names."""
    places: tuple[Place, ...]
    shows: Shows | None
    """What it seems to tell of the crime. A lure is filed like the real thing."""
    bearings: tuple[Bearing, ...]
    item: str | None
    """For a clue, the `subject` by which to ask about it."""
    also: tuple[str, ...]
    withdrawn: bool
    """A cover story that its teller has since given up."""
    private: bool
    """It would give away your secret, so it cannot be shown or cited."""
    facts: Annotated[tuple[Fact, ...], Field(exclude=True)] = ()
    """What it seems to mean, for players that reason by rule. Never serialised."""
    rests_on: str | None = None
    """For an insight, the witness whose word it takes."""


SignKind = Literal["absence", "whisper", "aside", "outburst"]
"""Somebody left or came back, spoke in another's ear or in yours, or acted before everyone."""


@dataclass(frozen=True, slots=True)
class Sign:
    """Something that you have seen the suspects get up to."""

    turn: int
    kind: SignKind
    people: tuple[str, ...]
    """Whoever did it comes first."""
    text: str
    follow_up: Offer | None


ProposalKind = Literal["pact", "trade", "threat"]


@dataclass(frozen=True, slots=True)
class Proposal:
    """What a suspect has put to you, and you have yet to answer. Either answer is free."""

    person: str
    kind: ProposalKind
    terms: str
    against: str | None
    """Its price, unless it is only a pact: to accept is to cast suspicion on this suspect."""
    fresh: bool
    """Whether no tick has been spent since."""
    accept: Offer
    refuse: Offer


@dataclass(frozen=True, slots=True)
class SentenceForm:
    """One form of conclusion, for an `insight`."""

    finding: Finding
    text: str
    """Its blanks are {name}, {time} and {in_room}, for `person`, `time` and `room`."""


@dataclass(frozen=True, slots=True)
class InquiryView:
    id: InquiryKind
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class PastMove:
    turn: int
    """The turn that it brought about, from 1. The opening is turn 0."""
    label: str
    said: str | None
    move: Move


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    status: Literal["playing", "over"]
    title: str
    difficulty: Difficulty | None
    setting: SettingView
    seat: str
    you: Dossier | None
    """None for the inspector."""
    victim: VictimView
    crime: CrimeView
    cast: tuple[SuspectView, ...]
    rooms: tuple[RoomView, ...]
    times: tuple[str, ...]
    moments: tuple[str, ...]
    """What marked each time: "when the lights went out"."""
    window: tuple[str, ...]
    """The times that the state of the body allows."""
    open_times: tuple[str, ...]
    """Those of them that the notebook has not ruled out, taking every entry at face value."""
    clock: ClockView
    question: QuestionView | None
    notebook: tuple[Note, ...]
    goings_on: tuple[Sign, ...]
    proposals: tuple[Proposal, ...]
    inquiries: tuple[InquiryView, ...]
    history: tuple[PastMove, ...]
    actions: tuple[Offer, ...]
    """Best first. While a question is open, the replies to it lead."""
    sentences: tuple[SentenceForm, ...]
    assisted: bool
    """Whether the notebook may point things out. If not, it only records."""
    clashes: tuple[tuple[str, ...], ...]
    """On easy, the sets of entries from which an insight has yet to be drawn."""
    threat: Threat | None
    showdown: Showdown | None
    plea: Hearing | None
    getaway: Predicament | None
    """None in any seat but the killer's."""
    tricks: tuple[Remedy, ...]
    """Every move of the killer's but an answer or talk. None while an answer is owed."""
    reveal: Reveal | None
