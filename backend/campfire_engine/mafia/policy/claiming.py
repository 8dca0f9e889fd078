"""When to claim a part, truly or not, and what to report."""

from campfire_engine.mafia import grounds
from campfire_engine.mafia.deal import Part
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.table import SeatKnowledge
from campfire_engine.mafia.talk import Ground, TalkingPoint

_SPEAKS_ON_DAY_ONE = 0.45
"""How often a Cop who has found one of the Mafia says so at once, and is killed for it."""
_CONTESTS = {"sly": 0.7, "fiery": 0.7, "stern": 0.5, "kind": 0.45, "anxious": 0.35}
"""How often the Mafia claim the badge when they are cornered."""
_BOLD = 0.1
"""How often they claim it with nobody forcing them."""


def may_have_news(known: SeatKnowledge) -> bool:
    """Most have none, most of the time, and need not think about it."""
    record = known.record
    if known.part == "villager":
        return False
    return known.part == "cop" or bool(record.claims) or (record.phase == "talk" and record.day > 1)


def declare(mind: Mind) -> list[TalkingPoint]:
    """Whatever cannot wait for their turn. Usually nothing."""
    record, part = mind.record, mind.known.part
    if mind.seat in record.claims:
        return reports(mind)
    if part == "mafia":
        return claim(mind) if _may_bluff(mind) and _bluff_pays(mind) else []
    if record.claimants(part):
        return claim(mind)
    if part != "cop":
        return []
    found = {who: it for who, it in mind.known.findings.items() if who not in record.dead}
    if record.accused:
        return claim(mind) if found.get(record.accused) is False else []
    caught = any(found.values()) and (record.day > 1 or mind.rng.chance(_SPEAKS_ON_DAY_ONE))
    # A Cop who clears somebody lives no longer for it, and here the town would die too.
    last_chance = record.last_chance and bool(found) and not record.company.handicap.sudden_death
    return claim(mind) if caught or (last_chance and record.day > 1) else []


def when_cornered(mind: Mind) -> list[TalkingPoint]:
    """On trial, or reported as Mafia."""
    if mind.seat in mind.record.claims or mind.known.part == "villager":
        return []
    if mind.mafia and not (_may_bluff(mind) and (mind.known.bluffing or _feels_bold(mind))):
        return []
    return claim(mind)


def plan(mind: Mind) -> list[TalkingPoint]:
    """The first of the Mafia to speak proposes one, and the rest go along with whoever was last."""
    if mind.known.bluffing is not None:
        return [TalkingPoint("agreed", about=mind.known.scapegoat)]
    return [
        TalkingPoint("plan_bluff" if _feels_bold(mind) else "plan_quiet", mind.known.partners[-1])
    ]


def _feels_bold(mind: Mind) -> bool:
    return mind.rng.chance(_CONTESTS[mind.me.temper])


def claim(mind: Mind) -> list[TalkingPoint]:
    part: Part = "doctor" if mind.known.part == "doctor" else "cop"
    rival = next(iter(mind.record.claimants(part)), None)
    first = TalkingPoint("contest", rival, part=part) if rival else TalkingPoint("claim", part=part)
    points = [first, *(_untold(mind) if part == "cop" else ())]
    if rival and not any(it.act == "found_mafia" and it.target == rival for it in points):
        points.append(TalkingPoint("doubt", rival, Ground("rival", mind.seat)))
    return points


def reports(mind: Mind) -> list[TalkingPoint]:
    """What a claimant has to add."""
    claimed = mind.record.claims.get(mind.seat) == "cop"
    return _untold(mind) if claimed and not grounds.is_exposed(mind.record, mind.seat) else []


def _untold(mind: Mind) -> list[TalkingPoint]:
    told = mind.record.reports.get(mind.seat, {})
    found = _invented(mind) if mind.mafia else mind.known.findings
    points = [
        TalkingPoint("found_mafia" if mafia else "found_town", who)
        for who, mafia in found.items()
        if who not in told
    ]
    return sorted(points, key=lambda point: point.act == "found_mafia")


def _invented(mind: Mind) -> dict[str, bool]:
    """One result for each night so far, none of them at odds with what the dead have shown."""
    record = mind.record
    nights = record.day - (not record.company.handicap.head_start)
    found = dict(record.reports.get(mind.seat, {}))
    town = [who for who in mind.ranked if who not in mind.known.partners and who not in found]
    framed = sum(it for who, it in found.items() if who not in record.dead)
    safe = [who for who, died in record.dead.items() if died.by == "night" and died.part != "cop"]
    safe += reversed(mind.ranked)
    safe.sort(key=lambda who: any(who in each for each in record.reports.values()))
    if town and not framed and len(found) < nights and mind.rng.chance(0.7):
        # To name the rival Cop would be too convenient.
        found[next((who for who in town if who not in record.claims), town[0])] = True
    for who in safe:
        if len(found) < nights and who not in found and who not in record.claims:
            found[who] = False
    return found


def _may_bluff(mind: Mind) -> bool:
    record = mind.record
    shown = any(died.part == "cop" for died in record.dead.values())
    taken = any(who in record.claims for who in mind.known.partners)
    return not shown and not taken and mind.known.bluffing is not False


def _bluff_pays(mind: Mind) -> bool:
    record = mind.record
    for cop in record.claimants("cop"):
        found = record.reports.get(cop, {})
        if any(found.get(who) and who not in record.dead for who in mind.known.partners):
            return mind.rng.chance(_BOLD * 1.5)
    return (
        record.phase == "talk"
        and record.day > 1
        and record.last_chance
        and mind.rng.chance(_BOLD * 2)
    )
