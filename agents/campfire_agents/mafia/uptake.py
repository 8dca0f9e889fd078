"""What a speech takes up from those just before it."""

from campfire_agents.mafia import line_bank
from campfire_engine.mafia import history
from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import EXCUSES, FLIMSY, HOSTILE, TalkingPoint

_WITHIN_EARSHOT = 4
"""Speeches. Anything older has to be brought up afresh."""
_MOVED = ("relent", "reassure", "will_spare")
_UNMOVED = ("press", "accuse", "undecided", "will_hang")


def of(
    record: PublicRecord, spoke: Spoke, point: TalkingPoint
) -> tuple[str, tuple[str, ...]] | None:
    """Whose speech a point answers or backs, and the lines that speak to their very reason."""
    lines, recent = line_bank.uptake(), _recent(record)
    if point.act in (*_UNMOVED, *_MOVED):
        own = next((it for it in reversed(recent) if it.seat == point.target), None)
        denied = next((it.ground for it in own.points if it.act == "deny"), None) if own else None
        if denied is None or (denied.kind not in EXCUSES and point.act != "press"):
            return None
        shelves = lines.excuses_taken if point.act in _MOVED else lines.excuses_refused
        shelf = (shelves | lines.rejoinders).get(denied.kind)
        return (spoke.seat, shelf) if shelf else None
    grudged = point.act == "unsure" and point.ground
    if record.was_asked(spoke) or grudged or point.act not in ("defend", "unsure", "agree"):
        return None
    shelves = lines.endorsements if point.act == "agree" else lines.objections
    for speech in reversed(recent):
        for made in speech.points:
            against = made.act in HOSTILE and made.target == point.target and not made.untrue
            standing = against and record.opposes(speech.seat, point.target or "")
            if standing and made.ground and speech.seat != spoke.seat:
                shelf = shelves.get(made.ground.kind)
                return (speech.seat, shelf) if shelf else None
    return None


def subject_left(record: PublicRecord, spoke: Spoke) -> str | None:
    """Who was under discussion, if this speech turns from them on no more than a whim."""
    point = spoke.points[0]
    if spoke.to or point.act != "accuse" or not point.ground or point.ground.kind not in FLIMSY:
        return None
    accused = [it.target for each in _recent(record) for it in each.points if it.act in HOSTILE]
    return accused[-1] if accused and accused[-1] not in (spoke.seat, point.target) else None


def _recent(record: PublicRecord) -> list[Spoke]:
    return history.today(record)[-_WITHIN_EARSHOT:]
