"""Where a party stands: the fold of its log, beside the mystery that the room is playing."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from campfire_engine.mystery.game import Game
from campfire_engine.party.evening import ROUNDS, SEATS, TELEVISION, Evening
from campfire_engine.party.log import (
    CrossedOff,
    Dequeued,
    Feat,
    FingerPointed,
    ObjectionRuled,
    PartyEffect,
    PartyPhase,
    PartyTurn,
    PhaseBegun,
    Picked,
    PresenceNoted,
    Queued,
    Quiet,
    Reported,
    RolesDealt,
    Sabotage,
    SabotageOffered,
    Seated,
    Spotlight,
    Stonewalled,
    Tallied,
    TimersSet,
    TraceShown,
    Visit,
)
from campfire_engine.party.moves import Objection


@dataclass
class PartyState:
    turn: int = -1
    names: dict[str, str] = field(default_factory=dict)
    """By seat, in order of arrival."""
    away: set[str] = field(default_factory=set)
    roles: RolesDealt | None = None
    phase: PartyPhase = "lobby"
    round: int = 0
    each: int = 0
    choices: tuple[str, ...] = ()
    began: int = 0
    """The turn on which the phase did."""
    telling: Literal["patter", "scene"] | None = None
    """What the television has yet to finish saying."""
    spoken: int = 0
    """The latest turn that had any words."""
    waiting_since: int = 0
    """The turn from which the timer runs."""
    timed: bool = True
    polls: dict[str, dict[str, str]] = field(default_factory=dict)
    offered: tuple[Sabotage, ...] = ()
    sabotage: list[Sabotage] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    reports: list[Reported] = field(default_factory=list)
    """One for each of the visits that has been read out."""
    traces: list[str] = field(default_factory=list)
    """Those that the room has seen."""
    queue: list[Queued] = field(default_factory=list)
    feats: Counter[tuple[str, Feat, int]] = field(default_factory=Counter)
    """By seat, feat and round."""
    stonewalled: dict[int, str] = field(default_factory=dict)
    objectors: set[str] = field(default_factory=set)
    rulings: list[ObjectionRuled] = field(default_factory=list)
    spotlight: Spotlight | None = None
    crossed_off: tuple[str, ...] = ()
    pointed_at: str | None = None

    @property
    def detectives(self) -> tuple[str, ...]:
        """Those who have a seat, or would if the party began now. A dead phone gives way."""
        if self.roles:
            return self.roles.detectives
        seated = sorted(self.names, key=self.away.__contains__)[:SEATS]
        return tuple(seat for seat in self.names if seat in seated)

    @property
    def accomplice(self) -> str | None:
        return self.roles.accomplice if self.roles else None

    @property
    def kept_back(self) -> str | None:
        """With it, a sharp room would know the culprit and have two rounds to sit through."""
        return self.roles.kept_back if self.roles and self.round < ROUNDS else None

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.detectives if seat not in self.away)

    @property
    def theory(self) -> Spotlight | None:
        """The one on which bets are being taken."""
        return self.spotlight if self.spotlight and self.spotlight.open else None

    def votes(self, poll: str) -> dict[str, str]:
        return self.polls.get(poll, {})

    def count(self, seat: str, feat: Feat) -> int:
        """In this round."""
        return self.feats[seat, feat, self.round]

    def visits_of(self, seat: str) -> list[Visit]:
        """In this round."""
        return [it for it in self.visits if (it.seat, it.round) == (seat, self.round)]

    def copy(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, dict | set | list):
                setattr(twin, name, value.copy())
        return twin

    def take(self, turn: PartyTurn) -> None:
        self.turn += 1
        for effect in turn.effects:
            self.apply(effect)
        if turn.beats:
            self.telling = "patter" if turn.patter else "scene"
            self.spoken = self.waiting_since = self.turn

    def apply(self, effect: PartyEffect) -> None:
        match effect:
            case Seated(seat, name):
                self.names[seat] = name
            case RolesDealt():
                self.roles = effect
            case PhaseBegun():
                self.phase, self.round, self.each = effect.phase, effect.round, effect.each
                self.choices, self.began = effect.choices, self.turn
                self.queue, self.spotlight = [], None
            case PresenceNoted(seat, True):
                self.away.add(seat)
            case PresenceNoted(seat):
                # A party that was left empty starts its timer afresh.
                self.waiting_since = self.waiting_since if self.present else self.turn
                self.away.discard(seat)
            case Quiet():
                self.telling, self.waiting_since = None, self.turn
            case TimersSet(on):
                self.timed, self.waiting_since = on, self.turn
            case Picked(poll, seat, choice):
                self.polls[poll] = self.votes(poll) | {seat: choice}
            case SabotageOffered(options):
                self.offered = options
            case Sabotage():
                self.sabotage.append(effect)
            case Visit(seat):
                self.visits = [it for it in self.visits if it.settled or it.seat != seat]
                self.visits.append(effect)
            case Reported():
                self.reports.append(effect)
            case TraceShown(trace):
                self.traces.append(trace)
            case Queued(seat, Objection()):
                self.objectors.add(seat)
                self.queue.insert(sum(type(it.errand) is Objection for it in self.queue), effect)
            case Queued():
                self.queue.append(effect)
            case Dequeued():
                del self.queue[0]
            case Tallied(seat, feat, amount):
                self.feats[seat, feat, self.round] += amount
            case Stonewalled(suspect):
                self.stonewalled[self.round] = suspect
            case ObjectionRuled():
                self.rulings.append(effect)
            case Spotlight():
                self.spotlight = effect
            case CrossedOff(suspects):
                self.crossed_off = suspects
            case FingerPointed(guest):
                self.pointed_at = guest


@dataclass(frozen=True)
class Party:
    evening: Evening
    game: Game
    """The mystery, from the seat that the room shares. It has no turn until the party starts."""
    log: tuple[PartyTurn, ...] = ()
    state: PartyState = field(default_factory=PartyState)
    """Never changed once the party holds it."""

    @property
    def seats(self) -> tuple[str, ...]:
        return (TELEVISION, *self.state.names)

    @property
    def turn(self) -> int:
        return len(self.log) - 1

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    def played(self, turn: int) -> PartyTurn:
        return self.log[turn]

    def after(self, *turns: PartyTurn, game: Game | None = None) -> "Party":
        """`game` is the mystery after these turns, if the caller has it already."""
        state = self.state.copy()
        for turn in turns:
            state.take(turn)
        if game is None:
            scenes = [turn.scene for turn in turns if turn.scene]
            game = self.game.after(*scenes) if scenes else self.game
        return Party(self.evening, game, (*self.log, *turns), state)

    @cached_property
    def scenes(self) -> tuple[int, ...]:
        """For each turn of the mystery, the party's turn that holds it."""
        return tuple(n for n, turn in enumerate(self.log) if turn.scene)
