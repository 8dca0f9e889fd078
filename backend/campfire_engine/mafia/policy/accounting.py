"""A player's account of what they have said and done. All of it is from the record."""

from campfire_engine.mafia import history
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.record import SideTaken
from campfire_engine.mafia.talk import (
    FLIMSY,
    FRIENDLY,
    HOSTILE,
    REPORTS,
    Ground,
    Stroke,
    TalkingPoint,
)


def of_side(mind: Mind, side: SideTaken) -> TalkingPoint:
    """The side that they took, and the reason that they had."""
    act: Stroke = "backed" if not side.hostile else "stood" if side.spoken else "pointed"
    return TalkingPoint(act, side.target, _reason(mind, side))


def lately(mind: Mind, on: str | None = None) -> list[TalkingPoint]:
    side = history.last_side(mind.record, mind.seat, on)
    return [of_side(mind, side)] if side else []


def why(
    mind: Mind, asker: str, about: str | None, *, challenged: bool = False
) -> list[TalkingPoint]:
    """The reason that they gave, and a better one if they have it by now."""
    record = mind.record
    side = history.last_side(record, mind.seat, about)
    if about is None and record.opposes(mind.seat, asker) and challenged:
        side = history.last_side(record, mind.seat, asker)
    elif about is None and challenged:
        recent = history.sides_of(record, mind.seat)[:2]
        side = next((it for it in recent if it.ground and it.ground.kind in FLIMSY), side)
    if side is None:
        if about is None or about == mind.seat:
            return [TalkingPoint("no_side", asker), mind.stand(asker)]
        if about in record.dead:
            return vote(mind, asker, about)
        own = (it for said in history.today(record) if said.seat == mind.seat for it in said.points)
        if any(it.target == about and it.act in ("granting", "unsure", "refuse") for it in own):
            return [TalkingPoint("backed", about)]
        return [TalkingPoint("never_said", about), mind.opinion(about, asker)]
    who, given = side.target, of_side(mind, side)
    if who in record.dead:
        return [given, *_regret(mind, who, hostile=side.hostile)]
    if not side.hostile and challenged and not mind.credits(who):
        return [TalkingPoint("no_proof_for", who)]
    if not side.hostile:
        return [given, *_against_a_rival(mind, who, asker)]
    better = mind.new_charge(who)
    if given.ground and given.ground.kind not in FLIMSY:
        more = [TalkingPoint("explain", who, better)] if better and better != given.ground else []
        return [given, *(more or [TalkingPoint("no_proof", who)] * challenged)]
    if better := better or next(iter(mind.charges(who)), None):
        return [TalkingPoint("explain", who, better)]
    giving_way = challenged and not mind.stubborn
    return [
        TalkingPoint("concede", who, given.ground),
        *[TalkingPoint("retract", who)] * giving_way,
    ]


def switch(mind: Mind, asker: str, about: str | None) -> list[TalkingPoint]:
    record = mind.record
    if spared := _spared_own_nominee(mind, about):
        return [TalkingPoint("softened", spared, record.reasons.get((mind.seat, spared)))]
    found = history.last_switch(record, mind.seat, about) or history.last_switch(record, mind.seat)
    if found is None:
        side = history.last_side(record, mind.seat, hostile=True)
        if side is None:
            return [TalkingPoint("no_side", asker), mind.stand(asker)]
        return [TalkingPoint("steady", side.target, _reason(mind, side))]
    earlier, later = found
    ground = _reason(mind, later)
    if earlier.target == later.target:
        return [TalkingPoint("hardened" if later.hostile else "softened", later.target, ground)]
    old = earlier.target
    both = (
        {old, later.target} <= {*mind.others}
        and record.opposes(mind.seat, old)
        and mind.suspects(old)
    )
    return [TalkingPoint("both" if both else "switched", later.target, ground, about=old)]


def following(mind: Mind) -> list[TalkingPoint]:
    side = history.last_following(mind.record, mind.seat)
    if side is None:
        return lately(mind)
    return [TalkingPoint("followed", side.target, _reason(mind, side), about=side.leader)]


