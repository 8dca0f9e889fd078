"""What each seat may do now."""

from campfire_engine.mafia import grounds
from campfire_engine.mafia.deal import Part
from campfire_engine.mafia.events import MafiaBeat, Spoke
from campfire_engine.mafia.moves import (
    AskHost,
    CarryOn,
    CastVote,
    CloseTalk,
    MafiaMove,
    MarkSuspect,
    NightVisit,
    Nominate,
    ShowAll,
    SpeakUp,
)
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import TalkingPoint

LINES = {"talk": 10, "nominations": 2, "trial": 3, "night": 4, "dusk": 1, "over": 0}
"""How often the person may speak in each phase, beyond answering when they are called on."""
_SILENT_CALLS = ("lull", "nominate", "vote", "visit")


def moves(table: MafiaTable, seat: str) -> list[MafiaMove]:
    """The first moves the game on. Speech is open-ended, so only its plain forms are listed."""
    if table.winner or (seat != table.person and seat not in table.waiting):
        return []
    found: list[MafiaMove] = choices(table, seat) if seat in table.waiting else [CarryOn()]
    if may_speak(table, seat) and table.record.phase != "night":
        found += [SpeakUp(points) for points in _speeches(table, seat)]
    if table.floor.call == "meet" and seat in table.waiting:
        found += [SpeakUp((TalkingPoint(it),)) for it in ("plan_bluff", "plan_quiet")]
    if seat == table.person:
        found += _asides(table, seat)
    return found


def choices(table: MafiaTable, seat: str) -> list[MafiaMove]:
    """For a seat that has the floor: all but speech."""
    match table.floor.call:
        case "nominate":
            return [*map(Nominate, nominees(table, seat)), Nominate(None)]
        case "vote":
            return [CastVote("guilty"), CastVote("spare"), CastVote("abstain")]
        case "visit":
            return [*map(NightVisit, visitable(table, seat))]
    return [CarryOn(), CloseTalk()] if _may_close(table, seat) and table.talk_left else [CarryOn()]


def _may_close(table: MafiaTable, seat: str) -> bool:
    return seat == table.person and table.record.phase == "talk" and seat in table.record.living


def may_speak(table: MafiaTable, seat: str) -> bool:
    record, call = table.record, table.floor.call
    if seat not in table.waiting or seat not in record.living:
        return False
    if call not in _SILENT_CALLS and call != "reply":
        return True
    if seat != table.person:
        return call == "reply"
    if record.phase == "night":
        allies = [who for who in table.mafia if who in record.living]
        if call != "visit" or seat not in allies or len(allies) < 2:
            return False
    return record.phase != "dusk" and table.lines < LINES[record.phase] + (call == "reply")


def nominees(table: MafiaTable, seat: str) -> list[str]:
    record = table.record
    return [who for who in record.living if who != seat and who not in record.today.tried]


def visitable(table: MafiaTable, seat: str) -> list[str]:
    living = table.record.living
    match table.deal.parts[seat]:
        case "mafia":
            return [who for who in living if who not in table.mafia]
        case "doctor":
            hidden = [who for who in living if who not in table.record.claims]
            return [who for who in hidden if who != table.protected] or living
    others = [who for who in living if who != seat]
    return [who for who in others if who not in table.findings] or others


def claimable(table: MafiaTable) -> list[Part]:
    return ["villager", "cop", "doctor"] if table.deal.company.doctor else ["villager", "cop"]


def _speeches(table: MafiaTable, seat: str) -> list[tuple[TalkingPoint, ...]]:
    record = table.record
    found = [
        (TalkingPoint("claim", part=it),)
        for it in claimable(table)
        if it != record.claims.get(seat)
    ]
    if record.today.accusers.get(seat) or record.accused == seat:
        found.insert(0, (TalkingPoint("deny"),))
    found.append((TalkingPoint("ask", topic="suspect"),))
    found += [(TalkingPoint("retract", who),) for who in _just_judged(table, seat)]
    for who in record.living:
        if who != seat:
            charge = next(iter(grounds.charges(record, who)), None)
            credit = next(iter(grounds.credits(record, who)), None)
            points = [TalkingPoint("accuse", who, charge), TalkingPoint("defend", who, credit)]
            points += [
                TalkingPoint("ask", who, topic="suspect"),
                TalkingPoint("ask", who, topic="part"),
            ]
            if record.claims.get(seat) == "cop" and who not in record.reports.get(seat, {}):
                points += [TalkingPoint("found_mafia", who), TalkingPoint("found_town", who)]
            found += [(point,) for point in points]
    return list(found)


def _just_judged(table: MafiaTable, seat: str) -> list[str]:
    """Whom the words that began the last exchange were heard as accusing or defending."""
    since = next((it.event for it in reversed(table.log) if _by_the_person(table, it)), None)
    if seat != table.person or not isinstance(since, Spoke) or not since.words:
        return []
    return [it.target for it in since.points if it.target and it.act in ("accuse", "defend")]


def _by_the_person(table: MafiaTable, beat: MafiaBeat) -> bool:
    return getattr(beat.event, "seat", None) == table.person


def _asides(table: MafiaTable, seat: str) -> list[MafiaMove]:
    found: list[MafiaMove] = []
    if seat not in table.record.living and not table.shown:
        found.append(ShowAll())
        if seat not in table.deal.parts:
            full = len(table.guesses) >= table.record.company.mafia
            found += map(
                MarkSuspect, [it for it in table.record.living if not full or it in table.guesses]
            )
    return found


def allows(table: MafiaTable, seat: str, move: MafiaMove) -> bool:
    match move:
        case SpeakUp():
            return may_speak(table, seat)
        case AskHost():
            return seat == table.person
        case ShowAll() | MarkSuspect():
            return seat == table.person and move in _asides(table, seat)
        case _ if seat not in table.waiting:
            return seat == table.person and move == CarryOn()
        case CloseTalk():
            return _may_close(table, seat)
        case CastVote():
            return table.floor.call == "vote"
        case Nominate(target):
            return table.floor.call == "nominate" and target in (None, *nominees(table, seat))
    return move in choices(table, seat)
