"""What may be posted to a party."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Literal, Self, get_args

from pydantic import Discriminator, StrictBool, TypeAdapter, model_validator

from campfire.party.records import PartyOrder
from campfire.web.request_models import POSTED_MOVES, Body, Posted, Seed, Words, posted_model
from campfire.web.response_models import parts
from campfire_engine.mystery.moves import Consult, Talk
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.party.moves import DropOut, PartyMove, RunOut, TakeSeat


class NewParty(Body):
    setting: str | None = None
    difficulty: Difficulty | None = None
    seed: Seed | None = None
    case: str | None = None
    language: str = "en"

    @property
    def order(self) -> PartyOrder:
        return PartyOrder(**self.model_dump())

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.case is not None and (self.setting, self.difficulty, self.seed) != (None,) * 3:
            raise ValueError("give a case, or the shape of a new mystery, and only one")
        return self


class NewGuest(Body):
    name: str


class PostedQuestion(Posted):
    """A guest's own words to the suspects."""

    kind: Literal["say"]
    text: Words
    to: str | None = None
    spoken: StrictBool = False
    """They said it aloud, so the television need not read it out."""


class PostedAgain(Posted):
    """Another mystery in the same room. In the lobby, it takes the place of the one on offer."""

    kind: Literal["again"]
    party: NewParty | None = None


_UNPOSTED = (TakeSeat, DropOut, RunOut, Talk, Consult)
_POSTED = {
    move: POSTED_MOVES.get(move) or posted_model(move)
    for move in get_args(get_args(PartyMove)[0])
    if move not in _UNPOSTED
}
_MOVE: TypeAdapter[PartyMove] = TypeAdapter(PartyMove)

if TYPE_CHECKING:
    PartyAction = Posted
else:
    PartyAction = Annotated[
        reduce(operator.or_, _POSTED.values(), PostedQuestion | PostedAgain), Discriminator("kind")
    ]


def move_in(posted: PartyAction) -> PartyMove:
    return _MOVE.validate_python(posted.model_dump(exclude={"turn", "said"}))


def as_posted(move: PartyMove, turn: int) -> PartyAction:
    return _POSTED[type(move)].model_construct(**parts(move, turn=turn))
