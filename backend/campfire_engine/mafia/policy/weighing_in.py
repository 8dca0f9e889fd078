"""What a bystander makes of an exchange. Nobody speaks merely to agree."""

from collections.abc import Sequence

from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.policy import remarks
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import (
    FLIMSY,
    FRIENDLY,
    HOSTILE,
    IMPRESSIONS,
    REPORTS,
    Ground,
    Stroke,
    TalkingPoint,
)

_SIDED = HOSTILE | FRIENDLY


def weigh_in(mind: Mind, exchange: Sequence[Spoke]) -> list[TalkingPoint]:
    """On the weightiest thing in it. A person's speech always gets something."""
    taken_up = remarks.outstanding(mind, exchange)
    points = [*taken_up, *_on_the_weightiest(mind, exchange)]
    if (
        not points
        and len(exchange) == 1
        and (
            mind.record.is_owed_an_answer(exchange[0])
            or not (mind.record.accused or exchange[0].points[0].act in HOSTILE)
        )
    ):
        return remarks.answer(mind, exchange[0].seat, exchange[0].points[0])
    return points


def _on_the_weightiest(mind: Mind, exchange: Sequence[Spoke]) -> list[TalkingPoint]:
    made = [(it, point) for it in exchange if it.seat != mind.seat for point in it.points]
    for speech, point in made:
        if point.act == "claim" and point.part == "mafia":
            return [
                TalkingPoint("stunned", speech.seat),
                TalkingPoint("accuse", speech.seat, Ground("confessed")),
            ]
    for speech, point in made:
        if speech.seat in mind.record.claims and point.act in (*REPORTS, "claim", "contest"):
            return _on_a_claim(mind, speech.seat)
    for speech, point in made:
        if point.act == "unclaim":
            return [mind.against("accuse", speech.seat)]
        if point.untrue:
            corrected = any(it.act == "correct" for _, it in made)
            return [TalkingPoint("correct", speech.seat, point.ground, about=point.target)] * (
                not corrected
            )
    for speech, point in made:
        fishing = point.act == "cop_should_speak" and speech.seat in mind.others
        if (
            fishing
            and mind.new_charge(speech.seat) == Ground("fishing")
            and not mind.trusts(speech.seat)
        ):
            return [TalkingPoint("accuse", speech.seat, Ground("fishing"))]
    accused = mind.record.accused
    if accused and accused in mind.others and exchange[0].seat == accused:
        return _on_the_accused(
            mind, accused, obliged=len(exchange) == 1 and mind.record.is_owed_an_answer(exchange[0])
        )
    # While a Cop's report stands against somebody, a passing remark on another is let pass.
    reported = {who for it in mind.record.reports.values() for who in mind.others if it.get(who)}
    for speech, point in made:
        aside = speech is not exchange[0] and reported and point.target not in reported
        if point.target in mind.others and point.act in _SIDED and not aside:
            obliged = speech is exchange[0] and mind.record.is_owed_an_answer(speech)
            if point.act in HOSTILE:
                return _on_an_accusation(mind, speech.seat, point, obliged=obliged)
            weighed = any(it.target == point.target and by is not speech for by, it in made)
            view = _on_a_defence(mind, point.target or "", obliged=obliged and not weighed)
            if obliged and point.ground in mind.credits(point.target or "") and not weighed:
                granted = TalkingPoint("good_point", point.target, point.ground, about=speech.seat)
                return [granted, *(it for it in view if it.ground != point.ground)]
            return view
    return []


def _on_a_claim(mind: Mind, claimant: str) -> list[TalkingPoint]:
    record = mind.record
    rivals = [who for who in record.claimants(record.claims[claimant]) if who != mind.seat]
    if mind.seat in record.claims and record.claims[mind.seat] == record.claims[claimant]:
        return [mind.against("press", claimant)]
    if len(rivals) > 1:
        return _on_rivals(mind, rivals)
    charges = mind.charges(claimant)
    habit = next((it for it in charges if it.kind == "habit"), None)
    if habit or mind.odds[claimant] > 0.5:
        return [TalkingPoint("doubt", claimant, habit or next(iter(charges), None))]
    found = record.reports.get(claimant, {})
    if (
        record.claims[claimant] == "cop"
        and not found
        and not mind.anybody_has_said("ask", claimant)
    ):
        return [TalkingPoint("ask", claimant, topic="results")]
    believed = mind.anybody_has_said("believe", claimant)
    points = [] if believed else [TalkingPoint("believe", claimant, mind.new_credit(claimant))]
    for who, mafia in found.items():
        if who in mind.others and mafia and mind.suspects(who):
            act: Stroke = "swayed" if record.supports(mind.seat, who) else "agree"
            ground = next((it for it in mind.new_charges(who) if it.kind != "reported"), None)
            return [*points, *[TalkingPoint(act, who, ground)] * bool(ground or act == "swayed")]
        if who in mind.others and not mafia and record.opposes(mind.seat, who):
            return [*points, TalkingPoint("relent", who, Ground("cleared", claimant))]
    return points


