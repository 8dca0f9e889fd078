"""What a player says to somebody who has spoken to them, or of them."""

from campfire_engine.mafia import grounds
from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.policy import accounting, claiming, questioned, remarks, weighing_in
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import FLIMSY, FRIENDLY, HOSTILE, PERSONAL, Ground, TalkingPoint

_MOST_POINTS = 4
_SILENCES = ("quiet", "lurking", "evasive", "hedged", "dodged")


def reply(mind: Mind, prompt: Spoke, *, obliged: bool) -> list[TalkingPoint]:
    """Somebody who is `obliged` was addressed by whoever began the exchange, and must answer."""
    points = _reply(mind, prompt, obliged=obliged)
    points = [*points[:_MOST_POINTS], *remarks.to_their_face(mind, prompt)]
    if obliged and mind.record.is_owed_an_answer(prompt) and not points:
        points = weighing_in.weigh_in(mind, [prompt]) or [TalkingPoint("noted", prompt.seat)]
    return list(dict.fromkeys(points))


def _reply(mind: Mind, prompt: Spoke, *, obliged: bool) -> list[TalkingPoint]:
    speaker, seat = prompt.seat, mind.seat
    mine = [
        it
        for it in prompt.points
        if it.target == seat or (it.act == "ask" and not it.target and it.about != seat)
    ]
    acts = {point.act for point in mine}
    attack = next((it for it in mine if it.act in HOSTILE or it.act == "partner"), None)
    asked = [point for point in mine if point.act == "ask"]
    if "found_mafia" in acts:
        return _reported(mind, speaker)
    if "contest" in acts:
        return [TalkingPoint("press", speaker, Ground("rival", seat)), *claiming.reports(mind)]
    if asked:
        answer = questioned.answer(mind, speaker, asked)
        # An account of themselves answers a charge as well, unless it is a charge of its own.
        particular = attack and attack.ground and attack.ground.kind not in ("argued", "hunch")
        if attack and (particular or asked[0].topic not in PERSONAL):
            first = defence(mind, speaker, attack)[0]
            told = any(it.target == first.target != speaker for it in answer)
            return answer if told else [first, *answer]
        return answer
    if attack:
        if not obliged and _is_stale(mind, attack):
            return []
        points = defence(mind, speaker, attack, may_ask=obliged and "wager" not in acts)
        tedious = points[0].act == "weary" and not mind.record.is_owed_an_answer(prompt)
        return [] if tedious else points
    if acts & {"deny", "likewise", "credit"} or (
        prompt.to == seat and any(it.act == "credit" for it in prompt.points)
    ):
        return _come_back(mind, prompt, obliged=obliged)
    if obliged and acts & {*FRIENDLY, "found_town"}:
        more = mind.elsewhere("suspect", speaker)
        return (
            [TalkingPoint("thank", speaker), *more]
            if more or mind.record.is_owed_an_answer(prompt)
            else []
        )
    return []


def defence(
    mind: Mind, accuser: str, attack: TalkingPoint, *, may_ask: bool = False
) -> list[TalkingPoint]:
    """An answer to the very charge, and then the best thing that they have to add."""
    record, ground = mind.record, attack.ground
    if attack.untrue and ground:
        correction = TalkingPoint("correct", accuser, ground, about=mind.seat)
        return [correction, *_account(mind, accuser, ground)[:1]]
    if ground is None or ground.kind == "argued":
        # Everybody knows what is meant, if there is something grave against them.
        grave = (it for it in grounds.charges(record, mind.seat) if grounds.is_grave(it))
        known = (
            it
            for it in grave
            if (mind.seat, it) in record.today.aired or mind.seat in record.claims
        )
        ground = next((it for it in known if not mind.has_answered(it)), ground)
    if ground and ground.kind not in (*FLIMSY, "argued"):
        again = mind.has_answered(ground)
    else:
        earlier = record.stances[accuser].get(mind.seat)
        answered = mind.has_said("deny", accuser) or (earlier and earlier.ground)
        again = ground is None and bool(answered)
    if again:
        return [TalkingPoint("weary", accuser), *mind.elsewhere("deflect", accuser)]
    first = TalkingPoint("deny", accuser, ground)
    if ground is None:
        may_ask = may_ask and not mind.has_said("ask", accuser)
        return [first, *[TalkingPoint("ask", accuser, topic="why", about=mind.seat)] * may_ask]
    if ground.kind in ("swerved", "inconsistent", "trailed", "unfounded", "defended", "accused"):
        return _account(mind, accuser, ground)
    if ground == attack.ground and ground.other and ground in record.charges[accuser]:
        return [TalkingPoint("likewise", accuser), first]
    if account := _account(mind, accuser, ground):
        return account if ground.kind in ("spared", "ousted") else [first, *account]
    if credit := mind.new_credit(mind.seat):
        return [first, TalkingPoint("credit", None, credit)]
    return [first, *_turn_on(mind, accuser)]


