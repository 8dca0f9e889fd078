"""Nominating, voting, and what each part does at night."""

from collections.abc import Sequence

from campfire_engine.mafia import grounds
from campfire_engine.mafia.moves import CastVote, NightVisit, Nominate
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import Ground

_COMPANY = 0.12
"""How much each of the day's accusers adds to a nomination, since one alone achieves nothing."""
_PLEDGED, _ACCUSED, _UNMENTIONED, _LET_OFF = 2.5, 1.3, 0.65, 0.5
_FAR_WORSE = 1.6
_ADVISED = 1.4


def nominate(mind: Mind, nominees: Sequence[str]) -> Nominate:
    """What they have said today binds them, though not against all the evidence."""
    today = mind.record.today

    def case(who: str) -> float:
        backing = today.accusers.get(who, ())
        word = 1.0 if backing else _UNMENTIONED
        if mind.seat in backing:
            word = _PLEDGED if mind.has_said("pledge", who) else _ACCUSED
        elif mind.seat in today.defenders.get(who, ()) or mind.has_said("retract", who):
            word = _LET_OFF
        return mind.odds[who] * word * (1 + _COMPANY * len(backing))

    return Nominate(max(nominees, key=case, default=None))


def vote(mind: Mind) -> CastVote:
    record = mind.record
    accused = record.accused or ""
    ballot = verdict_on(mind, accused)
    silent = accused not in record.stances[mind.seat]
    timid = mind.me.temper == "anxious" and silent and not mind.suspects(accused)
    return CastVote("abstain") if timid and ballot.verdict == "guilty" else ballot


def verdict_on(mind: Mind, who: str) -> CastVote:
    """Nobody goes back on their own word or finger, unless they can say what has changed."""
    today = mind.record.today
    guilty, pointed = mind.would_cast_out(who), today.nominations.get(mind.seat) == who
    if guilty and mind.seat in today.defenders.get(who, ()):
        # The Mafia do not let a scruple lose them a game that this vote would win.
        winning = mind.mafia and mind.record.last_chance
        news = next((it for it in mind.charges(who) if grounds.is_grave(it)), None)
        guilty = bool(news or winning) and (winning or not mind.has_said("will_spare", who))
    elif not guilty and (pointed or mind.record.opposes(mind.seat, who)):
        if news := _in_their_favour(mind, who):
            return CastVote("spare", news)
        guilty = pointed or mind.has_said("will_hang", who)
    found = mind.charges(who) if guilty else mind.credits(who)
    return CastVote("guilty" if guilty else "spare", next(iter(found), None))


def _in_their_favour(mind: Mind, who: str) -> Ground | None:
    record = mind.record
    if credits := mind.credits(who):
        return credits[0]
    worse = mind.ranked[0]
    if worse != who and mind.odds[worse] > _FAR_WORSE * mind.odds[who] and mind.charges(worse):
        return Ground("outranked", worse)
    return Ground("answered") if mind.has_said("relent", who) or who in record.claims else None


def visit(mind: Mind, targets: Sequence[str]) -> NightVisit:
    record, drawn = mind.record, mind.rng.shuffled(targets)
    cops = record.claimants("cop")
    advised = record.today.advice.get(mind.known.part)

    def worth_a_look(who: str) -> float:
        return mind.odds[who] * (0.1 if who in cops else _ADVISED if who == advised else 1)

    def worth_keeping(who: str) -> float:
        return 0.2 * ((who == advised) - (who == mind.seat)) - mind.odds[who]

    match mind.known.part:
        case "cop":
            return NightVisit(max(drawn, key=worth_a_look))
        case "doctor":
            return NightVisit(max(drawn, key=worth_keeping))
    team = (mind.seat, *mind.known.partners)
    # If one of them is posing as the Cop, the real one's death would show it.
    posing = any(who in team for who in cops)

    def danger(who: str) -> float:
        hostile = sum(record.opposes(who, it) for it in team if it not in record.dead)
        badge = (who in record.claims) * (-1 if posing and who in cops else 1)
        # Nobody sits down to play one day, so the person must earn the first killing.
        grace = 0.4 * (record.day == 1 and who == record.person)
        return badge - grace + 0.15 * hostile - mind.odds[who] + 0.25 * (who == mind.known.proposed)

    return NightVisit(max(drawn, key=danger))
