"""Checks the points of a speech against the table, before anybody hears them."""

from dataclasses import replace

from campfire_engine.core.ruleset import IllegalMove
from campfire_engine.mafia import checking, grounds
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import EXCUSES, FRIENDLY, HOSTILE, REPORTS, Ground, TalkingPoint

MOST_POINTS = 8
OPEN_ACTS = frozenset(
    {"accuse", "defend", "claim", "unclaim", "found_mafia", "found_town", "deny", "credit", "ask"}
    | {"skip", "greet", "joke", "insult", "thank", "mourn", "chat", "suggest", "unsure", "alibi"}
    | {"retract", "smalltalk", "caution", "theory", "noted", "plan_bluff", "plan_quiet"}
    | {"wager", "advise", "stakes", "tell", "hint", "sorry"}
)
"""What a person or a model may mean. The other acts are the policy's shades of these."""


def heard(
    record: PublicRecord, seat: str, points: tuple[TalkingPoint, ...]
) -> tuple[TalkingPoint, ...]:
    """For points made in a player's own words, or picked from a list. Raises `IllegalMove`."""
    if not 0 < len(points) <= MOST_POINTS:
        raise IllegalMove("illegal", f"A speech makes from one to {MOST_POINTS} points.")
    found = [_checked(record, seat, point) for point in points]
    if record.claims.get(seat) != "cop" and any(point.act in REPORTS for point in found):
        found.insert(0, TalkingPoint("claim", part="cop"))
    return tuple(dict.fromkeys(found))


def _checked(record: PublicRecord, seat: str, point: TalkingPoint) -> TalkingPoint:
    act, target = point.act, point.target
    named = {target, point.about, point.ground and point.ground.other} - {None}
    if not named <= set(record.company.ids):
        raise IllegalMove("illegal", "There is nobody of that name at the fire.")
    if act not in OPEN_ACTS or point.untrue:
        raise IllegalMove("illegal", "That is not a point that a player can make.")
    if (act in ("claim", "advise")) != bool(point.part) or (act == "ask") != bool(point.topic):
        raise IllegalMove("illegal", "Only a claim or advice has a part, and a question a topic.")
    if act == "advise" and point.part not in ("cop", "doctor"):
        raise IllegalMove("illegal", "Only the Cop and the Doctor can be advised.")
    if act in (*HOSTILE, *FRIENDLY, *REPORTS, "suggest", "wager", "tell", "hint", "retract"):
        if target is None or target == seat:
            raise IllegalMove("illegal", "That point needs another player as its target.")
        if act not in REPORTS and target in record.dead:
            return TalkingPoint("mourn", target)
    if act in HOSTILE or act in FRIENDLY:
        return checking.checked(record, target or "", point)
    if act in ("deny", "credit"):
        return _for_themselves(record, seat, point)
    if act in ("suggest", "plan_bluff", "plan_quiet") and record.phase != "night":
        raise IllegalMove("illegal", "That is for the Mafia to say, at night.")
    if act == "mourn" and target not in record.dead:
        return TalkingPoint("chat")
    return replace(point, ground=None)


def _for_themselves(record: PublicRecord, seat: str, point: TalkingPoint) -> TalkingPoint:
    """A denial, put to their latest accuser. It cites their record only if that bears it out."""
    accuser = point.target or next(reversed(record.today.accusers.get(seat, [])), None)
    merit = checking.checked(record, seat, point).ground
    if merit in grounds.credits(record, seat):
        return TalkingPoint("credit", accuser, merit)
    excuse = point.ground.kind if point.ground else None
    return TalkingPoint("deny", accuser, Ground(excuse) if excuse and excuse in EXCUSES else None)
