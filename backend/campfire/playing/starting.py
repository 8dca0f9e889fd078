"""Opens the mystery that a player has asked for."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from campfire.errors import Invalid
from campfire.games.case_provider import CaseRequest
from campfire.games.familiarity import Familiar
from campfire.games.mystery import CASES, LoadedMystery
from campfire.games.records import Commission
from campfire.services import Services
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.stage import INSPECTOR

Seat = Literal["suspect", "inspector", "killer"]


@dataclass(frozen=True, slots=True)
class GameOrder:
    """The daily, a night to try `again`, a written `case`, or else a new one to these `wishes`."""

    wishes: CaseRequest = field(default_factory=CaseRequest)
    seat: Seat = "suspect"
    case: str | None = None
    again: str | None = None
    daily: bool = False
    day: date | None = None
    ranked: bool = False


async def open_game(
    services: Services, player: str, visitor: str, order: GameOrder
) -> LoadedMystery:
    case_provider, seat = services.case_provider, INSPECTOR if order.seat == "inspector" else None
    if order.daily:
        return await services.challenge.open(player, order.day, ranked=order.ranked)
    if order.again is not None:
        return await services.games.open(player, await _as_dealt(services, order.again, player))
    # A seed means the same game to everybody.
    familiar = await services.familiarity.of(player) if order.wishes.seed is None else Familiar()
    if order.case is not None:
        case = await case_provider.seated(await case_provider.published(order.case), seat)
        return await services.games.open(
            player, familiar.marking(case), seat=seat, source=order.case
        )
    guilty = order.seat == "killer"
    dealt = await case_provider.deal(
        order.wishes,
        writer=services.writer is not None and not guilty,
        met=familiar.met,
        guilty=guilty,
    )
    if isinstance(dealt, Commission):
        await services.limits.commission(visitor)
        return await services.games.open(player, dealt, seat=seat)
    case = familiar.marking(await case_provider.seated(dealt, seat))
    return await services.games.open(player, case, seat=seat)


async def _as_dealt(services: Services, game_id: str, player: str) -> Case:
    """The stored case, since a game's own has its clues as the night has left them."""
    loaded = await services.games.load(game_id, player)
    stored = await services.documents.get(CASES, loaded.id)
    if stored is None or stored.record.getaway is None:
        raise Invalid("wrong_seat", "Only a night as the killer can be tried again.")
    return stored.record
