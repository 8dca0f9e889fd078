"""What the host tells once every card is turned: the deeds that look different now."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from campfire_engine.mafia.table import MafiaTable

_MOST = 3


class Hindsight(NamedTuple):
    cue: str
    who: str
    other: str | None = None
    day: int = 0


def hindsights(table: MafiaTable, you: str | None) -> list[Hindsight]:
    """Those that concern the person come first. The game must be over."""
    own = islice(_of_the_person(table, you), _MOST - 1) if you in table.deal.parts else ()
    return [*own, *_of_the_table(table, you)][:_MOST]


def _of_the_person(table: MafiaTable, you: str | None) -> Iterator[Hindsight]:
    record, mafia = table.record, table.mafia
    if you in mafia:
        town = [it for it in record.sides if it.target == you and it.seat not in mafia]
        if first := next((it for it in town if it.hostile), None):
            yield Hindsight("saw_through_you", first.seat, day=first.day)
        else:
            yield Hindsight("unsuspected", you or "")
        if dupe := next((it for it in town if record.supports(it.seat, you or "")), None):
            yield Hindsight("trusted_you", dupe.seat)
        return
    on_the_mafia = [it for it in record.sides if it.seat == you and it.target in mafia]
    if right := next((it for it in on_the_mafia if it.hostile), None):
        yield Hindsight("you_were_right", right.target, day=right.day)
    if wrong := next((it for it in on_the_mafia if not it.hostile), None):
        yield Hindsight("you_were_fooled", wrong.target, day=wrong.day)
    if framing := next(
        (it for it in record.sides if it[1:4] in [(m, you, True) for m in mafia]), None
    ):
        yield Hindsight("framed_you", framing.seat, day=framing.day)


def _of_the_table(table: MafiaTable, you: str | None) -> Iterator[Hindsight]:
    record, mafia = table.record, table.mafia
    cop = next(who for who, part in table.deal.parts.items() if part == "cop")
    for who, guilty in table.findings.items():
        if guilty and you not in (cop, who) and who not in record.reports.get(cop, {}):
            yield Hindsight("never_told", cop, who)
    for trial in record.trials:
        for who in mafia:
            if trial.guilty and trial.accused in mafia and trial.votes.get(who) == "guilty":
                yield Hindsight("gave_up", who, trial.accused)
    for who in mafia:
        if who != you and record.claims.get(who) == "cop" and who in record.living:
            yield Hindsight("false_badge", who, cop)
