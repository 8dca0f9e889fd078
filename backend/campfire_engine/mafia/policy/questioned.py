"""How a player answers a question."""

from campfire_engine.mafia import grounds
from campfire_engine.mafia.policy import accounting, claiming, voting
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import Ground, TalkingPoint

_FISHES = {True: 0.55, False: 0.3}
"""How often the Mafia, and the town, would have the Cop come out early."""
_NEAR_ENOUGH = 0.75
"""Of their own first choice's odds, for them to go along with somebody else's."""


def answer(mind: Mind, asker: str, asked: list[TalkingPoint]) -> list[TalkingPoint]:
    """A choice between two comes as two points, one about each."""
    points = list[TalkingPoint]()
    for topic in dict.fromkeys(it.topic for it in asked):
        named = [it.about for it in asked if it.topic == topic and it.about]
        if topic == "either":
            points += _either(mind, asker, named)
        elif topic == "pair" and len(named) == 2 and {*named} <= {*mind.others}:
            points.append(_pair(mind, *named))
        elif topic == "rather":
            points += _rather(mind, asker, named)
        else:
            about = next(iter(named), None)
            found = _of_their_past(mind, asker, topic, about) or _of_their_view(
                mind, asker, topic, about
            )
            # A second question is answered only if that says something new.
            told = {it.target for it in points} - {asker}
            points += found if told.isdisjoint(it.target for it in found) else []
    return list(dict.fromkeys(points))


def _of_their_past(
    mind: Mind, asker: str, topic: str | None, about: str | None
) -> list[TalkingPoint]:
    record = mind.record
    match topic:
        case "why" | "proof":
            return accounting.why(mind, asker, about, challenged=topic == "proof")
        case "switch":
            return accounting.switch(mind, asker, about)
        case "vote":
            return accounting.vote(mind, asker, about)
        case "meant" | "side":
            return accounting.meaning(mind, asker)
        case "checked":
            return accounting.checks(mind, asker, about)
        case "claimed":
            return [
                TalkingPoint("why_claimed" if mind.seat in record.claims else "no_claim", asker)
            ]
        case "results":
            told = record.reports.get(mind.seat, {})
            old = [TalkingPoint("found_mafia" if told[it] else "found_town", it) for it in told]
            return [*old, *claiming.reports(mind)] or [TalkingPoint("no_claim", asker)]
        case "history":
            last = next(iter(accounting.lately(mind)), None)
            who = about or (last.target if last else None) or asker
            return [TalkingPoint("history", who)]
        case "part":
            return [_own_part(mind, asker)]
        case "night":
            return [TalkingPoint("alibi", asker)]
        case "answer":
            return for_themselves(mind, asker)
        case "guilt":
            return [TalkingPoint("not_mafia", asker), *for_themselves(mind, asker)]
        case "stand":
            account = accounting.lately(mind, about) or [mind.stand(asker)]
            return [TalkingPoint("not_followed", asker), *account]
    return []


def _of_their_view(
    mind: Mind, asker: str, topic: str | None, about: str | None
) -> list[TalkingPoint]:
    record = mind.record
    other = about if about != mind.seat else None
    match topic:
        case "partner":
            return _partner(mind, other)
        case "motive" if not _just_said(mind, "motive", "no_motive", "no_victim"):
            return _on_the_killing(mind, asker)
        case _ if other and other in record.dead:
            return [TalkingPoint("mourn", other)]
        case "opinion" if other and mind.seat in record.today.accusers.get(other, ()):
            return accounting.why(mind, asker, other)
        case "opinion" | "pair" if other:
            return [mind.opinion(other, asker)]
        case "opinion" | "join" if about == mind.seat:
            return for_themselves(mind, asker)
        case "believe":
            return [mind.opinion(other or asker, asker)]
        case "join" | "intend" if record.accused in mind.others and other in (None, record.accused):
            return _verdict(mind, record.accused or "")
        case "join" if other := other or _latest_accused(mind, asker):
            return _join(mind, asker, other)
        case "mercy":
            owing = [TalkingPoint("owing", asker)] * record.supports(asker, mind.seat)
            return [*owing, *_verdict(mind, asker)]
        case "strategy":
            return _on_the_cop(mind, asker)
        case "trust":
            who = mind.ranked[-1]
            return [mind.in_favour("reassure" if who == asker else "trust", who)]
        case "doubts":
            return [TalkingPoint("open_mind", asker)]
        case "fallback" if len(mind.ranked) > 1:
            first = other or _latest_accused(mind, mind.seat) or mind.ranked[0]
            return [TalkingPoint("fallback", mind.prime_suspect(first), about=first)]
        case "plan" if not _just_said(mind, "plan_talk", "plan_vote"):
            ready = mind.charges(mind.ranked[0]) and record.day > 1
            return [TalkingPoint("plan_vote" if ready else "plan_talk", asker), mind.stand(asker)]
    return [mind.stand(asker)]


def for_themselves(mind: Mind, asker: str) -> list[TalkingPoint]:
    """Their answer to a charge that is outstanding, and the best that can be said for them."""
    record = mind.record
    merit = [TalkingPoint("credit", None, it) for it in mind.credits(mind.seat)[:1]]
    accusers = record.today.accusers.get(mind.seat)
    ground = record.stances[accusers[-1]][mind.seat].ground if accusers else None
    if ground and not mind.has_answered(ground):
        return [TalkingPoint("deny", asker, ground), *merit]
    return merit or [TalkingPoint("credit", asker), *mind.elsewhere("deflect", asker)]


