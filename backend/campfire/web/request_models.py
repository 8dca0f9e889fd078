"""What may be posted. Anything else is refused, by name, before it reaches a game."""

import json
import operator
from dataclasses import MISSING, fields
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    StrictBool,
    StrictInt,
    StringConstraints,
    TypeAdapter,
    create_model,
    model_validator,
)

from campfire.content.library import read_day
from campfire.errors import Invalid, Oversized
from campfire.games.case_provider import CaseRequest
from campfire.moderation import LONGEST_SAID
from campfire.parser import Say
from campfire.parser.reading import Confirmable
from campfire.playing.starting import GameOrder, Seat
from campfire.web.response_models import parts
from campfire_engine.mystery.moves import Move, Talk
from campfire_engine.mystery.traits import Difficulty

NOTES_BYTES = 16 * 1024

Seed = Annotated[StrictInt, Field(ge=-(2**63), lt=2**64)]
TurnNumber = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_SAID)
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_max_length=200)


class NewGame(Body):
    setting: str | None = None
    location: str | None = None
    themes: Annotated[tuple[str, ...], Field(max_length=3)] | None = None
    twist: str | None = None
    difficulty: Difficulty | None = None
    seed: Seed | None = None
    cozy: StrictBool = False
    """With no setting, draw one of the cozy ones."""
    case: str | None = None
    daily: StrictBool = False
    date: str | None = None
    """With `daily`, a past day to play unranked."""
    ranked: StrictBool = False
    """With `daily`, refuse a game that would not be ranked."""
    seat: Seat = "suspect"
    again: str | None = None
    """The id of one of your own games as the killer, to try the same night afresh."""

    @property
    def wishes(self) -> CaseRequest:
        themes, difficulty = self.themes or (), self.difficulty or "normal"
        return CaseRequest(
            self.setting, self.location, themes, self.twist, difficulty, self.seed, self.cozy
        )

    @property
    def order(self) -> GameOrder:
        day = None if self.date is None else read_day(self.date)
        return GameOrder(
            self.wishes, self.seat, self.case, self.again, self.daily, day, self.ranked
        )

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.setting is not None and self.location is not None:
            raise ValueError("give a setting or a location, and not both")
        if self.cozy and (self.setting is not None or self.location is not None):
            raise ValueError("cozy draws its own setting, so give no setting or location")
        if (self.wishes != CaseRequest()) + (self.case is not None) + self.daily > 1:
            raise ValueError("give a case, or daily, or the shape of a new mystery, and only one")
        if self.again is not None and self.model_fields_set - {"again", "seat"}:
            raise ValueError("a night is tried again just as it was")
        if self.seat == "killer" and (self.case is not None or self.location is not None):
            raise ValueError(
                "the killer's seat is dealt from a setting, and not a case or location"
            )
        if self.date is not None and not self.daily:
            raise ValueError("a date goes with daily")
        if self.ranked and not self.daily:
            raise ValueError("only a daily is ranked")
        if self.daily and self.seat != "suspect":
            raise ValueError("everyone plays the daily as the same suspect")
        return self


class Posted(Body):
    """A move, flat, beside the turn that it follows."""

    turn: TurnNumber
    said: Annotated[Words | None, Field(exclude_if=operator.not_)] = None
    """The player's own words, if the move was picked from readings of them."""

    @property
    def action(self) -> Move | Say:
        return _ACTION.validate_python(self.model_dump(exclude={"turn", "said"}))


class PostedSay(Posted):
    kind: Literal["say"]
    text: Words
    to: str | None = None
    talk: StrictBool = False
    confirm: tuple[Confirmable, ...] = ()


class PostedDecline(Posted):
    """Refuses what a suspect has proposed, or ends a pact. Any other talk is said in words."""

    kind: Literal["decline"]
    to: str

    @property
    def action(self) -> Talk:
        return Talk(self.to, "decline")


def posted_fields(part: Any) -> dict[str, Any]:
    """Of a dataclass in a union, as a body has them."""
    return {
        each.name: (
            each.type,
            ... if each.default is MISSING or each.name == "kind" else each.default,
        )
        for each in fields(part)
    }


def posted_model(move: Any) -> type[Posted]:
    return create_model(f"Posted{move.__name__}", __base__=Posted, **posted_fields(move))


POSTED_MOVES = {
    move: posted_model(move) for move in get_args(get_args(Move)[0]) if move is not Talk
}
_ACTION: TypeAdapter[Move | Say] = TypeAdapter(Annotated[Move | Say, Discriminator("kind")])

# Made from the engine's moves, so that a new move needs no second definition here.
if TYPE_CHECKING:
    Action = Posted
else:
    Action = Annotated[
        reduce(operator.or_, POSTED_MOVES.values(), PostedSay | PostedDecline),
        Discriminator("kind"),
    ]


def as_action(move: Move, turn: int) -> Action:
    if isinstance(move, Talk) and move.to and move.tone == "decline":
        return PostedDecline(kind="decline", to=move.to, turn=turn)
    return POSTED_MOVES[type(move)].model_validate(parts(move, turn=turn))


class TypedCode(Body):
    code: str


class Typed(Body):
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_SAID)]
    to: str | None = None


class Heard(Body):
    event: str


class Notes(BaseModel):
    notes: dict[str, JsonValue]

    def text(self) -> str:
        try:
            text = json.dumps(
                self.notes, allow_nan=False, ensure_ascii=False, separators=(",", ":")
            )
            size = len(text.encode())
        except ValueError as error:
            raise Invalid("invalid", "The notes hold something that is not JSON.") from error
        if size > NOTES_BYTES:
            raise Oversized("too_large", f"Notes may take {NOTES_BYTES // 1024} KB at most.")
        return text
