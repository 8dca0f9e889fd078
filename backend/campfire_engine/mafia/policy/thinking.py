"""What lies behind a move, for a watcher who is shown everything."""

from campfire_engine.mafia.moves import CastVote, MafiaMove, NightVisit, SpeakUp
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import FRIENDLY, HOSTILE, REPORTS, PrivateThought


def thought(mind: Mind, move: MafiaMove) -> PrivateThought:
    against = favoured = None
    match move:
        case NightVisit(target):
            if mind.known.part == "cop":
                return PrivateThought("checking", target, round(100 * mind.odds[target]))
            return PrivateThought("silencing" if mind.mafia else "guarding", target)
        case CastVote("guilty"):
            against = mind.record.accused
        case CastVote("spare"):
            favoured = mind.record.accused
        case SpeakUp(points):
            if any(it.act in REPORTS or it.claimed in ("cop", "doctor") for it in points):
                return PrivateThought("bluffing" if mind.mafia else "declaring")
            against = next((it.target for it in points if it.act in HOSTILE), None)
            favoured = next((it.target for it in points if it.act in FRIENDLY), None)
            if not against and points[0].act in ("deny", "weary", "plead", "likewise"):
                return PrivateThought("cornered" if mind.mafia else "wronged")
    return (
        _of_the_mafia(mind, against, favoured)
        if mind.mafia
        else _of_the_town(mind, against, favoured)
    )


def _of_the_mafia(mind: Mind, against: str | None, favoured: str | None) -> PrivateThought:
    partners = mind.known.partners
    if favoured in partners:
        return PrivateThought("shielding", favoured)
    if against:
        return PrivateThought("sacrificing" if against in partners else "framing", against)
    return PrivateThought("blending")


def _of_the_town(mind: Mind, against: str | None, favoured: str | None) -> PrivateThought:
    caught = next((who for who in mind.others if mind.known.findings.get(who)), None)
    if caught and favoured is None:
        return PrivateThought("knows" if mind.seat in mind.record.claims else "hiding", caught)
    who = against or favoured or mind.ranked[0]
    odds = round(100 * mind.odds[who])
    if who == favoured and not against:
        return PrivateThought("trusts" if mind.trusts(who) else "unsure", who, odds)
    return PrivateThought(
        "suspects" if mind.odds[who] > mind.average * 1.4 else "unsure", who, odds
    )
