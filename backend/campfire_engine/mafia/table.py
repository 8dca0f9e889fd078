"""The whole state of a game, secrets and all, folded from its log."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campfire_engine.core.log import Audience
from campfire_engine.mafia.deal import WATCHER, MafiaDeal, Part, Team
from campfire_engine.mafia.events import (
    AllShown,
    Conferred,
    FingersPointed,
    Floor,
    GameWon,
    Investigated,
    Judged,
    KeptQuiet,
    MafiaBeat,
    MafiaEvent,
    Nominated,
    PhaseBegan,
    PlayerOut,
    Spoke,
    SuspectMarked,
    Visited,
    VoteGiven,
)
from campfire_engine.mafia.moves import SeatChoice
from campfire_engine.mafia.record import PublicRecord

EXCHANGES = 4
"""That the table begins in a day. Three of the person's lines stand in for one, up to two."""


@dataclass(frozen=True, slots=True)
class SeatKnowledge:
    """All that one player knows. A policy or a prompt is given this, and never the table."""

    seat: str
    part: Part
    partners: tuple[str, ...]
    findings: Mapping[str, bool]
    """Whom the Cop has found to be Mafia, or not."""
    proposed: str | None
    """Whom another of the Mafia has suggested tonight."""
    record: PublicRecord
    bluffing: bool | None = None
    """Whether the Mafia have agreed to claim the Cop's part if they are cornered."""
    scapegoat: str | None = None
    """Whom the Mafia have agreed to blame."""


class MafiaTable:
    def __init__(self, deal: MafiaDeal, person: str | None, log: Iterable[MafiaBeat] = ()) -> None:
        """The game waits for its `person` between exchanges. A simulated one has none."""
        self.deal = deal
        self.person = person
        self.everybody: Audience = (*deal.company.ids, WATCHER)
        self.mafia = tuple(who for who, part in deal.parts.items() if part == "mafia")
        self.log: list[MafiaBeat] = []
        self.record = PublicRecord(deal.company, person)
        self.floor = Floor("lull", ())
        self.waiting: list[str] = []
        """Those on the floor who have yet to answer."""
        self.opened = 0
        """How many exchanges the table has begun today."""
        self.lines = 0
        """How often the person has spoken in this phase."""
        self.nominations: dict[str, str | None] = {}
        self.ballots: dict[str, VoteGiven] = {}
        self.visits: dict[Part, str] = {}
        self.proposal: tuple[str, str] | None = None
        """Who last suggested a victim tonight, and whom."""
        self.bluffing: bool | None = None
        self.scapegoat: str | None = None
        self.protected: str | None = None
        """Last night."""
        self.findings: dict[str, bool] = {}
        self.shown = deal.shown
        self.guesses: list[str] = []
        self.fumbles: Counter[str] = Counter()
        self.winner: Team | None = None
        self._town = {
            who: SeatKnowledge(
                who, part, (), self.findings if part == "cop" else {}, None, self.record
            )
            for who, part in deal.parts.items()
            if part != "mafia"
        }
        for beat in log:
            self.fold(beat)

    @property
    def talk_left(self) -> int:
        """How many more exchanges the table will begin today. A settled table begins none."""
        record = self.record
        accusers = map(len, record.today.accusers.values())
        settled = 2 * max(accusers, default=0) > len(record.living)
        most = 1 if settled else min(EXCHANGES, len(record.living) - 2)
        return max(0, most - self.opened - min(2, self.lines // 3))

    def knowledge(self, seat: str) -> SeatKnowledge:
        part = self.deal.parts[seat]
        if part != "mafia":
            return self._town[seat]
        partners = tuple(who for who in self.mafia if who != seat)
        proposed = self.proposal[1] if self.proposal and self.proposal[0] != seat else None
        return SeatKnowledge(
            seat, part, partners, {}, proposed, self.record, self.bluffing, self.scapegoat
        )

    def announce(self, event: MafiaEvent, by: SeatChoice | None = None) -> None:
        self._add(event, self.everybody, by)

    def confide(self, event: MafiaEvent, audience: Audience, by: SeatChoice | None = None) -> None:
        if self.shown and self.person and self.person not in audience:
            audience = (*audience, self.person)
        self._add(event, audience, by)

    def note(self, event: MafiaEvent, by: SeatChoice | None = None) -> None:
        """For the rules alone."""
        self._add(event, (), by)

    def _add(self, event: MafiaEvent, audience: Audience, by: SeatChoice | None) -> None:
        self.fold(MafiaBeat(event, audience, by.thought if by else None, bool(by and by.fumbled)))

    def fold(self, beat: MafiaBeat) -> None:
        self.log.append(beat)
        if beat.fumbled:
            self.fumbles[getattr(beat.event, "seat", "")] += 1
        record = self.record
        match event := beat.event:
            case Floor():
                self.floor, self.waiting = event, list(event.seats)
                self.opened += event.call == "open"
            case KeptQuiet():
                self._answered(event.seat)
                if event.dodged:
                    record.dodge(event.seat, event.dodged)
            case Spoke():
                self._answered(event.seat)
                self.lines += event.seat == self.person
                record.hear(event)
            case Nominated():
                self._answered(event.seat)
                self.nominations[event.seat] = event.target
            case VoteGiven(kind="ballot"):
                self._answered(event.seat)
                self.ballots[event.seat] = event
            case VoteGiven():
                record.reasons[event.seat, record.accused or ""] = event.ground
            case PhaseBegan():
                self._begin(event)
            case FingersPointed():
                record.point(event)
            case Judged():
                record.judge(event)
            case PlayerOut():
                record.bury(event)
            case Visited():
                self._answered(event.seat)
                self.visits[event.part] = event.target
                if event.part == "mafia":
                    self.proposal = event.seat, event.target
            case Conferred(seat, point):
                self._answered(seat)
                self.lines += seat == self.person
                if point.act in ("plan_bluff", "plan_quiet"):
                    self.bluffing = point.act == "plan_bluff"
                self.scapegoat = point.about or self.scapegoat
                if point.act == "suggest" and point.target:
                    self.proposal = seat, point.target
            case Investigated():
                self.findings[event.target] = event.mafia
            case AllShown():
                self.shown = True
            case SuspectMarked(target):
                (self.guesses.remove if target in self.guesses else self.guesses.append)(target)
            case GameWon():
                self.winner, self.waiting, record.phase = event.winner, [], "over"

    def _answered(self, seat: str) -> None:
        if seat in self.waiting:
            self.waiting.remove(seat)

    def _begin(self, began: PhaseBegan) -> None:
        if began.phase == "talk":
            self.opened, self.protected = 0, self.visits.get("doctor")
        self.record.begin(began)
        self.lines, self.proposal = 0, None
        self.nominations, self.ballots, self.visits = {}, {}, {}
