"""How many searches and questions a party has, and how many of them a proof needs."""

from dataclasses import replace
from operator import le
from typing import NamedTuple

from campfire_engine.deduction import planner
from campfire_engine.mystery.case import Case, Clue
from campfire_engine.mystery.facts import Admission, Exposes, Lied, Present
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Search
from campfire_engine.mystery.rules import begin
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.state import POINTS
from campfire_engine.party.state import Party, PartyState

# For each guest in each round, by how many are there. An evening takes as long at any size.
_SEARCHES = {1: (5, 5, 4), 2: (3, 3, 3), 3: (2, 2, 2), 4: (1, 1, 1), 5: (1, 1, 1), 6: (1, 1, 1)}
_QUESTIONS = {1: (5, 5, 5), 2: (3, 3, 3), 3: (2, 2, 2), 4: (2, 1, 2), 5: (1, 1, 1), 6: (1, 1, 1)}


class Effort(NamedTuple):
    searches: int
    questions: int


_LEAST = Effort(searches=9, questions=9)
"""What the honest guests have between them, at the least, when one is not honest."""


def searches(state: PartyState) -> int:
    return _SEARCHES[len(state.present or state.detectives)][state.round - 1]


def questions(state: PartyState) -> int:
    return _QUESTIONS[len(state.present or state.detectives)][state.round - 1]


def left(party: Party) -> Effort:
    """As a round begins: all that the honest guests have yet to spend."""
    state = party.state
    honest = len(state.present) - (state.accomplice in state.present)
    guests, begun = len(state.present or state.detectives), state.round - 1
    return Effort(*(honest * sum(each[guests][begun:]) for each in (_SEARCHES, _QUESTIONS)))


def needed(game: Game) -> Effort | None:
    """By the shortest proof, if there is one."""
    if (plan := _plan(game, thorough=False)) is None:
        return None
    fetches = sum(isinstance(move, Search) for move in plan.moves)
    return Effort(fetches, len(plan.moves) - fetches)


def suits_a_party(case: Case) -> bool:
    """Whether it can be proved with no inquiries, in the time that the smallest party has."""
    game = begin(case, INSPECTOR)
    effort = needed(replace(game, state=replace(game.state, points=POINTS)))
    return effort is not None and all(map(le, effort, _LEAST))


def needed_clues(game: Game) -> list[Clue]:
    """Those still to be found for the shortest proof, and then for the motive and the method."""
    plans = (_plan(game, thorough=thorough) for thorough in (False, True))
    ids = (m.room for plan in plans if plan for m in plan.moves if isinstance(m, Search))
    return [game.case.clue[id] for id in dict.fromkeys(ids)]


def clincher(game: Game) -> str | None:
    """The clue with which the shortest proof catches the culprit out, if it takes one."""
    plan, killer = _plan(game, thorough=False), game.case.crime.killer
    for inference in plan.inferences if plan else ():
        match inference.follows[0]:
            case Lied(person) | Present(person) if person == killer:
                facts = [claim.fact for claim in inference.premises]
                # It may take somebody's confession, and so the clue to their secret.
                facts += [Exposes(it.person) for it in facts if isinstance(it, Admission)]
                clues = (
                    it.id for f in facts for it in game.case.clues if it.room and f in it.facts
                )
                if clue := next(clues, None):
                    return clue
    return None


def _plan(game: Game, *, thorough: bool) -> planner.Plan | None:
    """A guest carries one clue at a time, so each is planned for as if it had a room to itself."""
    apart = tuple(replace(clue, room=clue.room and clue.id) for clue in game.case.clues)
    game = replace(game, case=replace(game.case, clues=apart))
    return planner.plan(game, planner.ways(game), thorough=thorough)
