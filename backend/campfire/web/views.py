"""A game as it is sent: the engine's allow-listed view, and what only the server knows.

These are plain dataclasses, which FastAPI writes straight to bytes without checking them again.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, make_dataclass
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, get_origin

from pydantic import SerializeAsAny, TypeAdapter

from campfire.art.paintings import Painted
from campfire.games.case_provider import nearest
from campfire.games.jottings import Jottings
from campfire.games.mystery import LoadedMystery
from campfire.games.records import PERFORMANCES, TEASER, GameRecord, part_id
from campfire.parser import Suggestion
from campfire.services import Services
from campfire.voice.voices import Mode
from campfire.web.request_models import Action, as_action
from campfire.web.response_models import parts
from campfire_agents.commission import Progress
from campfire_agents.transcript import NARRATOR
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.schema import Proposal, Sign, View
from campfire_engine.mystery.view.schema.defence import Allegation, Hearing, Threat
from campfire_engine.mystery.view.schema.getaway import LooseEnd, Predicament
from campfire_engine.mystery.view.schema.offers import Offer, Remedy


@dataclass(frozen=True, kw_only=True)
class OfferView(Offer):
    """A move on offer, with an `action` that can be posted as it stands."""

    action: Action  # type: ignore[assignment]
    turn: int


@dataclass(frozen=True)
class SignView(Sign):
    """Something that you have seen the suspects get up to."""

    follow_up: OfferView | None


@dataclass(frozen=True)
class ProposalView(Proposal):
    """What a suspect has put to you, and you have yet to answer."""

    accept: OfferView
    refuse: OfferView


@dataclass(frozen=True)
class RemedyView(Remedy):
    offer: OfferView


@dataclass(frozen=True)
class CountView(Allegation):
    """One point of the case against you."""

    remedies: tuple[RemedyView, ...]


@dataclass(frozen=True)
class ThreatView(Threat):
    """The case that somebody is building against you."""

    points: tuple[CountView, ...]
    remedies: tuple[RemedyView, ...]


@dataclass(frozen=True)
class PleaView(Hearing):
    """The room waits for your plea: for yourself, or for a killer who has confessed."""

    remedies: tuple[RemedyView, ...]


@dataclass(frozen=True)
class LooseEndView(LooseEnd):
    """Something that may give the killer away."""

    remedies: tuple[RemedyView, ...]


@dataclass(frozen=True)
class GetawayView(Predicament):
    """How the killer stands."""

    loose_ends: tuple[LooseEndView, ...]
    answers: tuple[RemedyView, ...]


@dataclass(frozen=True)
class Pictures:
    portraits: dict[str, str]
    backdrop_picture: str | None
    painting: bool


@dataclass(frozen=True)
class NearestSetting:
    id: str
    name: str


@dataclass(frozen=True)
class _ServerFields(Pictures):
    id: str
    turn: int
    daily: date | None
    watched: bool
    failure: str | None
    nearest: NearestSetting | None
    progress: Progress | None
    """While a case is being written."""
    voice: Mode
    notes: dict[str, Any]
    heard: str | None
    then: tuple[OfferView, ...]
    """The second move of the last line that held two, until a tick is spent."""


@dataclass(frozen=True)
class GameView(_ServerFields, View):
    """A game that is being played, or is over."""

    goings_on: tuple[SignView, ...]
    proposals: tuple[ProposalView, ...]
    actions: tuple[OfferView, ...]
    threat: ThreatView | None
    plea: PleaView | None
    getaway: GetawayView | None
    tricks: tuple[RemedyView, ...]


_EMPTY: dict[str, Any] = {
    each.name: () if get_origin(each.type) is tuple else None
    for each in fields(View)
    if each.name not in ("turn", "status")
}

if TYPE_CHECKING:
    UnwrittenGame = _ServerFields
else:
    UnwrittenGame = make_dataclass(
        "UnwrittenGame",
        [("status", Literal["preparing", "failed"])]
        + [(name, None if empty is None else tuple[()]) for name, empty in _EMPTY.items()],
        bases=(_ServerFields,),
        namespace={"__doc__": "A game with no case yet: the same keys, null or empty."},
        frozen=True,
    )
    # Pydantic writes a union by way of dicts. With these, each writes itself, in one pass.
    for shape in (GameView, UnwrittenGame):
        shape.__pydantic_serializer__ = TypeAdapter(shape).serializer

AnyGame = SerializeAsAny[GameView | UnwrittenGame]


async def any_game(services: Services, loaded: LoadedMystery, player: str | None) -> AnyGame:
    if loaded.begun:
        return await game_view(services, loaded, player)
    return UnwrittenGame(**_EMPTY, **await _server_fields(services, loaded, player))


async def game_view(
    services: Services, loaded: LoadedMystery, player: str | None = None
) -> GameView:
    """For the game's own player, unless this is a guest."""
    added = await _server_fields(services, loaded, player)
    builder = loaded.memo(ViewBuilder, loaded.record.seat_of(player), loaded.record.watched)
    shown = builder.view(loaded.game)
    return GameView(**parts(shown, **_postable_moves(shown), **added))


