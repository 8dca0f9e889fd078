"""Applies one move to the table, and runs the game on until somebody has a decision to make."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile

from campfire_engine.core.rng import Rng
from campfire_engine.mafia import floor, host
from campfire_engine.mafia.deal import Team
from campfire_engine.mafia.events import (
    AllShown,
    Call,
    Conferred,
    FingersPointed,
    Floor,
    GameWon,
    HostAnswered,
    Investigated,
    Judged,
    KeptQuiet,
    NobodyDied,
    Nominated,
    PartTold,
    PhaseBegan,
    PlayerOut,
    Spoke,
    SuspectMarked,
    Visited,
    VoteGiven,
    Welcomed,
)
from campfire_engine.mafia.moves import (
    AskHost,
    CarryOn,
    CastVote,
    CloseTalk,
    MarkSuspect,
    NightVisit,
    Nominate,
    SeatChoice,
    ShowAll,
    SpeakUp,
)
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import TalkingPoint

TRIALS = 2
SECONDED = 2
"""The fewest nominations that put somebody on trial."""


def open_game(table: MafiaTable) -> None:
    table.announce(Welcomed())
    if table.person in table.deal.parts:
        known = table.knowledge(table.person or "")
        table.confide(PartTold(known.seat, known.part, known.partners), (known.seat,))
    _lull(table)


def apply(table: MafiaTable, choice: SeatChoice) -> None:
    """For a move that `options` allows."""
    seat = choice.seat
    match move := choice.move:
        case CarryOn() if seat not in table.waiting:
            return
        case CarryOn():
            _keep_quiet(table, choice)
        case SpeakUp(points) if table.record.phase == "night":
            _whisper(table, choice, points[-1])
        case SpeakUp(points):
            _speak(table, choice, points)
        case Nominate(target):
            table.note(Nominated(seat, target), choice)
        case CastVote(verdict, ground):
            table.note(VoteGiven(seat, verdict, ground, choice.words, "ballot"), choice)
        case NightVisit(target):
            _visit(table, choice, target)
        case CloseTalk():
            _keep_quiet(table, choice)
            _nominations(table)
        case AskHost():
            table.confide(
                HostAnswered(host.answer(table, seat, move.enquiry), choice.words), (seat,)
            )
        case ShowAll():
            table.confide(AllShown(), (seat,))
        case MarkSuspect(target):
            table.note(SuspectMarked(target))
    if not table.waiting and not table.winner:
        _move_on(table)


def _move_on(table: MafiaTable) -> None:
    """Everybody on the floor has answered."""
    match table.floor.call:
        case "lull":
            _resume(table)
        case "nominate":
            _count_nominations(table)
        case "vote":
            _count_votes(table)
        case "last_words":
            _cast_out(table)
        case "meet":
            _meeting_goes_on(table)
        case "visit":
            _night_goes_on(table)
        case "prosecute":
            opened = len(table.record.speeches) > table.floor.since
            _give(
                table,
                "plead",
                table.record.accused or "",
                prompt=table.floor.since if opened else None,
            )
        case _:
            _talk_goes_on(table)


def _resume(table: MafiaTable) -> None:
    record = table.record
    match record.phase:
        case "night" | "dusk":
            _nightfall(table)
        case "talk" if table.talk_left:
            bots = [who for who in record.living if who != table.person]
            _give(table, "open", floor.next_speaker(record, bots))
        case "talk":
            _nominations(table)
        case "nominations":
            _give(table, "nominate", *record.living)
        case _:
            _give(table, "vote", *(who for who in record.living if who != record.accused))


def _give(table: MafiaTable, call: Call, *seats: str, prompt: int | None = None) -> None:
    table.note(Floor(call, seats, len(table.record.speeches), prompt))
    if not seats:
        _move_on(table)


def _lull(table: MafiaTable) -> None:
    _give(table, "lull", *([table.person] if table.person else []))


def _speak(table: MafiaTable, choice: SeatChoice, points: tuple[TalkingPoint, ...]) -> None:
    last, speeches = table.floor, table.record.speeches
    to = None if last.prompt is None else speeches[last.prompt].seat
    if choice.seat == table.person and last.call not in ("plead", "last_words"):
        # The person may speak at any pause, and whatever they say begins an exchange.
        table.note(Floor("reply", (choice.seat,), len(speeches), last.prompt))
    table.announce(Spoke(choice.seat, points, choice.words, to), choice)


def _keep_quiet(table: MafiaTable, choice: SeatChoice) -> None:
    seat, last = choice.seat, table.floor
    prompt = None if last.prompt is None else table.record.speeches[last.prompt]
    if prompt and any(it.target == seat and it.topic not in (None, "side") for it in prompt.points):
        table.announce(KeptQuiet(seat, prompt.seat), choice)
    elif last.call in ("plead", "last_words"):
        table.announce(KeptQuiet(seat), choice)
    else:
        table.note(KeptQuiet(seat), choice)


def _talk_goes_on(table: MafiaTable) -> None:
    record, last = table.record, table.floor
    now = len(record.speeches)
    if last.call == "plead":
        # Before a vote, anybody may say what they know.
        others = (who for who in record.living if who not in (record.accused, table.person))
        following: Floor | None = Floor("declare", tuple(others), last.since, None, last.since)
    else:
        following = floor.after_talk(record, last, table.person)
    if following:
        table.note(following)
    elif record.phase == "talk":
        # The table does not stop for an exchange that came to nothing.
        said = now - (last.since if last.root is None else last.root)
        ignored = last.seats == (table.person,) and now == last.since
        spent = not said and record.today.spoken.total() > 1
        (_resume if ignored or spent or (said < 2 and table.talk_left) else _lull)(table)
    elif record.phase == "trial" and (
        table.person == record.accused or table.person not in record.living
    ):
        _lull(table)
    else:
        _resume(table)


def _nominations(table: MafiaTable) -> None:
    table.announce(PhaseBegan("nominations", table.record.day))
    _give(table, "nominate", *table.record.living)


def _count_nominations(table: MafiaTable) -> None:
    record = table.record
    named = {who: table.nominations[who] for who in record.living}
    counts = Counter(target for target in named.values() if target)
    drawn = Rng(record.company.lot, "tie", record.day).shuffled(counts)
    accused = max(
        (who for who in drawn if counts[who] >= SECONDED),
        key=lambda who: (counts[who], len(record.today.accusers.get(who, ()))),
        default=None,
    )
    table.announce(FingersPointed(named, accused))
    if accused is None:
        _dusk(table)
        return
    table.announce(PhaseBegan("trial", record.day, accused))
    keen = (*record.today.accusers.get(accused, ()), *named)
    _give(
        table,
        "prosecute",
        next(it for it in keen if named.get(it) == accused and it != table.person),
    )


def _count_votes(table: MafiaTable) -> None:
    record = table.record
    accused, ballots = record.accused or "", table.ballots
    latest = takewhile(lambda it: not isinstance(it.event, PhaseBegan), reversed(table.log))
    thoughts = {it.event.seat: it.thought for it in latest if isinstance(it.event, VoteGiven)}
    voters = sorted(
        (who for who in record.living if who in ballots), key=lambda it: it != table.person
    )
    for who in voters:
        table.announce(
            replace(ballots[who], kind="vote"), SeatChoice(who, CarryOn(), thoughts[who])
        )
    votes = {who: ballots[who].verdict for who in voters}
    counts = Counter(votes.values())
    guilty = counts["guilty"] > counts["spare"]
    table.announce(Judged(accused, votes, guilty))
    if guilty:
        table.note(PhaseBegan("dusk", record.day, accused))
        _give(table, "last_words", accused)
    elif len(record.today.tried) < TRIALS:
        _nominations(table)
    else:
        _dusk(table)


def _cast_out(table: MafiaTable) -> None:
    accused = table.record.accused or ""
    table.announce(PlayerOut(accused, table.deal.parts[accused], "vote"))
    if not _ends(table):
        _dusk(table)


def _dusk(table: MafiaTable) -> None:
    table.note(PhaseBegan("dusk", table.record.day))
    _lull(table)


def _nightfall(table: MafiaTable) -> None:
    """On the first night the Mafia only meet, so that everybody sees at least one day."""
    table.announce(PhaseBegan("night", table.record.day))
    if table.record.day == 0 and len(table.mafia) > 1:
        _give(table, "meet", _killers(table)[0])
    else:
        _wake(table)


def _meeting_goes_on(table: MafiaTable) -> None:
    killers, (spoke,) = _killers(table), table.floor.seats
    if spoke != killers[-1] and not table.lines:
        _give(table, "meet", killers[killers.index(spoke) + 1])
    else:
        _wake(table)


def _wake(table: MafiaTable) -> None:
    record, parts = table.record, table.deal.parts
    awake = [who for who in record.living if parts[who] == "cop"]
    if record.day:
        awake += [who for who in record.living if parts[who] == "doctor"] + _killers(table)[:1]
    _give(table, "visit", *(awake if record.day or record.company.handicap.head_start else ()))


def _killers(table: MafiaTable) -> list[str]:
    """In the order in which they name a victim. The last decides, and the person is last."""
    living = [who for who in table.mafia if who in table.record.living]
    return sorted(living, key=lambda who: who == table.person)


def _visit(table: MafiaTable, choice: SeatChoice, target: str) -> None:
    seat, part = choice.seat, table.deal.parts[choice.seat]
    audience = tuple(_killers(table)) if part == "mafia" else (seat,)
    table.confide(Visited(seat, part, target, choice.words), audience, choice)
    if part == "cop":
        table.confide(Investigated(seat, target, target in table.mafia), audience)


def _whisper(table: MafiaTable, choice: SeatChoice, point: TalkingPoint) -> None:
    """If it is the person who speaks, a partner answers, or names a victim again."""
    killers = _killers(table)
    table.confide(Conferred(choice.seat, point, choice.words), tuple(killers), choice)
    if choice.seat == table.person:
        _give(table, table.floor.call, killers[-2])


def _night_goes_on(table: MafiaTable) -> None:
    record, killers = table.record, _killers(table)
    spoke = next((who for who in table.floor.seats if who in killers), None)
    if spoke and spoke != killers[-1]:
        _give(table, "visit", killers[killers.index(spoke) + 1])
        return
    victim, protected = table.visits.get("mafia"), table.visits.get("doctor")
    table.announce(PhaseBegan("talk", record.day + 1))
    if victim and victim != protected:
        table.announce(PlayerOut(victim, table.deal.parts[victim], "night"))
    elif victim:
        table.announce(NobodyDied())
    if not _ends(table):
        _give(table, "declare", *(who for who in record.living if who != table.person))


def _ends(table: MafiaTable) -> bool:
    mafia = table.record.mafia_left
    winner: Team | None = None
    if mafia == 0:
        winner = "town"
    elif 2 * mafia >= len(table.record.living) or table.record.guardian_lost:
        winner = "mafia"
    if winner:
        table.announce(GameWon(winner, table.mafia))
    return winner is not None
