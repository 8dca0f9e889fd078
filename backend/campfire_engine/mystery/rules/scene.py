"""A turn while it is being decided."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict, Unpack

from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Mood
from campfire_engine.mystery.beats import Beat, Deed, Effect, Suspected, Tampered, Turn, Why
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Entry
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Move
from campfire_engine.mystery.rules.suspicion import WEIGHTS

MOST_BEATS = 6
"""Nobody comes forward unprompted if it would take a scene past this."""


class BeatSlots(TypedDict, total=False):
    to: str | None
    mood: Mood
    text: str
    about: str | None
    topic: str | None
    time: str | None
    until: str | None
    room: str | None
    company: tuple[str, ...]
    doing: str | None
    line: str | None


class Scene:
    """Collects beats, and applies each to a scratch state so that the next can depend on it."""

    def __init__(self, game: Game, move: Move | None, ticks: int = 0, points: int = 0) -> None:
        self.game, self.case, self.stage = game, game.case, game.case.stage
        self.seat, self.suspects = game.seat, game.suspects
        self.state = game.state.copy()
        self.state.open(move, ticks, points)
        # Seeded by the tick and not the turn, so that idle talk changes nothing that follows.
        self.lot = Rng(game.case.lot, self.state.ticks, ticks)
        self.beats: list[Beat] = []
        self._unseen: list[Effect] = []
        self._spent = (move, ticks, points)
        self._so_far: Game | None = None
        self.listeners = self.present
        """The suspects in earshot."""

    @property
    def present(self) -> tuple[str, ...]:
        """The suspects, but for one who is out on an errand."""
        away = self.state.away
        return tuple(who for who in self.suspects if who != away) if away else self.suspects

    def so_far(self) -> Game:
        """The game with what has happened in this turn, which is not yet in its log.

        It is the same object until something takes effect, so what it has worked out is shared.
        """
        if self._so_far is None:
            game = self.game
            self._so_far = Game(self.case, self.seat, game.log, self.state, game.seats, game.others)
        return self._so_far

    def say(
        self, speaker: str | None, cue: Cue, *effects: Effect, **slots: Unpack[BeatSlots]
    ) -> None:
        # The other seats are with the room, and so miss an aside or a search.
        seats = self.game.seats if self.listeners == self.present else (self.seat,)
        beat = Beat(cue, speaker, (*seats, *self.listeners), effects=effects, **slots)
        self.beats.append(beat)
        self.state.witness(beat)
        if effects:
            self._so_far = None

    def spend(self, more: int) -> None:
        """Time passes that the move itself did not cost."""
        move, ticks, points = self._spent
        self._spent = (move, ticks + more, points)
        self.state.ticks += more
        self._so_far = None

    def one_of(self, *wordings: str) -> str:
        """By a lot of its own, so that adding a wording changes nothing that happens."""
        return Rng(self.case.lot, self.state.ticks, "wording").pick(wordings)

    def tell(self, cue: Cue, *effects: Effect, **slots: Unpack[BeatSlots]) -> None:
        self.say(None, cue, *effects, **slots)

    def quietly(self, effect: Effect) -> None:
        self._unseen.append(effect)
        self.state.apply(effect, heard_by=())
        self._so_far = None
        if isinstance(effect, Tampered):
            self.case = self.case.with_clues(effect.clues)

    def record(self, deed: Deed) -> int:
        """Returns its place among the deeds, by which another can name it as a cause."""
        self.quietly(replace(deed, turn=self.state.turn, tick=self.state.ticks, seat=self.seat))
        return len(self.state.deeds) - 1

    def suspicion(
        self, of: str, why: Why, by: Iterable[str] | None = None, time: str | None = None
    ) -> Suspected:
        """By default, that of everyone in earshot."""
        judges = tuple(who for who in (self.listeners if by is None else by) if who != of)
        return Suspected(judges, of, WEIGHTS[why], why, time)

    def knows(self, entry: Entry) -> bool:
        return entry in self.state.records

    def fond(self, one: str, other: str) -> bool:
        return self.stage.fond(one, other)

    def hostile(self, one: str, other: str) -> bool:
        return self.stage.hostile(one, other)

    def others(self, *people: str) -> list[str]:
        """The rest of those in earshot, in no telling order."""
        return self.lot.shuffled(who for who in self.listeners if who not in people)

    def nearest(self, person: str) -> str:
        """Whoever in earshot cares most about them."""
        return max(self.others(person), key=lambda who: self.fond(who, person))

    def turn(self, said: str | None = None) -> Turn:
        move, ticks, points = self._spent
        return Turn(move, tuple(self.beats), ticks, points, said, tuple(self._unseen), self.seat)