def _on_rivals(mind: Mind, rivals: list[str]) -> list[TalkingPoint]:
    liar, honest = sorted(rivals, key=mind.odds.__getitem__, reverse=True)[:2]
    if mind.odds[liar] - mind.odds[honest] < 0.15 and not mind.anybody_has_said("torn", rivals[0]):
        return [TalkingPoint("torn", rivals[0], about=rivals[1])]
    reason = next((it for it in mind.new_charges(liar) if it.kind != "rival"), None)
    credit = mind.new_credit(honest)
    if reason or credit or not mind.anybody_has_said("believe", honest):
        return [
            TalkingPoint("believe", honest, credit),
            *[TalkingPoint("suspect", liar, reason)] * bool(reason),
        ]
    return []


def _on_the_accused(mind: Mind, who: str, *, obliged: bool) -> list[TalkingPoint]:
    """As they mean to vote, and only if that is news."""
    record = mind.record
    if mind.would_cast_out(who):
        ground = mind.new_charge(who)
        if record.supports(mind.seat, who) and ground:
            return [TalkingPoint("swayed", who, ground)]
        return [TalkingPoint("agree", who, ground)] if ground or obliged else []
    if record.opposes(mind.seat, who) and not mind.credits(who):
        return []
    point = mind.in_favour("relent" if record.opposes(mind.seat, who) else "defend", who)
    return [point] if obliged or (point.ground and not mind.has_said("defend", who)) else []


def _on_an_accusation(
    mind: Mind, accuser: str, made: TalkingPoint, *, obliged: bool
) -> list[TalkingPoint]:
    record, who, given = mind.record, made.target or "", made.ground
    if mind.suspects(who):
        return _seconding(mind, accuser, made, obliged=obliged)
    turning = []
    if mind.suspects(accuser) and (ground := mind.new_charge(accuser)):
        turning = [TalkingPoint("counter", accuser, ground)]
    if given and given.kind not in FLIMSY and given.kind not in IMPRESSIONS:
        # It is a fact, and they say so.
        if not obliged and (not mind.trusts(who) or mind.anybody_has_said("granting", who)):
            return []
        credit = mind.new_credit(who)
        more = (
            [TalkingPoint("trust", who, credit)]
            if credit
            else mind.elsewhere("suspect", who, accuser)
        )
        return [TalkingPoint("granting", who, given, about=accuser), *more]
    if mind.trusts(who) or turning:
        if record.opposes(mind.seat, who):
            return [mind.in_favour("relent", who), *turning]
        if obliged or turning or not record.today.defenders.get(who):
            return [mind.in_favour("defend", who), *turning]
        return []
    return [TalkingPoint("unsure", who), *mind.elsewhere("deflect", who, accuser)] * obliged


def _seconding(
    mind: Mind, accuser: str, made: TalkingPoint, *, obliged: bool
) -> list[TalkingPoint]:
    record, who = mind.record, made.target or ""
    ground = mind.new_charge(who)
    if record.supports(mind.seat, who):
        return [TalkingPoint("swayed", who, ground or made.ground)]
    if mind.seat in record.today.accusers.get(who, ()):
        return [TalkingPoint("welcome", who, ground, about=accuser)] * obliged
    return [TalkingPoint("agree", who, ground, about=accuser)] if ground or obliged else []


def _on_a_defence(mind: Mind, who: str, *, obliged: bool) -> list[TalkingPoint]:
    record = mind.record
    if mind.suspects(who) and (mind.charges(who) or (obliged and mind.stubborn)):
        ground = mind.new_charge(who) or (next(iter(mind.charges(who)), None) if obliged else None)
        return [TalkingPoint("dissent", who, ground)] if ground or obliged else []
    if record.opposes(mind.seat, who) and obliged:
        return [
            TalkingPoint("concede", who, record.stances[mind.seat][who].ground),
            TalkingPoint("retract", who),
        ]
    if mind.trusts(who):
        point = mind.in_favour("trust", who)
        return [point] if obliged or mind.new_credit(who) else []
    return [TalkingPoint("unsure", who)] * obliged
