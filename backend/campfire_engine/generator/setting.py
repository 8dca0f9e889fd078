"""A setting: more people, secrets and clues than one case uses, for the plotter to draw from.

The models mirror the YAML file. People and rooms are referred to by the names that key them.
Anyone may turn out to be the killer or the player, so nothing here may assume who is. Text
names no other member of the cast, who may be absent, except within a tie.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, WrapSerializer, model_validator

from campfire_engine.generator.parts import (
    Method,
    Object,
    Occasion,
    Part,
    SettingMark,
    Some,
    Texts,
    Twist,
    WithThemes,
)
from campfire_engine.mystery.case import Ending, Event, Grudge, SecretText
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.stage import Character, Inquiry, RoomText, Tie, Victim
from campfire_engine.mystery.traits import (
    EndingName,
    InquiryKind,
    Predicament,
    TwistKind,
)
from campfire_engine.techniques import Materials
from campfire_engine.text.grammar import slots_in

Time = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]


def _without_nulls(part: object) -> object:
    return {k: v for k, v in part.items() if v is not None} if isinstance(part, dict) else part


T = TypeVar("T")
BlanksAsNull = Annotated[
    T,
    BeforeValidator(_without_nulls),
    WrapSerializer(lambda part, dump: {k: None if v == "" else v for k, v in dump(part).items()}),
]
"""A stored setting has null for a text that was left out, where a case has ""."""


@dataclass(frozen=True, kw_only=True)
class SettingRoom(RoomText):
    alone: Some
    """What anyone might do here alone. Follows "I was": "hunting for a book". No pronouns."""
    together: Some
    """What two or more might do here. Follows "we were": "losing at cribbage"."""
    sounds: Some
    """How a voice carries from here. Follows "I heard Ada": "cursing the stove". No pronouns."""


@dataclass(frozen=True, kw_only=True)
class SettingSecret(WithThemes, SecretText):
    """What someone was really doing, alone, at whichever time the plotter picks.

    With a `dossier`, which may use {time}, the part is playable.
    """

    room: str
    """Where they were, alone."""
    clue: Object
    """It shows whose secret this is, but not when. By default it lies in the secret's room."""
    predicament: Predicament | None = None
    """What kind of trouble it is: a label for the writer, so that the playable parts vary."""


@dataclass(frozen=True, kw_only=True)
class SettingGrudge(WithThemes, Grudge):
    """Its `line` is that of someone who did not kill for it, and its `gossip` names them."""

    dossier: str
    confession: str
    """Why they killed, in their own voice."""


@dataclass(frozen=True, kw_only=True)
class SettingCharacter(Character):
    """Every line must suit the guilty and the innocent, whichever secret and grudge are drawn."""

    want_met: str | None = None
    """The Narrator, to them as the player, on what comes of their want if they go free."""
    want_lost: str | None = None
    """The same, if they are blamed."""
    tricks: dict[TwistKind, str] = field(default_factory=dict)
    """Confessing to each kind of twist, in their own voice. In a frame, it may use {name}."""
    grudges: Annotated[tuple[SettingGrudge, ...], Field(min_length=1)]
    """What they might hold against the victim. A case draws one."""
    secrets: Annotated[tuple[BlanksAsNull[SettingSecret], ...], Field(min_length=1)]
    """What they might be hiding, which is never the murder. A case draws one."""


@dataclass(frozen=True, kw_only=True)
class SettingTie(Tie):
    """Its scenes are in rising order. Nobody says where they were, or gives away a secret."""

    thinks: tuple[str, str]


