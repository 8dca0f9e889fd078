"""Where the killer's night stands: the fold of its steps, and what follows from them."""

from dataclasses import replace
from functools import cached_property

from campfire_engine.mystery.case import Clue, Flourish, Getaway
from campfire_engine.mystery.facts import Betrays, Exposes, Means, Piece, Staged
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway.steps import (
    Baited,
    Carried,
    Crept,
    Errand,
    Hold,
    Indicted,
    Intended,
    Observed,
    Posed,
    Puzzle,
    Ran,
    Responded,
    Sprung,
    Storied,
    Swayed,
    Tell,
)
from campfire_engine.mystery.standing import shown_suspicion
from campfire_engine.mystery.traits import Difficulty

CONVICTS_AT: dict[Difficulty, int] = {"easy": 5, "normal": 4, "hard": 3}
"""The weight at which a case is brought, and a voter with no feelings either way convicts."""

AS_FOUND, AS_SEEN = "as-found-", "as-seen-"
SILENT: frozenset[Hold] = frozenset({"won", "hired", "cowed", "bought", "trusted"})


class Trail:
    def __init__(self, game: Game) -> None:
        assert game.case.getaway and game.case.crime.time
        self.game, self.case, self.you = game, game.case, game.seat
        self.plot: Getaway = game.case.getaway
        self.sleuth, self.hour = self.plot.sleuth, game.case.crime.time
        self.others = tuple(who for who in game.suspects if who != self.sleuth)
        self.convicts_at = CONVICTS_AT[self.plot.difficulty]
        self.certain_at = self.convicts_at + 7
        """A case so heavy is brought at once, whatever there is against anybody else."""
        self.queue: tuple[Errand, ...] = ()
        self.done: list[Errand] = []
        self.observed: list[Observed] = []
        self.visits: list[Crept] = []
        self.carriers: dict[str, str | None] = {}
        self.holds: dict[str, Hold] = {}
        self.posed: Posed | None = None
        self.answers: dict[Puzzle, Responded] = {}
        self.exchanges: list[tuple[Posed, Responded]] = []
        self.bait: Baited | None = None
        self.baited = False
        self.story: Storied | None = None
        self.accused: str | None = None
        for step in game.state.pursuit:
            match step:
                case Observed():
                    self.observed.append(step)
                case Intended(errands):
                    self.queue = errands
                case Ran(errand):
                    self.done.append(errand)
                case Crept():
                    self.visits.append(step)
                case Carried(clue, by):
                    self.carriers[clue] = by
                case Swayed(person, hold):
                    self.holds[person] = hold
                case Posed():
                    self.posed = step
                case Responded() if self.posed:
                    self.exchanges.append((self.posed, step))
                    self.answers[self.posed.puzzle], self.posed = step, None
                case Baited():
                    self.bait, self.baited = step, True
                case Sprung():
                    self.bait = None
                case Storied():
                    self.story = step
                case Indicted(accused):
                    self.accused = accused

    @classmethod
    def of(cls, game: Game) -> "Trail":
        """Kept on the game, as its own cached properties are."""
        if "trail" not in vars(game):
            vars(game)["trail"] = cls(game)
        trail: Trail = vars(game)["trail"]
        return trail

    @property
    def asker(self) -> str:
        return self.plot.witness if self.posed and self.posed.puzzle == "qualm" else self.sleuth

    def count(self, tell: Tell) -> int:
        return sum(it.tell == tell for it in self.observed)

    def knows(self, person: str, clue: Clue) -> bool:
        kept = self.game.state.records.get(clue.entry)
        return kept is not None and person in kept.known_by

    def is_public(self, clue: Clue) -> bool:
        return all(self.knows(who, clue) for who in self.game.suspects)

    def carried_by(self, person: str) -> list[Clue]:
        return [self.case.clue[clue] for clue, by in self.carriers.items() if by == person]

    def lying_in(self, room: str) -> list[Clue]:
        """The sleuth carries off whatever they find."""
        here = (clue for clue in self.case.clues if clue.room == room)
        return [c for c in here if not (self.carriers.get(c.id) or self.knows(self.sleuth, c))]

    def is_of_the_crime(self, clue: Clue) -> bool:
        """Whether only the killer could have it, or know of it before it is found."""
        telling = any(isinstance(fact, Betrays | Means | Staged) for fact in clue.facts)
        return telling or clue.id == self.plot.hidden

    def secret_of(self, person: str) -> Clue:
        return self._secrets[person]

    @cached_property
    def _secrets(self) -> dict[str, Clue]:
        return {f.person: c for c in self.case.clues for f in c.facts if isinstance(f, Exposes)}

    def due_in(self, errand: Errand) -> int | None:
        """As far ahead as the sleuth has let on."""
        return self.queue.index(errand) + 1 if errand in self.queue else None

    def has_seen(self, room: str) -> bool:
        return Errand("search", room) in self.done or any(it.room == room for it in self.visits)

    def flourishes(self, room: str) -> dict[str, Flourish]:
        """Whoever has seen what makes a detail false can tell of that instead, and whoever has
        seen the room can describe it in their own words.
        """
        stock = {it.thing: it for it in self.plot.flourishes if it.room == room}
        for it in [it for it in stock.values() if self.knows_false(it.thing)]:
            text = f"There was all that business of {self.case.clue[it.thing].name}. Go and see."
            stock[AS_FOUND + it.thing] = replace(it, thing=AS_FOUND + it.thing, text=text)
        if self.has_seen(room):
            text = "It was all just as I have described it."
            stock[AS_SEEN + room] = Flourish(room, "not_noticed", AS_SEEN + room, text)
        return stock

    def knows_false(self, thing: str) -> bool:
        """Whether the killer has seen what gives a detail the lie."""
        pieces = (claim.fact for claim in self.game.claims if isinstance(claim.fact, Piece))
        return any((it.role, it.thing, it.time) == ("belied", thing, self.hour) for it in pieces)

    @property
    def watchers(self) -> tuple[str, ...]:
        """Who may be the witness, for all that the killer has found out."""
        heard = {it.subject for it in self.done if it.what == "interview"} | self.holds.keys()
        if self.plot.witness in heard:
            return (self.plot.witness,)
        return tuple(who for who in self.plot.watchers if who not in heard)

    @property
    def has_prize(self) -> bool:
        prize = self.case.clue[self.plot.prize]
        kept = self.carriers.get(prize.id, self.sleuth) in (self.you, None)
        return kept and not self.knows(self.sleuth, prize)

    def feeling(self, person: str) -> int:
        """How badly they think of the killer, as the cast shows it."""
        return shown_suspicion(self.game.state.reasons, person, self.you)

    def lean(self, person: str) -> int:
        """What their feelings add to the case, when they vote."""
        feeling = self.feeling(person)
        if self.holds.get(person) == "trusted":
            return -self.convicts_at
        return max(feeling + 1, -1) if feeling < 0 else min(feeling // 2, 2)

    def is_a_friend(self, person: str) -> bool:
        return self.feeling(person) <= -2 and self.holds.get(person) != "wavering"

    def would_crack(self, person: str) -> bool:
        """The soft-hearted tell their own secret sooner than be thought a killer."""
        soft = self.case.stage.person[person].temper in ("kind", "anxious")
        return soft and person not in self.game.state.clean

    def coaxed(self, person: str) -> Hold:
        """What would come of asking for their silence. Kind words beforehand can win anybody."""
        temper, feeling = self.case.stage.person[person].temper, self.feeling(person)
        if feeling <= -2 or (feeling < 2 and temper in ("kind", "anxious")):
            return "won"
        return "hired" if feeling < 2 and temper == "sly" else "refused"
