"""The one door for changing the evidence: a proof must survive it, at most one tick longer."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from campfire_engine.core.rng import Rng
from campfire_engine.deduction import planner
from campfire_engine.mystery.case import Case, Clue
from campfire_engine.mystery.game import Game, once_a_position
from campfire_engine.mystery.state import TICKS

WHAT_IS_LEFT = "what is left of "
_TRACE = "traces-"
_MOST_DELAY = 1


def allows(
    game: Game, clues: tuple[Clue, ...], *, stall: int = 0, spare: int | None = None
) -> bool:
    """Whether the seat could still finish a proof, were the clues changed to these.

    `stall` is any ticks that the change wastes without lengthening the proof. A game that keeps a
    clock of its own says how many ticks it can `spare`. In the killer's seat the proof is the
    sleuth's, and a refusal that rested on it would tell the killer what the sleuth has yet to find.
    So there a clue may only be moved, which costs any proof one search at most.
    """
    if game.guilty:
        return _only_moves(game.case, clues)
    if (before := _proof_length(game)) is None:
        return False
    # The delay is allowed for even where there is none, or only the killer could tamper late.
    if spare is None and before + _MOST_DELAY > TICKS - game.state.ticks:
        return False
    most = _MOST_DELAY if spare is None else min(spare, _MOST_DELAY)
    reworded = all(_only_reworded(game, clue) for clue in clues)
    after = before if reworded else _proof_length(replace(game, case=game.case.with_clues(clues)))
    return after is not None and after + stall <= before + most


def attempt(game: Game, person: str, how: Literal["destroy", "hide"]) -> tuple[Clue, ...] | None:
    """What they would leave behind, which always includes a trace. None if it is not allowed."""
    if (clue := own_clue(game.case, person)) is None:
        return None
    if clue.entry in game.state.records:
        return ()  # They go, and find it gone.
    left = _remains(game.case, person, clue) if how == "destroy" else _moved(game, person, clue)
    return left if left and allows(game, left) else None


def carried_off(clue: Clue) -> tuple[Clue, ...]:
    """What is left on taking a clue, which is then in a pocket. Nothing, if it lies in no room."""
    text = "Something has been taken from here since the alarm. The dust has not yet settled."
    trace = Clue(f"{_TRACE}{clue.room}", "the signs of a removal", text, clue.room)
    return (trace,) if clue.room else ()


def put_down(clues: Iterable[Clue], room: str) -> tuple[Clue, ...]:
    return tuple(replace(clue, room=room) for clue in clues)


def is_trace(clue: Clue) -> bool:
    return clue.id.startswith(_TRACE)


def own_clue(case: Case, person: str) -> Clue | None:
    """One that gives away their secret and nothing else, so that nothing else is lost with it."""
    return case.giveaways.get(person)


def _only_moves(case: Case, clues: tuple[Clue, ...]) -> bool:
    """Each is a trace, or is as it was but for being in some other room."""
    return bool(clues) and all(
        clue.room and (is_trace(clue) or replace(case.clue[clue.id], room=clue.room) == clue)
        for clue in clues
    )


@once_a_position
def _proof_length(game: Game) -> int | None:
    plan = planner.plan(game, planner.ways(game))
    return len(plan.moves) if plan else None


def _only_reworded(game: Game, clue: Clue) -> bool:
    was = game.case.clue.get(clue.id)
    return was is not None and replace(clue, name=was.name, text=was.text) == was


def _remains(case: Case, person: str, clue: Clue) -> tuple[Clue, ...]:
    text = case.secrets[person].cover_up.remains or (
        f"Somebody has been here before you, and has tried to do away with {clue.name}. "
        f"Enough is left to show that it is {case.stage.called(person)}'s affair."
    )
    return (replace(clue, name=WHAT_IS_LEFT + clue.name, text=text),)


def _moved(game: Game, person: str, clue: Clue) -> tuple[Clue, ...]:
    case, searched = game.case, game.state.searched(game.seat)
    doors = [room for room in case.stage.room[str(clue.room)].doors if room not in searched]
    if not (doors and (text := case.secrets[person].cover_up.moved)):
        return ()
    room = case.stage.room[Rng(case.lot, "hide", person).pick(doors)]
    trace = Clue(
        f"{_TRACE}{len(case.clues)}",
        "the signs of a removal",
        "Something has been carried off from here in the last few minutes, by somebody in a "
        f"hurry. The marks lead towards {room.the}.",
        clue.room,
    )
    return replace(clue, room=room.id, text=text), trace
