"""What a finished game is worth, item by item. docs/rules.md publishes the same formula."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.view.schema.reveal import Tally

Kind = Literal[
    "named",
    "proved",
    "motive",
    "method",
    "escaped",
    "kept",
    "clues",
    "par",
    "time",
    "wrong_turns",
    "missteps",
    "hints",
]

WORTH: dict[Kind, int] = {
    "named": 150,
    "proved": 400,
    "escaped": 100,
    "kept": 100,
    "clues": 100,
    "par": 100,
    "time": 50,
}
PERFECT = sum(WORTH.values())
CHARGE: dict[Kind, tuple[int, Kind]] = {"motive": (50, "par"), "method": (25, "time")}
"""In a case that has one to find: what it is worth, and which item gives up as much."""
NEAR_PROOF = 200
"""For the right name with no proof, this is shared out among the innocents who were cleared."""
PROOF_FLOOR = 650
"""Deductions leave a proof at least this, which is more than any guess can earn."""

OVER_PAR = 10
WRONG_TURN = 5
HINT = 25
MISSTEP = 20
"""No floor limits it, or trying every pair would pay."""
FREE_SECONDS = 300
SECONDS_A_POINT = 15
WORDS_A_SECOND = 2
"""Slower than any voice speaks, so that listening to every word costs nothing."""


@dataclass(frozen=True, slots=True)
class Pause:
    """From one move to the next."""

    seconds: float
    waited: float
    """How much of it was spent waiting for the server."""
    words: int
    """How many were told in it."""


@dataclass(frozen=True, slots=True)
class Item:
    kind: Kind
    points: int
    most: int
    """0 for a deduction."""


@dataclass(frozen=True, slots=True)
class Score:
    items: tuple[Item, ...]
    seconds: int
    """Spent thinking."""

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def most(self) -> int:
        return sum(item.most for item in self.items)


def thinking(pauses: Iterable[Pause]) -> int:
    """Seconds left once waiting and listening are taken off.

    Time to listen is allowed whether or not it is used, and is never carried to another turn.
    So a player who skips the voices finishes sooner, and scores the same.
    """
    return int(sum(max(0, p.seconds - p.waited - p.words / WORDS_A_SECOND) for p in pauses))


def score(verdict: Verdict, tally: Tally, seconds: int, *, inspecting: bool = False) -> Score:
    """An inspector has no blame to escape and no secret to keep, so plays for less."""
    proof = verdict.named and verdict.proved
    overtime = max(0, seconds - FREE_SECONDS) // SECONDS_A_POINT
    over_par = max(0, tally.ticks - tally.par) * OVER_PAR
    found = tally.keys_found / tally.keys if tally.keys else proof
    shown: dict[Kind, bool | None] = {"motive": verdict.motive, "method": verdict.method}
    worth = dict(WORTH)
    for kind in (kind for kind, it in shown.items() if it is not None):
        worth[kind], donor = CHARGE[kind]
        worth[donor] -= worth[kind]
    extra = {kind: worth[kind] * it for kind, it in shown.items() if it is not None}
    # A guess must earn less than any proof, so it pays for the charge out of the near miss.
    near = (NEAR_PROOF // 2 if extra else NEAR_PROOF) * tally.cleared // tally.innocents
    earned: dict[Kind, int] = {
        "named": worth["named"] * verdict.named,
        "proved": worth["proved"] if proof else near * verdict.named,
        **extra,
        "escaped": worth["escaped"] * verdict.escaped,
        "kept": worth["kept"] * verdict.kept,
        "clues": round(worth["clues"] * found),
        # Only a proof is paid for speed, or the best play would be to guess at once.
        "par": max(0, worth["par"] - over_par) * proof,
        "time": max(0, worth["time"] - overtime) * proof,
    }
    if inspecting:
        del earned["escaped"], earned["kept"]
    items = [Item(kind, points, worth[kind]) for kind, points in earned.items()]
    items += _deductions(tally, sum(earned.values()) - PROOF_FLOOR * proof)
    if tally.missteps:
        left = sum(item.points for item in items)
        items.append(Item("missteps", -min(tally.missteps * MISSTEP, left), 0))
    return Score(tuple(items), seconds)


def _deductions(tally: Tally, spare: int) -> Iterator[Item]:
    hints = min(tally.hints * HINT, spare)
    yield Item("wrong_turns", -min(tally.wrong_turns * WRONG_TURN, spare - hints), 0)
    yield Item("hints", -hints, 0)