def _postable_moves(view: View) -> dict[str, Any]:
    """Each part of a view that holds a move."""
    posted = partial(_postable, turn=view.turn)

    def ways(remedies: Iterable[Remedy]) -> tuple[RemedyView, ...]:
        return tuple(RemedyView(**parts(way, offer=posted(way.offer))) for way in remedies)

    def remedied(it: Allegation | Threat | Hearing | LooseEnd, **more: Any) -> dict[str, Any]:
        return parts(it, remedies=ways(it.remedies), **more)

    def getaway(it: Predicament) -> GetawayView:
        ends = tuple(LooseEndView(**remedied(end)) for end in it.loose_ends)
        return GetawayView(**parts(it, loose_ends=ends, answers=ways(it.answers)))

    threat, plea = view.threat, view.plea
    points = tuple(CountView(**remedied(it)) for it in (threat.points if threat else ()))
    return {
        "threat": threat and ThreatView(**remedied(threat, points=points)),
        "plea": plea and PleaView(**remedied(plea)),
        "getaway": view.getaway and getaway(view.getaway),
        "tricks": ways(view.tricks),
        "actions": offers(view.actions, view.turn),
        "goings_on": tuple(
            SignView(**parts(sign, follow_up=sign.follow_up and posted(sign.follow_up)))
            for sign in view.goings_on
        ),
        "proposals": tuple(
            ProposalView(**parts(each, accept=posted(each.accept), refuse=posted(each.refuse)))
            for each in view.proposals
        ),
    }


async def _server_fields(
    services: Services, loaded: LoadedMystery, player: str | None
) -> dict[str, Any]:
    record = loaded.record
    jottings = await Jottings(services.documents, record, player).get("notes", "heard", "then")
    then: list[Offer] = []
    if "then" in jottings:
        then = Suggestion.parse(jottings["then"]).offers(
            loaded.game.seen_by(record.seat_of(player))
        )
    return {
        "id": record.id,
        "status": record.status,
        "turn": record.turn,
        "daily": record.daily,
        "watched": record.watched,
        "failure": record.failure,
        "nearest": await _nearest(services, record),
        "progress": await _progress(services, record),
        "voice": services.voices.mode,
        "notes": json.loads(jottings.get("notes", "{}")),
        "heard": jottings.get("heard"),
        "then": offers(then, record.turn),
        **parts(pictures(loaded, await services.paintings.of(loaded))),
    }


async def _progress(services: Services, record: GameRecord) -> Progress | None:
    if record.status != "preparing":
        return None
    teaser = await services.documents.get(PERFORMANCES, part_id(record.id, TEASER))
    return teaser.record.progress if teaser else None


def pictures(loaded: LoadedMystery, painted: Painted) -> Pictures:
    """A painted picture has an address of its own, since a browser keeps the drawn one."""
    game, speakers, backdrop = f"/api/games/{loaded.id}", [NARRATOR], None
    if loaded.begun:
        speakers += [*loaded.game.suspects, *loaded.game.seats]
        backdrop = f"{game}/backdrop" if loaded.game.case.stage.picture else None
    return Pictures(
        portraits={
            who: f"{game}{'/paintings' if who in painted.portraits else ''}/portraits/{who}"
            for who in speakers
        },
        backdrop_picture=f"{game}/paintings/backdrop" if painted.backdrop else backdrop,
        painting=not painted.settled,
    )


async def _nearest(services: Services, record: GameRecord) -> NearestSetting | None:
    """The ready setting to offer in place of one that could not be written."""
    if record.status != "failed" or record.commission is None:
        return None
    setting = nearest(record.commission.location, await services.library.settings())
    return NearestSetting(setting.id, setting.name)


def offers(offered: Iterable[Offer], turn: int) -> tuple[OfferView, ...]:
    return tuple(_postable(offer, turn) for offer in offered)


def _postable(offer: Offer, turn: int) -> OfferView:
    return OfferView(**parts(offer, action=as_action(offer.action, turn), turn=turn))
