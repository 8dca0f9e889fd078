"""Checks a reason that somebody has given in their own words against the record."""

from dataclasses import replace

from campfire_engine.mafia import grounds, history
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import HOSTILE, IMPRESSIONS, Ground, TalkingPoint

_MEANT = {
    "spared": ("spared_mafia", "flipped", "spared_innocent"),
    "ousted": ("led_innocent", "betrayed", "ousted_innocent", "led_mafia", "ousted_mafia"),
    "defended": ("defended_mafia", "sheltered", "partial"),
    "accused": ("led_innocent", "retaliated", "pursued_cop", "led_mafia"),
    "lurking": ("quiet",),
    "following": ("echoed",),
    "hasty": ("eager",),
    "evasive": ("dodged", "hedged"),
    "unfounded": ("baseless", *grounds.PREJUDICES.values()),
    "paired": ("defended_mafia", "shielded", "spared_mafia", "close"),
    "inconsistent": ("flipped", "betrayed", "unclaimed", "backed_down"),
    "impostor": ("false_cop", "false_report", "forced_claim"),
    "handy_report": ("forced_claim",),
    "cleared": ("cleared", "cop_trusted"),
    "record": ("cleared", "proved", "led_mafia", "hunted", "ousted_mafia", "spared_innocent"),
}
"""What a plain deed that somebody cites may amount to."""
_TALKATIVE = 3
"""Speeches in a day."""


def checked(record: PublicRecord, subject: str, point: TalkingPoint) -> TalkingPoint:
    """A point with its ground as the record has it, or marked untrue if the record denies it."""
    ground, hostile = point.ground, point.act in HOSTILE
    if ground is None or ground.kind in ("argued", "hunch", "elimination" if hostile else "thin"):
        return point
    known = grounds.charges(record, subject) if hostile else grounds.credits(record, subject)
    kinds = _MEANT.get(ground.kind, (ground.kind,))
    for each in known:
        if each.kind in kinds and (ground.other in (None, each.other) or not each.other):
            return replace(point, ground=each)
    if not hostile:
        return replace(point, ground=Ground("argued"))
    match _deed(record, subject, ground):
        case Ground() as found:
            return replace(point, ground=found)
        case False:
            return replace(point, untrue=True)
    felt = ground.kind in IMPRESSIONS
    other = None if ground.kind == "inconsistent" else ground.other
    return replace(point, ground=Ground(ground.kind if felt else "argued", other))


def _deed(record: PublicRecord, who: str, cited: Ground) -> Ground | bool | None:
    """What they did that bears it out, False if they plainly did not, or None if it cannot say."""
    other = cited.other
    match cited.kind:
        case "lurking":
            spoken = record.today.spoken[who]
            return False if spoken >= _TALKATIVE else None
        case "following":
            side = history.last_following(record, who)
            if side:
                return Ground("trailed", side.leader)
            return None if record.nominations else False
        case "inconsistent" if switch := history.last_switch(record, who):
            return Ground("swerved", switch[0].target) if switch[0].hostile else None
        case "spared" | "ousted":
            return _vote(record, who, cited)
        case "defended" | "accused":
            side = history.last_side(record, who, other, hostile=cited.kind == "accused")
            if side:
                return Ground(cited.kind, side.target)
            # To second an accusation is to back the accuser, loosely speaking.
            followed = history.last_following(record, who)
            if followed and cited.kind == "defended" and other in (None, followed.leader):
                return Ground("trailed", followed.leader)
            return _vote(record, who, Ground("spared", other)) or (False if other else None)
        case "paired" if not other and (side := history.last_side(record, who, hostile=False)):
            return Ground("paired", side.target)
        case "paired" if other and record.opposes(who, other):
            return False
        case "victim_named" if other in record.dead:
            return cited if record.opposes(other or "", who) else False
        case "survived" if who in record.claims:
            killed = [it for it, died in record.dead.items() if died.by == "night"]
            return Ground("survived", killed[-1]) if killed else None
    return None


def _vote(record: PublicRecord, who: str, cited: Ground) -> Ground | bool | None:
    verdict = "spare" if cited.kind == "spared" else "guilty"
    trials = [it for it in record.trials if cited.other in (None, it.accused) and who in it.votes]
    if found := [it for it in trials if it.votes[who] == verdict]:
        return Ground(cited.kind, found[-1].accused)
    # People say "voted for" of a nomination too.
    if (
        verdict == "guilty"
        and cited.other
        and history.last_side(record, who, cited.other, hostile=True)
    ):
        return Ground("accused", cited.other)
    return False if trials and cited.other else None
