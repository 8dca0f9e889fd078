"""All that is settled before a game begins: who plays, and which part each has drawn."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Diction
from campfire_engine.mystery.traits import Temper
from campfire_engine.text.grammar import Pronoun

Part = Literal["mafia", "cop", "doctor", "villager"]
Team = Literal["town", "mafia"]

FEWEST, USUAL, MOST = 5, 8, 12
WATCHER = "watcher"
"""The seat of somebody who has no part."""


class Handicap(NamedTuple):
    """The rules that differ from table to table, to keep the sides even."""

    mafia: int
    head_start: bool = False
    """The Cop works on the first night."""
    sudden_death: bool = False
    """The Mafia also win by killing the Cop or the Doctor."""


_HANDICAPS = {
    # By the size of the table, without a Doctor and with one. Each was chosen by simulation.
    5: (Handicap(1, sudden_death=True), Handicap(1, sudden_death=True)),
    6: (Handicap(1, sudden_death=True), Handicap(1, sudden_death=True)),
    7: (Handicap(2, head_start=True), Handicap(2)),
    8: (Handicap(2, head_start=True), Handicap(2)),
    9: (Handicap(2), Handicap(2)),
    10: (Handicap(2), Handicap(2)),
    11: (Handicap(2), Handicap(3, head_start=True)),
    12: (Handicap(3, head_start=True), Handicap(3, head_start=True)),
}


@dataclass(frozen=True, slots=True)
class Townsperson:
    """A character, as everybody at the fire knows them."""

    id: str
    name: str
    called: str
    pronoun: Pronoun
    age: int
    trade: str
    """Follows the name: "the cook"."""
    look: str
    manner: str
    diction: Diction
    temper: Temper
    also: tuple[str, ...] = ()
    """Other words for them."""
    dislikes: tuple[str, ...] = ()
    likes: tuple[str, ...] = ()
    bonds: dict[str, str] = field(default_factory=dict)
    """What lies between them and each of those, such as "rivalry"."""


@dataclass(frozen=True, slots=True)
class Reputation:
    """What the table remembers of somebody's earlier games."""

    games: int = 0
    games_not_cop: int = 0
    false_claims: int = 0
    """Games in which they claimed to be the Cop, and were not."""

    @property
    def bluffing(self) -> float:
        """How often they claim a badge that is not theirs. One game is not yet a habit."""
        return self.false_claims / (self.games_not_cop + 1)

    def __add__(self, other: "Reputation") -> "Reputation":
        return Reputation(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def after(self, part: Part, *, claimed_cop: bool) -> "Reputation":
        other = part != "cop"
        return Reputation(
            self.games + 1, self.games_not_cop + other, self.false_claims + (other and claimed_cop)
        )


@dataclass(frozen=True)
class Gathering:
    """The open half of a deal. Nothing in it depends on who has which part."""

    players: tuple[Townsperson, ...]
    lot: int
    """Seeds every choice that is left to chance. The parts cannot be worked out from it."""
    doctor: bool = False
    setting: str = ""
    place: str = ""
    period: str = ""
    reputations: dict[str, Reputation] = field(default_factory=dict)

    @cached_property
    def person(self) -> dict[str, Townsperson]:
        return {who.id: who for who in self.players}

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(self.person)

    @cached_property
    def handicap(self) -> Handicap:
        return _HANDICAPS[len(self.players)][self.doctor]

    @property
    def mafia(self) -> int:
        return self.handicap.mafia


@dataclass(frozen=True)
class MafiaDeal:
    company: Gathering
    parts: dict[str, Part]
    seat: str = WATCHER
    """Where the person sits."""
    shown: bool = False
    """Whether a watcher sees every part and thought from the start."""
    models: dict[str, str] = field(default_factory=dict)
    """The roster's name for each player who is not left to the policy."""


def pack(players: int, *, doctor: bool) -> list[Part]:
    """The parts for a table of this size."""
    mafia = _HANDICAPS[players][doctor].mafia
    parts: list[Part] = ["cop", "doctor"] if doctor else ["cop"]
    parts += ["mafia" for _ in range(mafia)]
    parts += ["villager" for _ in range(players - len(parts))]
    return parts


def shuffle(company: Gathering, seed: int, rotation: int = 0) -> dict[str, Part]:
    """Each `rotation` passes the same parts one seat on."""
    parts = Rng(seed, "parts").shuffled(pack(len(company.players), doctor=company.doctor))
    return {who: parts[(n - rotation) % len(parts)] for n, who in enumerate(company.ids)}


def seat_for(parts: dict[str, Part], seed: int, wanted: Part | None) -> str:
    seats: Sequence[str] = [who for who, part in parts.items() if wanted in (None, part)]
    return Rng(seed, "seat").pick(seats)


def team_of(part: Part) -> Team:
    return "mafia" if part == "mafia" else "town"
