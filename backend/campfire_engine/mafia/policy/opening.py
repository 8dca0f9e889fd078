"""What a player says when nobody has spoken to them."""

from campfire_engine.mafia import grounds, history
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import FLIMSY, Ground, TalkingPoint, Topic

_FEW_ENOUGH = 4
"""Suspects, for it to be worth counting them off."""


def open_exchange(mind: Mind) -> list[TalkingPoint]:
    """Something that has not been said today, or nothing."""
    record = mind.record
    if record.day == 1:
        ways = (_icebreaker, _accusation, _on_the_record, _challenge, _whim, _question)
    elif record.today.accusers.get(mind.ranked[0]):
        ways = (_dissent, _on_the_record, _accusation, _next_step, _challenge, _question)
    else:
        ways = (_accusation, _dissent, _on_the_record, _challenge, _whim, _question)
    business = next(filter(None, (way(mind) for way in ways)), [])
    return [*_looking_back(mind), *business] if business else []


def _icebreaker(mind: Mind) -> list[TalkingPoint]:
    """As often as not, a game begins with a question and not a name."""
    if mind.record.speeches or mind.rng.chance(0.4):
        return []
    if mind.rng.chance(0.6):
        return [TalkingPoint("ask", topic="strategy")]
    return _ask(mind, mind.ranked[0], "trust")


def _accusation(mind: Mind) -> list[TalkingPoint]:
    record = mind.record
    for who in mind.ranked[: record.mafia_left + 1]:
        ground = mind.new_charge(who)
        if ground and not mind.trusts(who) and not mind.has_said("accuse", who):
            accusers = len(record.today.accusers.get(who, ()))
            if accusers < (3 if grounds.is_grave(ground) else 2):
                return [*_narrowing(mind), TalkingPoint("accuse", who, ground)]
    return []


def _whim(mind: Mind) -> list[TalkingPoint]:
    """With nothing to go on, somebody has to start."""
    top, accusers = mind.ranked[0], mind.record.today.accusers
    if mind.record.day > 1 and mind.charges(top):
        return [mind.against("accuse", top)] * (top not in accusers)
    if len(accusers) < 2 and top not in accusers and (not accusers or mind.rng.chance(0.6)):
        return [mind.against("accuse", top)]
    return []


def _dissent(mind: Mind) -> list[TalkingPoint]:
    """Against the way that the table is going."""
    record = mind.record
    who = _hunted(mind)
    if who is None or mind.suspects(who) or record.today.defenders.get(who):
        return []
    leader = record.today.accusers[who][0]
    if credit := mind.new_credit(who):
        return [TalkingPoint("defend", who, credit), *mind.elsewhere("deflect", who)]
    return _ask(mind, leader, "fallback", who) if not record.reports else []


def _on_the_record(mind: Mind) -> list[TalkingPoint]:
    """A question that somebody's own words or votes have raised."""
    record = mind.record
    for who in record.claimants("cop"):
        killed = [
            it
            for it in record.reports.get(who, ())
            if it in record.dead and record.dead[it].by == "night"
        ]
        if who != mind.seat and not mind.trusts(who) and not _has_explained(mind, who):
            return _ask(mind, who, "checked", killed[0]) if killed else _ask(mind, who, "claimed")
    if not record.trials:
        return []
    last = record.trials[-1]
    gone = record.dead.get(last.accused)
    wrong = "spare" if gone and gone.part == "mafia" else "guilty"
    for who in mind.ranked[:3]:
        if mind.anybody_has_said("ask", who) or record.today.accusers.get(who):
            continue
        switch = history.last_switch(record, who)
        if switch and switch[0].day == switch[1].day == record.day - 1 and not switch[1].spoken:
            return _ask(mind, who, "switch", switch[1].target)
        if gone and last.votes.get(who) == wrong != last.votes.get(mind.seat):
            return _ask(mind, who, "vote", last.accused)
    return []


def _has_explained(mind: Mind, claimant: str) -> bool:
    asked = (it for speech in mind.record.speeches for it in speech.points if it.target == claimant)
    return any(it.topic in ("claimed", "checked") for it in asked)


