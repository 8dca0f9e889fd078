"""What the policies remember of a visitor's games: who has falsely claimed to be the Cop."""

from collections.abc import Mapping

from campfire.stores import Collection
from campfire_engine.mafia.deal import MafiaDeal, Reputation
from campfire_engine.mafia.table import MafiaTable


def _pooled(one: dict[str, Reputation], other: dict[str, Reputation]) -> dict[str, Reputation]:
    return {who: one.get(who, Reputation()) + other.get(who, Reputation()) for who in one | other}


REPUTATIONS = Collection("mafia_reputations", dict[str, Reputation], owner="player", merge=_pooled)
VISITOR = "you"
"""The person's follows them, whichever character they play."""


def at_table(known: Mapping[str, Reputation], deal: MafiaDeal) -> dict[str, Reputation]:
    keys = {who: _key(deal, who) for who in deal.parts}
    return {who: known[key] for who, key in keys.items() if key in known}


def after(known: Mapping[str, Reputation], table: MafiaTable) -> dict[str, Reputation]:
    speeches, updated = table.record.speeches, dict(known)
    claimed = {it.seat for it in speeches if any(point.claimed == "cop" for point in it.points)}
    for who, part in table.deal.parts.items():
        key = _key(table.deal, who)
        updated[key] = known.get(key, Reputation()).after(part, claimed_cop=who in claimed)
    return updated


def _key(deal: MafiaDeal, who: str) -> str:
    return VISITOR if who == deal.seat else who