def _account(mind: Mind, accuser: str, charge: Ground) -> list[TalkingPoint]:
    """What they really did, where the charge is one that the record can speak to."""
    other = charge.other
    match charge.kind:
        case kind if kind in _SILENCES:
            return [mind.stand(accuser)]
        case "trailed" | "following":
            return accounting.following(mind)
        case "swerved" | "inconsistent":
            return accounting.switch(mind, accuser, other)
        case "spared" | "ousted":
            return accounting.vote(mind, accuser, other)
        case "unfounded" | "defended" | "accused":
            return accounting.why(mind, accuser, other, challenged=charge.kind == "unfounded")
        case "paired" if other and other in mind.others:
            return accounting.lately(mind, other) or [mind.opinion(other, accuser)]
        case "handy_report" if mind.seat in mind.record.claims:
            return accounting.checks(mind, accuser, None)
        case "twisting":
            return accounting.lately(mind, accuser) or accounting.lately(mind)
        case "hasty" | "steering" | "certain" if not other:
            return [] if _has_accounted(mind) else accounting.lately(mind)
        case "hasty" | "steering" | "certain" | "hypocrite" | "argued" if other:
            return accounting.lately(mind, other)
    return []


def _has_accounted(mind: Mind) -> bool:
    return any(mind.has_said(it.act, it.target) for it in accounting.lately(mind))


def plead(mind: Mind, prompt: Spoke | None) -> list[TalkingPoint]:
    if claim := claiming.when_cornered(mind):
        return claim
    points = []
    attacks = [it for it in prompt.points if it.target == mind.seat] if prompt else []
    fresh = next((it for it in attacks if it.ground and not mind.has_answered(it.ground)), None)
    if prompt and fresh and fresh.act in HOSTILE:
        points.append(TalkingPoint("deny", prompt.seat, fresh.ground))
    other = mind.prime_suspect(*mind.known.partners)
    if credit := next(iter(mind.credits(mind.seat)), None):
        points.append(TalkingPoint("credit", None, credit))
    elif other and mind.charges(other):
        facing = prompt and other == prompt.seat
        points.append(mind.against("counter" if facing else "deflect", other))
    return [*points, TalkingPoint("plead")]


def with_a_name(mind: Mind, points: list[TalkingPoint]) -> list[TalkingPoint]:
    """Whoever answers a charge of silence has to say whom they suspect."""
    denial = next(
        (it for it in points if it.act == "deny" and it.ground and it.ground.kind in _SILENCES),
        None,
    )
    if denial is None or any(it.act in HOSTILE for it in points):
        return points
    after = points.index(denial) + 1
    return [*points[:after], mind.stand(denial.target or ""), *points[after:]]


def _is_stale(mind: Mind, attack: TalkingPoint) -> bool:
    """A passing remark that says nothing new is let pass."""
    ground = attack.ground
    passing = attack.act in ("suspect", "deflect", "partner")
    return passing and (ground is None or ground.kind in FLIMSY or mind.has_answered(ground))


def _reported(mind: Mind, cop: str) -> list[TalkingPoint]:
    if claim := claiming.when_cornered(mind):
        return claim
    return [TalkingPoint("counter", cop, Ground("slandered"))]


def _turn_on(mind: Mind, accuser: str) -> list[TalkingPoint]:
    ground = mind.new_charge(accuser)
    if ground and ground.other == mind.seat and not mind.rng.chance(0.35):
        return []  # To complain of how they were accused is mostly left to others.
    quick = mind.me.temper == "fiery" and not mind.trusts(accuser)
    if ground and (quick or mind.suspects(accuser)) and not mind.record.opposes(mind.seat, accuser):
        return [TalkingPoint("counter", accuser, ground)]
    return []


def _come_back(mind: Mind, prompt: Spoke, *, obliged: bool) -> list[TalkingPoint]:
    """The accuser has heard the defence, and is moved by it or is not."""
    who, record = prompt.seat, mind.record
    if not record.opposes(mind.seat, who):
        return [mind.opinion(who, who)] if obliged else []
    if any(it.act == "claim" and it.part != "villager" for it in prompt.points):
        return weighing_in.weigh_in(mind, [prompt])
    if record.accused and not mind.record.is_owed_an_answer(prompt) and not mind.credits(who):
        ground = mind.new_charge(who)
        return [TalkingPoint("press", who, ground)] if ground else []
    if mind.would_wait_on(who):
        return [TalkingPoint("relent", who)]
    given = record.stances[mind.seat][who].ground
    fallen = given and given.kind not in FLIMSY and given not in mind.charges(who)
    if (
        not mind.suspects(who)
        or (mind.ranked[0] != who and not mind.stubborn)
        or (fallen and not mind.charges(who))
    ):
        cited = next((it.ground for it in prompt.points if it.act == "credit"), None)
        return [
            TalkingPoint("relent", who, cited),
            *(mind.elsewhere("suspect", who) if obliged else ()),
        ]
    ground = mind.new_charge(who)
    if obliged and ground is None and mind.has_said("press", who):
        ground = next(iter(mind.charges(who)), None)
    if obliged or (not mind.has_said("press", who) and (ground or mind.rng.chance(0.35))):
        return [TalkingPoint("press", who, ground)]
    return []
