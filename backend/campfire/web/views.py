"""A game as JSON: the engine's allow-listed view, and what only the server knows."""

import json
from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any, get_origin

from pydantic import TypeAdapter

from campfire.games.dealing import nearest
from campfire.games.records import GameRecord
from campfire.games.sitting import Sitting
from campfire.services import Services
from campfire_agents.spoken import NARRATOR
from campfire_engine.view import view
from campfire_engine.view.shape import Offer, View

Json = dict[str, Any]

_VIEW = TypeAdapter(View)
_UNWRITTEN: Json = {
    each.name: [] if get_origin(each.type) is tuple else None for each in fields(View)
}


async def game_view(services: Services, sitting: Sitting) -> Json:
    jottings = await services.table.jottings(sitting)
    record = sitting.record
    seen: Json = dict(_UNWRITTEN)
    speakers, backdrop = [NARRATOR], None
    if sitting.begun:
        game = sitting.game
        shown = view(game)
        seen = _VIEW.dump_python(shown, mode="json", exclude={"actions"})
        seen["actions"] = offers(shown.actions, shown.turn)
        speakers += [*game.suspects, game.seat]
        backdrop = f"/api/games/{record.id}/backdrop" if game.case.stage.picture else None
    return seen | {
        "id": record.id,
        "status": record.status,
        "turn": record.turn,
        "daily": record.daily and record.daily.isoformat(),
        "failure": record.failure,
        "nearest": await _nearest(services, record),
        "voice": services.voices.mode,
        "notes": json.loads(jottings.get("notes", "{}")),
        "heard": jottings.get("heard"),
        "portraits": {who: f"/api/games/{record.id}/portraits/{who}" for who in speakers},
        "backdrop_picture": backdrop,
    }


async def _nearest(services: Services, record: GameRecord) -> Json | None:
    """The ready setting to offer in place of one that could not be written."""
    if record.status != "failed" or record.commission is None:
        return None
    setting = nearest(record.commission.location, await services.library.settings())
    return {"id": setting.id, "name": setting.name}


def offers(offered: Iterable[Offer], turn: int) -> list[Json]:
    """Each with an `action` that can be posted as it stands."""
    return [
        {
            "label": offer.label,
            "action": {"turn": turn, **asdict(offer.action)},
            "turn": turn,
            "ticks": offer.ticks,
            "warning": offer.warning,
        }
        for offer in offered
    ]


def listing(record: GameRecord) -> Json:
    return {
        "id": record.id,
        "title": record.title,
        "setting": record.setting,
        "backdrop": record.backdrop,
        "status": record.status,
        "turn": record.turn,
        "started": record.started.isoformat(),
        "watched": record.watched,
        "daily": record.daily and record.daily.isoformat(),
    }
