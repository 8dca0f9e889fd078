"""The reasons that the record gives for and against each player. Every one of them is true."""

from typing import TYPE_CHECKING, get_args

from campfire_engine.mafia.events import Judged, PlayerOut
from campfire_engine.mafia.talk import (
    HOSTILE,
    Charge,
    Cited,
    Credit,
    Ground,
    Impression,
    TalkingPoint,
)

if TYPE_CHECKING:
    from campfire_engine.mafia.record import PublicRecord

_KINDS = (Cited, Impression, Charge, Credit)
_RANK = {kind: n for n, kind in enumerate(it for kinds in _KINDS for it in get_args(kinds))}
PREJUDICES: dict[str, Charge] = {"trade": "snobbish", "feud": "grudging", "manner": "fanciful"}
"""What it says of an accuser, to have given each of these reasons."""
_PASSING = frozenset(
    {"scattered", "retaliated", "echoed", "baseless", "sheltered", "hedged", "eager"}
    | {"backed_down", "partial", "close", *PREJUDICES.values()}
)
"""These are forgotten overnight."""
_HABIT = 2
_SCATTERED = 4
_QUIET_AFTER = 7
"""Speeches in a day, before anybody's silence is remarkable."""


def charges(record: "PublicRecord", who: str) -> list[Ground]:
    """The gravest first."""
    found = list(record.charges[who])
    if part := record.claims.get(who):
        found += [Ground("rival", it) for it in record.claimants(part) if it != who]
        known = record.company.reputations.get(who)
        if part == "cop" and known and known.false_claims >= _HABIT:
            found.append(Ground("habit"))
        if record.occasions[who] in ("tried", "reported"):
            found.append(Ground("forced_claim"))
        for died in record.dead.values():
            if died.part == part == "cop":
                found.append(Ground("false_cop", died.seat))
            elif record.reports.get(who, {}).get(died.seat) == (died.part != "mafia"):
                found.append(Ground("false_report", died.seat))
    if record.reports:
        found += [Ground("reported", cop) for cop in _reporters(record, who, mafia=True)]
    if not record.today.spoken[who] and record.today.spoken.total() >= _QUIET_AFTER:
        found.append(Ground("quiet"))
    return sorted(found, key=_rank) if len(found) > 1 else found


def credits(record: "PublicRecord", who: str) -> list[Ground]:
    """The weightiest first."""
    found = list(record.credits[who])
    if record.claims:
        found += [Ground("cleared", cop) for cop in _reporters(record, who, mafia=False)]
        unopposed = [it for it, part in record.claims.items() if part == "cop"] == [who]
        if unopposed and all(died.part != "cop" for died in record.dead.values()):
            found.append(Ground("sole_claim"))
        first, *rivals = record.claimants("cop") or [""]
        if first == who and rivals and record.occasions[who] not in ("tried", "reported"):
            found.append(Ground("first_claim", rivals[0]))
        if who in rivals and record.occasions[who] == "contest" and not record.charges[who]:
            found.append(Ground("volunteered"))
    return sorted(found, key=_rank)


def is_grave(ground: Ground) -> bool:
    return _RANK["confessed"] <= _rank(ground) <= _RANK["flipped"]


def is_exposed(record: "PublicRecord", who: str) -> bool:
    """Whether the dead have shown that their claim to be the Cop was false."""
    return any(it.kind in ("false_cop", "false_report") for it in charges(record, who))


def charge(record: "PublicRecord", who: str, kind: Charge, other: str | None = None) -> None:
    if (ground := Ground(kind, other)) not in record.charges[who]:
        record.charges[who].append(ground)


def forgive(record: "PublicRecord", who: str, other: str | None = None) -> None:
    """For whatever slight thing they did today to the other, or with none to anybody."""
    held = record.charges[who]
    if sum(who in each for each in record.today.accusers.values()) < _SCATTERED:
        held = [it for it in held if it.kind != "scattered"]
    record.charges[who] = [
        it for it in held if it.kind not in _PASSING or other not in (None, it.other)
    ]


def at_dawn(record: "PublicRecord") -> None:
    for who in record.living:
        record.charges[who] = [it for it in record.charges[who] if it.kind not in _PASSING]


