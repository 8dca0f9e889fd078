"""What the parts of a setting are made of, and what its techniques share with it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from campfire_engine.mystery.case import Ending, Mark
from campfire_engine.mystery.stage import Inquiry
from campfire_engine.mystery.traits import Backdrop, EndingName, InquiryKind, Theme, TwistKind

Texts = tuple[str, ...]
Some = Annotated[Texts, Field(min_length=1)]


class Misfit(Exception):
    """This draw does not make a case. The message says why."""


class Part(BaseModel):
    """Of a case file or a setting. Its limits hold for the dataclasses within it too."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        revalidate_instances="always",
        str_strip_whitespace=True,
        str_max_length=1200,
    )


class Occasion(Part):
    """What a case file and a setting both say of the night."""

    backdrop: Backdrop = "campfire"
    """Which drawn backdrop to use."""
    picture: str | None = None
    """Your own backdrop: a PNG, JPEG or WebP file beside this one."""
    newspaper: str = "The Evening Post"
    """It prints the ending."""
    atmosphere: Texts = ()
    """The Narrator on the weather, the light and the noises, a sentence each."""
    endings: dict[EndingName, Ending] = {}
    """Your own endings, in place of the stock ones."""
    inquiries: dict[InquiryKind, Inquiry] = {}
    """Your own words for the inspector's inquiries."""


class Object(Part):
    """A clue states what is seen, never what it means."""

    name: str
    """As it is said in a sentence: "the torn ticket"."""
    also: Texts = ()
    """Other words that a player may use for it."""
    text: str
    """The Narrator, as you find it."""
    room: str | None = None
    """Where it lies. By default with the body, so the text must suit any room."""


class Method(Part):
    room: str
    """Where the body is found."""
    summary: str
    """Follows "was": "struck down with the brass sextant"."""
    opening: str
    """The Narrator, as the body is found. It names the room, and neither a time nor a suspect."""
    weapon: Object
    """The clue that shows how it was done."""
    confession: str
    """How it was done, in words that suit any killer and any room."""
    confessions: dict[str, str] = {}
    """The same by full name, in that person's own voice, which is used in its place."""
    fixed: bool = False
    """It could only be done in its room, so it is not used when the body has been moved."""
    defence: str = ""
    """Anybody who is charged, on why they could not have done it that way."""
    means: Object | None = None
    """The clue that answers it, by showing how the killer managed. It needs a room."""


@dataclass(frozen=True, kw_only=True)
class WithThemes:
    themes: tuple[Theme, ...] = ()
    """A player who asks for one of these themes is likelier to meet it."""


@dataclass(frozen=True, kw_only=True)
class SettingMark(WithThemes, Mark):
    """Something that a clue shows of the killer, and that could be true of anyone in the cast."""

    clue: Object
    """What shows that the killer has the trait."""
    said_to_have: Some
    """Anyone's testimony that {name} has the trait."""
    said_to_lack: Some
    """Anyone's testimony that {name} lacks it, beyond any shamming."""
    slip: str
    seen_to_have: Texts = ()
    """The Narrator, in passing, as {name} shows the trait here in the room."""
    seen_to_lack: Texts = ()
    """The same, as {name} shows the lack of it, beyond any shamming."""


class Twist(Part):
    """A lure that misleads, and a turn that puts it right.

    time: the lure suggests a death at {time}; the turn shows that it was staged, and that the
    death was at some other time. place: the lure suggests that the death was where the body
    lies; the turn lies where it really was. frame: the lure points at {name}; the turn shows
    that it was planted. identity: the victim was not who they seemed. The lure suggests an
    outsider, and in place of a turn there is a mark: the killer knew the truth.
    """

    kind: TwistKind
    """What the lure misleads about: the hour, the room, who did it, or who the victim was."""
    lure: Object
    """The clue that misleads. It uses {time} in a time twist, and {name} in a frame."""
    turn: Object | None = None
    """The clue that puts it right. All but an identity twist need one. In a place twist, its room
    is where the death really was."""
    mark: SettingMark | None = None
    """An identity twist's only, in place of a turn: the killer knew who the victim was."""
    payoff: str
    """The Narrator, at the reveal. May use the same slots as the lure."""
    confession: str
    """The killer on the trick, in words that suit anyone."""