def _either(mind: Mind, asker: str, choices: list[str]) -> list[TalkingPoint]:
    """Made to choose, they name whichever they like less."""
    who = next((it for it in mind.ranked if it in choices), mind.ranked[0])
    return [mind.against("accuse" if who == asker else "suspect", who)]


def _rather(mind: Mind, asker: str, choices: list[str]) -> list[TalkingPoint]:
    if len(choices) < 2:
        choices = [*choices, *mind.record.claimants("cop"), asker]
    pair = list(dict.fromkeys(it for it in choices if it in mind.others))[:2]
    *liar, honest = sorted(pair or [asker], key=mind.ranked.index)
    points = [mind.in_favour("reassure" if honest == asker else "believe", honest)]
    for who in liar:
        if ground := next((it for it in mind.charges(who) if it.kind != "rival"), None):
            points.append(TalkingPoint("accuse" if who == asker else "suspect", who, ground))
    return points


def _pair(mind: Mind, one: str, other: str) -> TalkingPoint:
    record = mind.record
    for who, of in ((one, other), (other, one)):
        if record.opposes(who, of):
            return TalkingPoint("pair_unlikely", who, Ground("accused", of), about=of)
    for who, of in ((one, other), (other, one)):
        if record.supports(who, of):
            return TalkingPoint("pair_likely", who, Ground("defended", of), about=of)
    return TalkingPoint("pair_unlikely", one, about=other)


def _latest_accused(mind: Mind, by: str) -> str | None:
    sides = reversed(mind.record.sides)
    return next(
        (it.target for it in sides if it.seat == by and it.hostile and it.target in mind.others),
        None,
    )


def _join(mind: Mind, asker: str, who: str) -> list[TalkingPoint]:
    """A yes is a promise, and is kept."""
    top = mind.ranked[0]
    wary = top == asker and mind.suspects(asker)
    theirs = mind.stand(asker)
    if theirs.target == who or (mind.odds[who] >= _NEAR_ENOUGH * mind.odds[top] and not wary):
        return [TalkingPoint("pledge", who, mind.new_charge(who))]
    return [TalkingPoint("refuse", who, next(iter(mind.credits(who)), None)), theirs]


def _verdict(mind: Mind, who: str) -> list[TalkingPoint]:
    """How they would vote, which they then keep to."""
    ballot = voting.verdict_on(mind, who)
    return [
        TalkingPoint(
            "will_hang" if ballot.verdict == "guilty" else "will_spare", who, ballot.ground
        )
    ]


def _partner(mind: Mind, of: str | None) -> list[TalkingPoint]:
    record = mind.record
    caught = [who for who, died in record.dead.items() if died.part == "mafia"]
    first = of or next(iter(caught), mind.ranked[0])

    def fit(who: str) -> float:
        return mind.odds[who] * (
            1.5 if record.supports(who, first) else 1 - 0.5 * record.opposes(who, first)
        )

    who = max((it for it in mind.others if it != first), key=fit, default=None)
    if who is None or (record.mafia_left == 1 and not caught):
        return [TalkingPoint("partner", about=first)]
    friendly = Ground("defended", first) if record.supports(who, first) else None
    return [
        TalkingPoint("partner", who, friendly or next(iter(mind.charges(who)), None), about=first)
    ]


def _just_said(mind: Mind, *acts: str) -> bool:
    return mind.record.speeches[-1].points[0].act in acts


def _on_the_killing(mind: Mind, asker: str) -> list[TalkingPoint]:
    killed = [who for who, it in mind.record.dead.items() if it.by == "night"]
    if not killed:
        return [TalkingPoint("no_victim", asker)]
    named = Ground("victim_named", killed[-1])
    if named in mind.record.charges[mind.seat] and not mind.has_answered(named):
        return [TalkingPoint("deny", asker, named)]
    who = next((it for it in mind.ranked if named in mind.record.charges[it]), None)
    if who is None or killed[-1] in mind.record.claims:
        return [TalkingPoint("no_motive", killed[-1])]
    return [TalkingPoint("motive", killed[-1], about=who)]


def _own_part(mind: Mind, asker: str) -> TalkingPoint:
    if part := mind.record.claims.get(mind.seat):
        exposed = grounds.is_exposed(mind.record, mind.seat)
        return TalkingPoint("unclaim") if exposed else TalkingPoint("claim", part=part)
    # The Cop hides among the villagers, so all of them must be free to refuse.
    coy = mind.me.temper in ("sly", "stern") and not mind.record.claimants("cop")
    return TalkingPoint("withhold", asker) if coy else TalkingPoint("claim", part="villager")


def _on_the_cop(mind: Mind, asker: str) -> list[TalkingPoint]:
    record = mind.record
    if any(it.part == "cop" for it in record.dead.values()):
        return [TalkingPoint("advice_idle", asker, part="cop")]
    if claimant := next((who for who in record.claimants("cop") if who != mind.seat), None):
        return [mind.opinion(claimant, asker)]
    urgent = record.last_chance or (
        mind.known.part != "cop" and mind.rng.chance(_FISHES[mind.mafia])
    )
    return [TalkingPoint("cop_should_speak" if urgent else "cop_should_hide", asker)]