def from_side_taken(record: "PublicRecord", seat: str, target: str, point: TalkingPoint) -> None:
    """Called before the point is recorded."""
    accusers = record.today.accusers
    earlier = accusers.get(target, [])
    if point.act not in HOSTILE:
        if record.supports(target, seat) and not record.claims:
            charge(record, seat, "close", target)
        elif len(earlier) > 1 and point.act == "defend" and not point.ground:
            charge(record, seat, "sheltered", target)
        elif earlier and point.ground == Ground("fond") and record.day == 1:
            charge(record, seat, "partial", target)
        return
    if point.ground and point.ground.kind in PREJUDICES and record.day == 1:
        charge(record, seat, PREJUDICES[point.ground.kind], target)
    if record.day == 1 and not any(record.stances.values()):
        charge(record, seat, "eager", target)
    slight = point.ground is None or _rank(point.ground) >= _RANK["scattered"]
    if slight and target in accusers.get(seat, ()) and not record.opposes(seat, target):
        charge(record, seat, "retaliated", target)
    idle = point.ground is None or point.ground.kind == "hunch"
    # To be persuaded, or to give a vote that was asked for, is not to pile on.
    idle = idle and point.act != "pledge" and not (point.act == "agree" and point.about)
    if idle and not any(_rank(it) < _RANK["scattered"] for it in charges(record, target)):
        if earlier:
            charge(record, seat, "echoed", earlier[0])
        else:
            charge(record, seat, "baseless", target)
    if sum(seat in each for each in accusers.values()) + 1 >= _SCATTERED:
        charge(record, seat, "scattered")


def from_votes(record: "PublicRecord", judged: Judged) -> None:
    accused = judged.accused
    if accused in record.claims or any(accused in found for found in record.reports.values()):
        return  # Anybody may change their mind at a claim.
    for seat, verdict in judged.votes.items():
        if verdict == "abstain":
            charge(record, seat, "abstained", accused)
        elif verdict == "spare" and record.today.nominations.get(seat) == accused:
            charge(record, seat, "flipped", accused)
        elif verdict == "guilty" and seat in record.today.defenders.get(accused, ()):
            charge(record, seat, "betrayed", accused)


def from_death(record: "PublicRecord", died: PlayerOut) -> None:
    gone, mafia = died.seat, died.part == "mafia"
    votes = {
        who: it
        for trial in record.trials
        if trial.accused == gone
        for who, it in trial.votes.items()
    }
    ousted = died.by == "vote"
    leader = next(
        (it for it in record.today.accusers.get(gone, ()) if votes.get(it) == "guilty"), None
    )
    for who in record.living:
        against: list[Charge] = []
        merits: list[Credit] = []
        if mafia:
            # Whatever was held against somebody for their treatment of a mafioso is forgiven.
            record.charges[who] = [
                it
                for it in record.charges[who]
                if it.other != gone or it.kind in ("flipped", "abstained")
            ]
            if votes.get(who) == "spare":
                against.append("spared_mafia")
            elif record.reports.get(who, {}).get(gone):
                merits.append("proved")
            elif votes.get(who) == "guilty":
                merits.append("led_mafia" if who == leader else "ousted_mafia")
            if record.supports(who, gone):
                against.append("defended_mafia")
            if record.supports(gone, who):
                against.append("shielded")
            elif record.opposes(gone, who):
                merits.append("hunted")
        elif ousted and votes.get(who) == "guilty":
            # A vote that nearly everybody cast says nothing of any of them.
            if who == leader or list(votes.values()).count("spare") > 1:
                against.append("led_innocent" if who == leader else "ousted_innocent")
        elif ousted and votes.get(who) == "spare":
            merits.append("spared_innocent")
        elif not ousted:
            if record.opposes(gone, who):
                against.append("victim_named")
            cop_shown = any(it.part == "cop" for it in record.dead.values())
            if record.claimants("cop") == [who] and not cop_shown:
                against.append("survived")
        if not mafia and ousted and record.wagers.get(who) == gone:
            against.append("lost_wager")
            record.odds.weigh(who, "lost_wager")
        if mafia and any(it.get(who) and it[who] == it.get(gone) for it in record.nominations):
            against.append("ran_with")
        if (
            died.part == "cop"
            and not ousted
            and any(it.get(who) == gone for it in record.nominations)
        ):
            against.append("pursued_cop")
        if died.part == "cop" and record.supports(gone, who) and gone not in record.claims:
            merits.append("cop_trusted")
            record.odds.weigh(who, "cop_trusted")
        for kind in against:
            charge(record, who, kind, gone)
        record.credits[who] += [Ground(kind, gone) for kind in merits]


def _reporters(record: "PublicRecord", who: str, *, mafia: bool) -> list[str]:
    """Those who have reported so, and have not died with another part."""
    return [
        cop
        for cop, found in record.reports.items()
        if found.get(who) == mafia and (cop not in record.dead or record.dead[cop].part == "cop")
    ]


def _rank(ground: Ground) -> int:
    return _RANK[ground.kind]