def vote(mind: Mind, asker: str, about: str | None) -> list[TalkingPoint]:
    record, seat = mind.record, mind.seat
    trials = [it for it in record.trials if about in (None, it.accused) and seat in it.votes]
    pointed = record.today.nominations.get(seat)
    if pointed and about in (None, pointed) and pointed not in record.today.tried:
        trials, about = [], pointed
    if not trials:
        side = history.last_side(record, seat, about, hostile=True)
        if side and any(it.get(seat) == side.target for it in record.nominations):
            return [TalkingPoint("pointed", side.target, _reason(mind, side))]
        return (
            [TalkingPoint("no_vote", about), *lately(mind, about)]
            if about
            else why(mind, asker, None)
        )
    accused, verdict = trials[-1].accused, trials[-1].votes[seat]
    if verdict == "abstain":
        return [TalkingPoint("no_vote", accused)]
    guilty = verdict == "guilty"
    side = history.last_side(record, seat, accused, hostile=guilty)
    given = record.reasons.get((seat, accused)) or (side.ground if side else None)
    return [
        TalkingPoint("voted_guilty" if guilty else "voted_spare", accused, given),
        *_regret(mind, accused, hostile=guilty),
    ]


def meaning(mind: Mind, asker: str) -> list[TalkingPoint]:
    """Their last speech again, with no ornament."""
    own = next((it for it in reversed(mind.record.speeches) if it.seat == mind.seat), None)
    for point in own.points if own else ():
        if point.act in REPORTS or point.topic:
            return [point]
        if point.act in (*HOSTILE, "stood"):
            return [TalkingPoint("plainly", point.target, point.ground)]
        if point.act in (*FRIENDLY, "backed"):
            return [TalkingPoint("plainly_for", point.target, point.ground)]
    if own and own.points[0].act in ("deny", "weary", "plead", "credit"):
        return [TalkingPoint("plainly_me", asker)]
    point = mind.stand(asker)
    return [TalkingPoint("plainly", point.target, point.ground)]


def checks(mind: Mind, asker: str, about: str | None) -> list[TalkingPoint]:
    """Why a claimant to the badge investigated whom they say they did."""
    record = mind.record
    if record.claims.get(mind.seat) != "cop":
        return [TalkingPoint("no_claim", asker)]
    told = record.reports.get(mind.seat, {})
    killed = [who for who in told if who in record.dead and record.dead[who].by == "night"]
    who = about or next(iter(killed or list(told)[::-1]), None)
    if who is None or who not in told:
        return [TalkingPoint("unchecked", who or asker)]
    if who in killed:
        return [TalkingPoint("checked_dead", who)]
    if history.last_side(record, mind.seat, who, hostile=not told[who]):
        return [TalkingPoint("why_reported", who)]
    earlier = (it for it in record.charges[who] if it.other != mind.seat)
    return [TalkingPoint("why_checked", who, next(earlier, None) if record.day > 1 else None)]


def _reason(mind: Mind, side: SideTaken) -> Ground | None:
    """One who gave none at the time gives what they have now."""
    if (
        side.ground and side.ground.kind not in ("hunch", "elimination")
    ) or side.target not in mind.others:
        return side.ground
    found = mind.charges(side.target) if side.hostile else mind.credits(side.target)
    return next(iter(found), Ground("argued") if side.leader else side.ground)


def _regret(mind: Mind, who: str, *, hostile: bool) -> list[TalkingPoint]:
    gone = mind.record.dead.get(who)
    return [TalkingPoint("regret", who)] if gone and (gone.part == "mafia") != hostile else []


def _against_a_rival(mind: Mind, who: str, asker: str) -> list[TalkingPoint]:
    """Why one claimant is believed is partly why the other is not."""
    part = mind.record.claims.get(who)
    for rival in mind.record.claimants(part) if part else ():
        if rival not in (who, mind.seat):
            ground = next((it for it in mind.charges(rival) if it.kind != "rival"), None)
            act: Stroke = "accuse" if rival == asker else "suspect"
            return [TalkingPoint(act, rival, ground)] if ground else []
    return []


def _spared_own_nominee(mind: Mind, about: str | None) -> str | None:
    record = mind.record
    for trial in record.trials[::-1] if about else record.trials[-1:]:
        named = any(it.get(mind.seat) == trial.accused for it in record.nominations)
        if named and trial.votes.get(mind.seat) == "spare" and about in (None, trial.accused):
            return trial.accused
    return None