class Hours(Part):
    """Evidence of the time of death. Every text uses {time}."""

    alive: Annotated[tuple[Object, ...], Field(min_length=1)]
    """Clues that the victim was alive at {time}."""
    dead: Annotated[tuple[Object, ...], Field(min_length=1)]
    """Clues that the victim was already dead by {time}."""
    cry: Some = (
        "At {time} exactly I heard {victim} cry out, and then a fall, and I was too much of a "
        "coward to go and look.",
        "I heard it happen: {victim}'s voice, cut off short, at {time}, and I stood there and "
        "did nothing.",
        "It was {time} when {victim} died, because I heard the cry, and I shall go on hearing it.",
    )
    """Anyone's shameful confidence: they heard the death at {time}, and did nothing."""


@dataclass(frozen=True, kw_only=True)
class SettingEvent(WithThemes, Event):
    """It gives no evidence and names no suspect."""


@dataclass(frozen=True, kw_only=True)
class NightCharacter:
    """One of the cast on another night. Whatever is left out stays as it was."""

    on_victim: Some
    """What they say when asked about this victim."""
    grudges: Annotated[tuple[SettingGrudge, ...], Field(min_length=1)]
    """What they might hold against this victim."""
    secrets: tuple[BlanksAsNull[SettingSecret], ...] = ()
    """Besides their usual ones."""
    role: str = ""
    """Follows the name."""
    about: str = ""
    """What everyone knows of them, and what this victim was to them."""
    want: str = ""
    """Follows "wants"."""
    want_met: str = ""
    """The Narrator, to them as the player, on what comes of their want if they go free."""
    want_lost: str = ""
    """The same, if they are blamed."""
    pursuit: Texts = ()
    """Lines to the room in pursuit of what they want, in rising order."""
    past: dict[str, str] = field(default_factory=dict)
    """More personal questions, or new answers to the usual ones."""
    lines: dict[Cue, Texts] = field(default_factory=dict)
    """In place of their usual lines for these cues."""


class OtherNight(Part):
    """The same place and people on another occasion, when somebody else dies."""

    night: str
    """Its name."""
    period: str = ""
    """When it happens, if that is different."""
    blurb: str
    """A sentence or two that open the game."""
    titles: Some
    """Titles for its cases, which give nothing away."""
    times: Annotated[dict[Time, str], Field(min_length=5, max_length=8)]
    """Each with what marked it for everyone."""
    victim: Victim
    """Who dies."""
    cast: dict[str, NightCharacter]
    """Everybody in the setting's cast, by full name."""
    methods: Annotated[tuple[Method, ...], Field(min_length=1)]
    """How this victim might die."""
    twists: Annotated[tuple[Twist, ...], Field(min_length=1)]
    """How the killer might mislead. It needs each kind that the setting has."""
    hours: Hours
    """Evidence of the time of this death."""
    events: tuple[SettingEvent, ...] = ()
    """What might end each act."""
    endings: dict[EndingName, Ending] = Field(default_factory=dict)
    """In place of the stock ones."""
    inquiries: dict[InquiryKind, Inquiry] = Field(default_factory=dict)
    """In place of the setting's."""
    searches: dict[str, Texts] = Field(default_factory=dict)
    """By room: more for the Narrator to say as you come in to search."""
    atmosphere: Texts = ()
    """Besides the setting's."""
    marks: tuple[SettingMark, ...] = ()
    """Besides the setting's."""
    ties: tuple[SettingTie, ...] = ()
    """Besides the setting's, or in place of one between the same two people."""
    techniques: Materials = Materials()
    """Besides the setting's, whose guilty_knowledge and set_in_advance are not handed on."""
    without: Texts = ()
    """What does not suit this night: a personal question, or the name of the clue of a secret, a
    mark or a technique."""
    reword: dict[Annotated[str, Field(min_length=1)], str] = Field(default_factory=dict)
    """Exact words in whatever is handed on from the setting, and what they become. They
    are found at the start of a sentence too."""


