"""All that has happened in front of everybody. It holds no living player's part."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from campfire_engine.mafia import grounds
from campfire_engine.mafia.deal import Gathering, Part
from campfire_engine.mafia.events import (
    FingersPointed,
    Judged,
    Phase,
    PhaseBegan,
    PlayerOut,
    Spoke,
)
from campfire_engine.mafia.odds import PublicOdds
from campfire_engine.mafia.talk import FLIMSY, FRIENDLY, HOSTILE, REPORTS, Ground, TalkingPoint

_MOST_EXCUSES = 4

Occasion = Literal["contest", "tried", "reported", "rescue", "caught", "unforced"]
"""What led somebody to claim a part."""


class SideTaken(NamedTuple):
    day: int
    seat: str
    target: str
    hostile: bool
    ground: Ground | None
    leader: str | None = None
    """Who had accused them first that day."""
    spoken: bool = True
    """A nomination is not."""


@dataclass(slots=True)
class Today:
    spoken: Counter[str] = field(default_factory=Counter)
    accusers: dict[str, list[str]] = field(default_factory=dict)
    """Of each player, in the order in which they spoke."""
    defenders: dict[str, list[str]] = field(default_factory=dict)
    aired: dict[tuple[str | None, Ground], str] = field(default_factory=dict)
    """Who first gave each reason, for or against each player."""
    made: set[tuple[str, str, str | None]] = field(default_factory=set)
    """Each speaker, act and target."""
    tried: list[str] = field(default_factory=list)
    nominations: dict[str, str | None] = field(default_factory=dict)
    advice: dict[Part, str] = field(default_factory=dict)
    """Whom the Cop and the Doctor were last urged to visit."""
    excuses: set[tuple[str, str | None]] = field(default_factory=set)


class PublicRecord:
    def __init__(self, company: Gathering, person: str | None) -> None:
        self.company = company
        self.person = person
        self.living = list(company.ids)
        self.dead: dict[str, PlayerOut] = {}
        self.mafia_left = company.mafia
        self.day = 0
        self.phase: Phase = "night"
        self.accused: str | None = None
        self.today = Today()
        self.speeches: list[Spoke] = []
        self.trials: list[Judged] = []
        self.nominations: list[dict[str, str | None]] = []
        """Each round of them."""
        self.reasons: dict[tuple[str, str], Ground | None] = {}
        """What each voter gave, for their vote on each accused."""
        self.claims: dict[str, Part] = {}
        """Of the Cop's part or the Doctor's, in the order in which they were made."""
        self.reports: dict[str, dict[str, bool]] = {}
        """Whom each claimant says that they found to be Mafia, or not."""
        self.stances: dict[str, dict[str, TalkingPoint]] = {who: {} for who in company.ids}
        """The last thing that each has said for or against each other."""
        self.sides: list[SideTaken] = []
        self.occasions: dict[str, Occasion] = {}
        self.wagers: dict[str, str] = {}
        self.charges: dict[str, list[Ground]] = {who: [] for who in company.ids}
        self.credits: dict[str, list[Ground]] = {who: [] for who in company.ids}
        self.odds = PublicOdds(company)

    def claimants(self, part: Part) -> list[str]:
        return [who for who, it in self.claims.items() if it == part and who not in self.dead]

    @property
    def last_chance(self) -> bool:
        """Whether one wrong verdict and one killing would give the Mafia the game."""
        return len(self.living) <= 2 * self.mafia_left + 2

    @property
    def guardian_lost(self) -> bool:
        """Whether the Mafia have killed a Cop or a Doctor whom this table cannot do without."""
        if not self.company.handicap.sudden_death:
            return False
        return any(it.by == "night" and it.part != "villager" for it in self.dead.values())

    def opposes(self, one: str, other: str) -> bool:
        stance = self.stances[one].get(other)
        return stance is not None and (stance.act in HOSTILE or stance.act == "found_mafia")

    def supports(self, one: str, other: str) -> bool:
        return other in self.stances[one] and not self.opposes(one, other)

    def is_owed_an_answer(self, speech: Spoke) -> bool:
        """A person's speech is, and a model's. The policies may let each other's pass."""
        return speech.words is not None or speech.seat == self.person

    def was_asked(self, speech: Spoke) -> bool:
        """Whether it is said to somebody who has put a question to the speaker today."""
        return (speech.to, "ask", speech.seat) in self.today.made

    def begin(self, began: PhaseBegan) -> None:
        if began.day != self.day:
            self.today = Today()
            grounds.at_dawn(self)
        self.phase, self.day, self.accused = began.phase, began.day, began.accused

    def hear(self, speech: Spoke) -> None:
        seat = speech.seat
        self.speeches.append(speech)
        self.today.spoken[seat] += 1
        for point in speech.points:
            act, target = point.act, point.target
            if target and target not in self.dead and (act in HOSTILE or act in FRIENDLY):
                self._take_side(speech, target, point)
            elif act == "retract" and target:
                self._retract(seat, target)
            elif act in REPORTS and target:
                self._report(speech, target, point)
            elif act in ("claim", "contest", "unclaim"):
                self._claim(seat, point.part, speech)
            elif act in ("deny", "credit", "plead"):
                self._excuse(seat, point)
            elif act == "wager" and target and self.wagers.get(seat) != target:
                self.wagers[seat] = target
                self.odds.weigh_pair(seat, target, "staked")
            elif act == "advise" and point.part and point.about:
                self.today.advice[point.part] = point.about
            elif act == "unsure" and not point.ground and self.was_asked(speech):
                grounds.charge(self, seat, "hedged")
            elif act == "cop_should_speak" and not self.last_chance:
                grounds.charge(self, seat, "fishing")
                self.odds.weigh(seat, "fished")
            elif act == "concede":
                grounds.charge(self, seat, "baseless", target)
            self.today.made.add((seat, act, target))
            if point.ground and not point.untrue:
                subject = seat if act in ("credit", "deny") else target
                self.today.aired.setdefault((subject, point.ground), seat)

    def dodge(self, seat: str, asker: str) -> None:
        grounds.charge(self, seat, "dodged", asker)
        self.odds.weigh(seat, "dodged")

    def point(self, pointed: FingersPointed) -> None:
        self.today.nominations = pointed.nominations
        self.nominations.append(pointed.nominations)
        for seat, target in pointed.nominations.items():
            if target:
                self.odds.weigh_pair(seat, target, "nominated")
                if not self.opposes(seat, target):
                    self.stances[seat][target] = TalkingPoint("suspect", target)
                    ground = next(iter(self.charges[target]), Ground("elimination"))
                    self.sides.append(SideTaken(self.day, seat, target, True, ground, spoken=False))

    def judge(self, judged: Judged) -> None:
        self.trials.append(judged)
        self.today.tried.append(judged.accused)
        for seat, verdict in judged.votes.items():
            self.odds.weigh_pair(seat, judged.accused, verdict)
        grounds.from_votes(self, judged)

    def bury(self, died: PlayerOut) -> None:
        self.living.remove(died.seat)
        self.dead[died.seat] = died
        self.mafia_left -= died.part == "mafia"
        self.odds.reveal(died.seat, mafia=died.part == "mafia")
        if died.by == "night":
            for who in self.living:
                if self.opposes(died.seat, who):
                    self.odds.weigh(who, "named_by_victim")
        grounds.from_death(self, died)
        self.odds.weigh_claims(self.claims, self.reports, self.dead)

    def _take_side(self, speech: Spoke, target: str, point: TalkingPoint) -> None:
        seat, hostile, ground = speech.seat, point.act in HOSTILE, point.ground
        side, left = self.today.accusers, self.today.defenders
        if not hostile:
            side, left = left, side
        if seat in left.get(target, ()):
            left[target].remove(seat)
            if point.act == "relent" and ground is None and self.day == 1 and not self.claims:
                grounds.charge(self, seat, "backed_down", target)
        new = seat not in side.setdefault(target, [])
        telling = bool(ground and ground.kind not in FLIMSY) and not point.untrue
        telling = telling and (target, ground) not in self.today.aired
        # Only a vote is so plain a fact that getting it wrong cannot be a mishearing.
        if point.untrue and ground and ground.kind in ("spared", "ousted"):
            grounds.charge(self, seat, "misquoted", target)
            self.odds.weigh(seat, "misquoted")
        if new:
            # A reason in somebody's own words may be a better one than it was heard as.
            if not (speech.words and ground):
                grounds.from_side_taken(self, seat, target, point)
            leader = side[target][0] if hostile and side[target] else None
            self.sides.append(SideTaken(self.day, seat, target, hostile, ground, leader))
            side[target].append(seat)
            self.odds.weigh_pair(seat, target, "accused" if hostile else "vouched")
        # Saying the same again persuades nobody, but a new reason does.
        if telling and (new or (ground and ground.other)):
            self.odds.weigh_pair(seat, target, "showed_cause" if hostile else "showed_merit")
        if ground or not (self.opposes if hostile else self.supports)(seat, target):
            self.stances[seat][target] = point

    def _retract(self, seat: str, target: str) -> None:
        """They were misunderstood, so it is as if they had not taken that side."""
        for side, deed in ((self.today.accusers, "accused"), (self.today.defenders, "vouched")):
            if seat in side.get(target, ()):
                side[target].remove(seat)
                self.odds.weigh_pair(seat, target, deed, undo=True)
                self.stances[seat].pop(target, None)
                self.sides = [it for it in self.sides if it[:3] != (self.day, seat, target)]
                grounds.forgive(self, seat, target)

    def _excuse(self, seat: str, point: TalkingPoint) -> None:
        """Each new thing that they say for themselves tells a little."""
        kind = point.ground.kind if point.ground else None
        if kind in ("misheard", "only_asking"):
            grounds.forgive(self, seat)
        excuses = self.today.excuses
        if (seat, kind) not in excuses and sum(who == seat for who, _ in excuses) < _MOST_EXCUSES:
            excuses.add((seat, kind))
            self.odds.weigh(seat, "showed_credit" if point.act == "credit" else "answered")

    def _claim(self, seat: str, part: Part | None, speech: Spoke) -> None:
        before = self.claims.get(seat)
        if part == "mafia":
            if Ground("confessed") not in self.charges[seat]:
                grounds.charge(self, seat, "confessed")
                self.odds.weigh(seat, "confessed")
            return
        if part == before or (before is None and part in (None, "villager")):
            return
        if before:
            del self.claims[seat]
            self.reports.pop(seat, None)
            grounds.charge(self, seat, "unclaimed")
            self.odds.weigh(seat, "unclaimed")
        if part in ("cop", "doctor"):
            self.occasions[seat] = self._occasion(speech, part)
            self.claims[seat] = part
        self.odds.weigh_claims(self.claims, self.reports, self.dead)

    def _occasion(self, speech: Spoke, part: Part) -> Occasion:
        if any(found.get(speech.seat) for found in self.reports.values()):
            return "reported"
        if self.accused == speech.seat:
            return "tried"
        if self.claimants(part):
            return "contest"
        told = {(it.act, it.target) for it in speech.points}
        if ("found_town", self.accused) in told:
            return "rescue"
        return "caught" if any(act == "found_mafia" for act, _ in told) else "unforced"

    def _report(self, speech: Spoke, target: str, point: TalkingPoint) -> None:
        seat, mafia = speech.seat, point.act == "found_mafia"
        self._claim(seat, "cop", speech)
        ground = Ground("reported" if mafia else "cleared", seat)
        self.sides.append(SideTaken(self.day, seat, target, mafia, ground))
        self.reports.setdefault(seat, {})[target] = mafia
        self.stances[seat][target] = point
        side = (self.today.accusers if mafia else self.today.defenders).setdefault(target, [])
        if seat not in side:
            side.append(seat)
        self.odds.weigh_claims(self.claims, self.reports, self.dead)
