"""What Mafia's routes take and give."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, StrictBool, StrictInt, model_validator

from campfire.content import setting_ids
from campfire.mafia.dealing import TableOrder
from campfire.mafia.transcript import TranscriptEntry
from campfire.voice.voices import Mode
from campfire.web.request_models import Body, Seed, TurnNumber, Words
from campfire.web.response_models import parts
from campfire_engine.mafia import moves
from campfire_engine.mafia.deal import FEWEST, MOST, USUAL, Part
from campfire_engine.mafia.hearing import MOST_POINTS
from campfire_engine.mafia.talk import (
    Ground,
    Reason,
    Stroke,
    TalkingPoint,
    Topic,
)
from campfire_engine.mafia.view import TableView


class NewMafiaGame(Body):
    role: Part | None = None
    """Asking to be the Doctor puts one in the game."""
    seed: Seed | None = None
    players: Annotated[StrictInt, Field(ge=FEWEST, le=MOST)] = USUAL
    doctor: StrictBool = False
    setting: str | None = None
    watch: Literal["shown", "hidden"] | None = None
    """Take no part, and see everybody's role and thoughts, or nobody's."""

    @property
    def order(self) -> TableOrder:
        watching, shown = self.watch is not None, self.watch == "shown"
        return TableOrder(self.players, self.doctor, self.setting, self.role, watching, shown)

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.watch and self.role:
            raise ValueError("give a role or watch, and not both")
        if self.setting not in (None, *setting_ids()):
            raise ValueError(f"the setting must be one of {', '.join(setting_ids())}")
        return self


class PostedGround(Body):
    kind: Reason
    other: str | None = None


class PostedTalkingPoint(Body):
    act: Stroke
    target: str | None = None
    ground: PostedGround | None = None
    part: Part | None = None
    topic: Topic | None = None
    about: str | None = None


class _MafiaPost(Body):
    turn: TurnNumber


class PostedLine(_MafiaPost):
    kind: Literal["say"]
    text: Words


class PostedSpeech(_MafiaPost):
    kind: Literal["speak"]
    points: Annotated[tuple[PostedTalkingPoint, ...], Field(min_length=1, max_length=MOST_POINTS)]


class PostedStep(_MafiaPost):
    kind: Literal["go_on", "close", "show_all"]


class PostedNomination(_MafiaPost):
    kind: Literal["nominate"]
    target: str | None


class PostedTarget(_MafiaPost):
    kind: Literal["visit", "guess"]
    target: str


class PostedBallot(_MafiaPost):
    kind: Literal["vote"]
    verdict: moves.Verdict


MafiaAction = Annotated[
    PostedLine | PostedSpeech | PostedStep | PostedNomination | PostedTarget | PostedBallot,
    Discriminator("kind"),
]


def as_move(posted: MafiaAction) -> moves.MafiaMove | str:
    """Or the line that was typed."""
    match posted:
        case PostedLine():
            return posted.text
        case PostedSpeech():
            return moves.SpeakUp(tuple(map(_point, posted.points)))
        case PostedStep():
            steps: dict[str, moves.MafiaMove] = {
                it.kind: it for it in (moves.CarryOn(), moves.CloseTalk())
            }
            return steps.get(posted.kind, moves.ShowAll())
        case PostedNomination():
            return moves.Nominate(posted.target)
        case PostedTarget(kind="visit"):
            return moves.NightVisit(posted.target)
        case PostedTarget():
            return moves.MarkSuspect(posted.target)
    return moves.CastVote(posted.verdict)


def as_action(move: moves.MafiaMove, turn: int) -> MafiaAction:
    match move:
        case moves.SpeakUp(points):
            posted = (PostedTalkingPoint.model_validate(it, from_attributes=True) for it in points)
            return PostedSpeech(kind="speak", points=tuple(posted), turn=turn)
        case moves.Nominate(target):
            return PostedNomination(kind="nominate", target=target, turn=turn)
        case moves.NightVisit(target) | moves.MarkSuspect(target):
            return PostedTarget(kind=move.kind, target=target, turn=turn)
        case moves.CastVote(verdict):
            return PostedBallot(kind="vote", verdict=verdict, turn=turn)
    return PostedStep(**parts(move, turn=turn))


def _point(posted: PostedTalkingPoint) -> TalkingPoint:
    ground = Ground(posted.ground.kind, posted.ground.other) if posted.ground else None
    return TalkingPoint(posted.act, posted.target, ground, posted.part, posted.topic, posted.about)


@dataclass(frozen=True, slots=True)
class MafiaOfferView:
    label: str
    action: MafiaAction
    """To be posted as it stands."""
    turn: int
    target: str | None


@dataclass(frozen=True, slots=True)
class MafiaView(TableView):
    id: str
    setting: str
    actions: tuple[MafiaOfferView, ...]  # type: ignore[assignment]
    log: list[TranscriptEntry]
    portraits: dict[str, str]
    voice: Mode


@dataclass(frozen=True, slots=True)
class SavedMafiaGame:
    id: str
    title: str
    over: bool
    watched: bool


@dataclass(frozen=True, slots=True)
class MafiaCompany:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class MafiaLobby:
    games: list[SavedMafiaGame]
    settings: list[MafiaCompany]
    roster: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RememberedPlayer:
    id: str
    """A character's, or "you"."""
    called: str
    games: int
    false_claims: int
    """Games in which they claimed to be the Cop, and were not."""
    note: str | None
    """What their model has written for itself."""


@dataclass(frozen=True, slots=True)
class MafiaMemory:
    players: list[RememberedPlayer]