class Setting(Occasion):
    campfire: Literal[1]
    """The version of this format."""
    setting: str
    """Its name."""
    place: str
    """Where it happens."""
    period: str
    """When it happens. A year here dresses the portraits."""
    blurb: str
    """A sentence or two, for choosing the setting."""
    keywords: Texts = ()
    """Words for places like it, to find the setting nearest to one that a player types."""
    titles: Some
    """Titles for its cases, which give nothing away."""
    times: Annotated[dict[Time, str], Field(min_length=5, max_length=8)]
    """Each with what marked it for everyone: "when the lights went out"."""
    gathering: str
    """The room where everyone, the victim too, was at the first time."""
    plan: tuple[Texts, ...]
    """The floor plan, as rows of rooms. A room may span cells; "-" is an empty one. Rooms that
    touch are next door to each other."""
    rooms: Annotated[dict[str, BlanksAsNull[SettingRoom]], Field(min_length=6, max_length=10)]
    """Six to ten, by name. Each is on the plan."""
    victim: Victim
    """Who dies, unless the case is drawn from one of the `nights`."""
    cast: Annotated[dict[str, SettingCharacter], Field(min_length=6, max_length=16)]
    """Six to sixteen people, by full name. A case draws some of them."""
    ties: tuple[SettingTie, ...]
    """What lies between two people, whenever both are drawn."""
    methods: Annotated[tuple[Method, ...], Field(min_length=1)]
    """How the victim might die. A case draws one."""
    marks: Annotated[tuple[SettingMark, ...], Field(min_length=2)]
    """What might give the killer away."""
    twists: Annotated[tuple[Twist, ...], Field(min_length=1)]
    """How the killer might mislead."""
    hours: Hours
    """Evidence of the time of death."""
    events: tuple[SettingEvent, ...] = ()
    """What might end each act."""
    techniques: Materials = Materials()
    """The stuff of insights. Without any, a case is solved by ruling people out."""
    nights: Annotated[tuple[OtherNight, ...], Field(max_length=5)] = ()
    """Other occasions, each with its own victim. A case is drawn from this one or from those."""

    @property
    def cozy(self) -> bool:
        return self.victim.robbed_of is not None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if faults := [*self._faults()]:
            raise ValueError("; ".join(faults))
        return self

    def _faults(self) -> Iterator[str]:
        for twist in self.twists:
            if twist.kind == "identity" and twist.mark is None:
                yield f"the identity twist with {twist.lure.name} needs a mark"
            if twist.kind != "identity" and twist.turn is None:
                yield f"the {twist.kind} twist with {twist.lure.name} needs a turn"
            if twist.kind == "place" and twist.turn and twist.turn.room is None:
                yield f"{twist.turn.name} needs the room where the death really was"
        yield from self.techniques.faults(self.rooms, self.cast)
        slow = [it.method for it in self.techniques.stock("set_in_advance")]
        for name in {name for it in (*self.methods, *slow) for name in it.confessions}:
            if name not in self.cast:
                yield f"{name!r} has a confession, and is not in the cast"
        yield from (fault for night in self.nights for fault in self._strays(night))
        for clue in (*self.hours.alive, *self.hours.dead):
            if "time" not in slots_in(clue.text):
                yield f"the text of {clue.name} must use {{time}}"

    def _strays(self, night: OtherNight) -> Iterator[str]:
        if (night.victim.robbed_of is not None) != self.cozy:
            yield f"{night.night} must be a {'theft' if self.cozy else 'murder'}, as the setting is"
        if [self.victim.name, *(it.victim.name for it in self.nights)].count(night.victim.name) > 1:
            yield f"{night.night} needs a victim of its own"
        for name in sorted(self.cast.keys() - night.cast.keys()):
            yield f"{name} needs a grudge against {night.victim.name}"
        for name in sorted(night.cast.keys() - self.cast.keys()):
            yield f"{night.night} names {name!r}, who is not in the cast"
        for name in sorted(night.searches.keys() - self.rooms.keys()):
            yield f"{night.night} names {name!r}, which is none of the rooms"
        for kind in sorted({it.kind for it in self.twists} - {it.kind for it in night.twists}):
            yield f"{night.night} needs a {kind} twist, as the setting has one"