def _challenge(mind: Mind) -> list[TalkingPoint]:
    """To the latest accuser who has cited no deed, what they really have. It is done once a day."""
    record = mind.record
    if any(act in ("concede", "explain") for _, act, _ in record.today.made):
        return []
    for who, accusers in reversed(record.today.accusers.items()):
        if not accusers or mind.seat in accusers or who not in mind.others or mind.suspects(who):
            continue
        ground = record.stances[accusers[0]][who].ground
        blamed = any(of == accusers[0] and it.other == who for of, it in record.today.aired)
        if (ground is None or ground.kind in FLIMSY) and not blamed:
            return _ask(mind, accusers[0], "why", who)
    return []


def _next_step(mind: Mind) -> list[TalkingPoint]:
    """Once they agree on one of the Mafia, who the other is."""
    record, who = mind.record, _hunted(mind)
    if who is None or record.mafia_left < 2 or not mind.suspects(who):
        return []
    others = [it for it in record.today.accusers[who] if it != mind.seat]
    return _ask(mind, others[0], "partner", who) if others else []


def _question(mind: Mind) -> list[TalkingPoint]:
    """To somebody who has not spoken today."""
    record, hunted = mind.record, _hunted(mind)
    who = next((it for it in mind.ranked if not record.today.spoken[it]), None)
    if who is None:
        return []
    undecided = hunted and hunted != who and len(record.today.accusers[hunted]) < 3
    return _ask(mind, who, "opinion", hunted) if undecided else _ask(mind, who, "suspect")


def _ask(mind: Mind, who: str, topic: Topic, about: str | None = None) -> list[TalkingPoint]:
    """Nobody is questioned twice in a day, and no question is put twice."""
    asked = (it for speech in history.today(mind.record) for it in speech.points if it.topic)
    if who == mind.seat or any(it.target == who or it.topic == topic for it in asked):
        return []
    return [TalkingPoint("ask", who, topic=topic, about=about)]


def _hunted(mind: Mind) -> str | None:
    accusers = mind.record.today.accusers
    who = max(mind.others, key=lambda it: len(accusers.get(it, ())))
    return who if accusers.get(who) else None


def _narrowing(mind: Mind) -> list[TalkingPoint]:
    """Who is left, going by a Cop whom they believe."""
    record = mind.record
    for cop, found in record.reports.items():
        honest = (
            record.dead[cop].part == "cop"
            if cop in record.dead
            else mind.trusts(cop) or cop == mind.seat
        )
        cleared = {who for who in mind.others if found.get(who) is False}
        left = len(set(mind.others) - cleared - {cop})
        if (
            honest
            and cleared
            and 1 < left <= _FEW_ENOUGH
            and not mind.anybody_has_said("narrow", None)
        ):
            return [TalkingPoint("narrow", about=cop)]
    return []


def prosecute(mind: Mind) -> list[TalkingPoint]:
    accused = mind.record.accused or ""
    if not (charges := mind.charges(accused)):
        side = history.last_side(mind.record, mind.seat, accused, hostile=True)
        given = side.ground if side and side.ground and side.ground.kind in FLIMSY else None
        led = Ground("argued" if side and side.leader else "hunch")
        return [TalkingPoint("prosecute", accused, given or led)]
    first = charges[0]
    also = next((it for it in charges if it.kind != first.kind and it.other != first.other), None)
    return [TalkingPoint("prosecute", accused, it) for it in (first, also) if it]


def last_words(mind: Mind) -> list[TalkingPoint]:
    """The Mafia keep up the story to the end, and leave the town a false trail."""
    heir = mind.prime_suspect(*mind.known.partners)
    points = [TalkingPoint("farewell")]
    if heir:
        charge = next((it for it in mind.charges(heir) if it.kind not in FLIMSY), None)
        points.append(TalkingPoint("deflect", heir, charge))
    return points


def _looking_back(mind: Mind) -> list[TalkingPoint]:
    """The first to speak after a death says something of it, or of what is now at stake."""
    record = mind.record
    if record.last_chance and record.day > 1 and not mind.anybody_has_said("stakes", None):
        return [TalkingPoint("stakes")]
    for died in reversed(list(record.dead.values())[-2:]):
        gone = died.seat
        if died.by == "night":
            if died is list(record.dead.values())[-1] and not record.today.spoken:
                return [TalkingPoint("mourn", gone)]
        elif Ground("led_innocent", gone) in record.charges[mind.seat]:
            return [] if record.today.spoken[mind.seat] else [TalkingPoint("regret", gone)]
    return []
