"""The open half of a case: the place and the people, as everyone in the room knows them.

Nothing here depends on who the killer is, so any prompt or page may be built from it.
Case files and settings extend these classes, so a field's docstring is also its help in an editor.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from campfire_engine.core.roles import Diction
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.traits import HOSTILE, Bond, InquiryKind, Temper
from campfire_engine.text.cozy import Theft
from campfire_engine.text.grammar import Pronoun

INSPECTOR = "inspector"
"""The seat of an outsider. Every other seat is the id of someone in the cast."""

Age = Annotated[int, Field(ge=18, le=110)]


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomText:
    the: str = ""
    """As it is said. By default "the" and the name in lower case."""
    at: str = ""
    """Being there: "on the boiler deck". By default "in" and the above."""
    also: tuple[str, ...] = ()
    """Everyday words for it."""
    search: tuple[str, ...] = ()
    """The Narrator, as you come in to search."""


@dataclass(frozen=True, slots=True)
class Room(RoomText):
    id: str
    name: str
    doors: tuple[str, ...]
    box: tuple[int, int, int, int]
    """Column, row, width and height on the floor plan."""


@dataclass(frozen=True, slots=True)
class Treasure:
    name: str
    """One thing, as it is said in a sentence: "the prize cake"."""
    also: tuple[str, ...] = ()
    """Other words that a player may use for it."""


@dataclass(frozen=True, slots=True)
class Victim:
    name: str
    """Their full name."""
    called: str
    """As others say it."""
    pronoun: Pronoun
    """How they are spoken of."""
    role: str
    """Follows the name."""
    about: str
    """What everyone knows of them."""
    also: tuple[str, ...] = ()
    """Other words that a player may use for them."""
    robbed_of: Treasure | None = None
    """Makes the case cozy: nobody is dead, and this has been taken from them."""


@dataclass(frozen=True, slots=True)
class Character:
    called: str
    """As others say it."""
    pronoun: Pronoun
    """How they are spoken of."""
    age: Age
    """From 18 to 110. It shapes the voice and the portrait."""
    role: str
    """Follows the name: "the housekeeper"."""
    look: str
    """For the portrait: complexion, hair, any beard, glasses or hat, and dress."""
    manner: str
    """A director's note on how they speak."""
    diction: Diction
    """Which stock lines stand behind their own."""
    temper: Temper
    """What they do unprompted."""
    about: str
    """What everyone knows of them, and what the victim was to them."""
    want: str
    """Follows "wants"."""
    also: tuple[str, ...] = ()
    """Other words that a player may use for them."""
    on_victim: tuple[str, ...] = ()
    """What they say when asked about the victim."""
    pursuit: tuple[str, ...] = ()
    """Lines to the room in pursuit of what they want, in rising order."""
    gestures: tuple[str, ...] = ()
    """The Narrator on them, a sentence each."""
    past: dict[str, str] = field(default_factory=dict)
    """Personal questions, and their answers."""
    lines: dict[Cue, tuple[str, ...]] = field(default_factory=dict)
    """Their own lines for a cue, in place of the stock ones."""
    picture: str | None = None
    """Your own portrait: a PNG, JPEG or WebP file beside this one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Persona(Character):
    """One of the cast. Their `picture` is by now a media name."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Tie:
    between: tuple[str, str]
    """Two of the cast."""
    bond: Bond
    """The first three are hostile, and the rest are fond."""
    summary: str
    """What everyone knows of it."""
    thinks: tuple[str, str] | None = None
    """What each says of the other when asked, in the order of `between`."""
    aside: tuple[str, str] | None = None
    """What each says to the other in private, when the other is the player."""
    scenes: tuple[Annotated[tuple[str, ...], Field(min_length=2, max_length=3)], ...] = ()
    """Two or three lines before the room, or a list of such. The first named speaks first."""


@dataclass(frozen=True, slots=True)
class Devotion:
    """Everybody knows that one would swear to anything for the other."""

    person: str
    to: str
    text: str
    """The Narrator says so, in the opening."""


@dataclass(frozen=True, slots=True)
class Inquiry:
    name: str
    """On the button: "Wire the county laboratory"."""
    text: str
    """The Narrator, leading into a result."""


@dataclass(frozen=True)
class Stage:
    setting: str
    """The id of the setting."""
    name: str
    place: str
    period: str
    blurb: str
    victim: Victim
    cast: tuple[Persona, ...]
    """Everyone, the player's part too, in order of name."""
    rooms: tuple[Room, ...]
    times: tuple[str, ...] = ()
    """In story order. A case told through marks and testimony alone has none."""
    moments: tuple[str, ...] = ()
    """What marked each time, as in "when the lights went out"; "" where nothing did."""
    ties: tuple[Tie, ...] = ()
    atmosphere: tuple[str, ...] = ()
    inquiries: dict[InquiryKind, Inquiry] = field(default_factory=dict)
    backdrop: str = "campfire"
    """Which drawn backdrop to use."""
    picture: str | None = None
    """The media name of a curator's own backdrop."""
    newspaper: str = "The Evening Post"
    devotions: tuple[Devotion, ...] = ()

    @cached_property
    def person(self) -> dict[str, Persona]:
        return {who.id: who for who in self.cast}

    @cached_property
    def room(self) -> dict[str, Room]:
        return {room.id: room for room in self.rooms}

    @cached_property
    def _ties(self) -> dict[frozenset[str], Tie]:
        return {frozenset(tie.between): tie for tie in self.ties}

    @cached_property
    def theft(self) -> Theft | None:
        """The vocabulary of a cozy case. None for a murder."""
        who = self.victim
        return Theft((who.name, who.called), who.robbed_of.name) if who.robbed_of else None

    @property
    def cozy(self) -> bool:
        return self.theft is not None

    def retell(self, text: str) -> str:
        """The game's own words, which are written for a murder, as they suit this case."""
        return self.theft.retell(text) if self.theft else text

    def tie(self, one: str, other: str) -> Tie | None:
        return self._ties.get(frozenset((one, other)))

    def fond(self, one: str, other: str) -> bool:
        tie = self.tie(one, other)
        return tie is not None and tie.bond not in HOSTILE

    def hostile(self, one: str, other: str) -> bool:
        tie = self.tie(one, other)
        return tie is not None and tie.bond in HOSTILE

    def devoted(self, one: str, other: str) -> bool:
        """Whether either is devoted to the other."""
        return any({one, other} == {it.person, it.to} for it in self.devotions)

    def called(self, person: str) -> str:
        if person == VICTIM:
            return self.victim.called
        return "Inspector" if person == INSPECTOR else self.person[person].called

    def suspects(self, seat: str) -> tuple[str, ...]:
        return tuple(who.id for who in self.cast if who.id != seat)
