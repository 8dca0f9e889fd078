"""One game as a learner meets it: step by step, with a view and a reward for each."""

from dataclasses import dataclass, field, replace

from campfire_engine.bots.rewards import Ledger, Rewards, Signal
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.legality import check, is_legal, options
from campfire_engine.mystery.moves import Consult, Hint, IllegalMove, Insight, Move, Pry, Talk
from campfire_engine.mystery.plans import Plans
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.schemes.chains import runs_through_three
from campfire_engine.mystery.script import Script, script
from campfire_engine.mystery.view import View, ViewBuilder

MOST_IDLE_STEPS = 150
"""After this many turns a learner may only play on, since each of its turns is paid for."""


@dataclass(frozen=True, slots=True)
class Step:
    view: View
    """Each part is worked out when it is first read."""
    done: bool = False
    signals: dict[Signal, float] = field(default_factory=dict)
    """What the reward is made of."""
    error: IllegalMove | None = None
    """Why the move was refused. The game then stands as it was."""

    @property
    def reward(self) -> float:
        return sum(self.signals.values(), 0.0)


class Episode:
    def __init__(self, case: Case, seat: str | None = None, rewards: Rewards | None = None) -> None:
        """The seat is by default the case's own player."""
        self._game = begin(case, seat)
        self._viewer = ViewBuilder(self._game.seat)
        self._rewards = rewards or Rewards()
        self.last = Step(self._viewer.view(self._game))
        """The latest step, which at first is the opening."""
        self._ledger = Ledger(self._rewards, self.last.view)

    @property
    def game(self) -> Game:
        """The whole truth, for whatever seats the other agents. Not for a learner."""
        return self._game

    def step(self, move: Move, plans: Plans | None = None) -> Step:
        """`plans` are the suspects' choices, where others than the policy make them."""
        try:
            _check_idling(self._game, move)
            self._game = game = play(self._game, self._game.seat, move, plans)
        except IllegalMove as error:
            return self.refuse(error)
        view = self._viewer.view(game)
        self.last = Step(view, game.over, self._ledger.settle(move, view, game.state.verdict))
        return self.last

    def refuse(self, error: IllegalMove) -> Step:
        """The step for an illegal move, or for a reply in which no move could be read."""
        signals: dict[Signal, float] = {} if self._game.over else {"illegal": self._rewards.illegal}
        self.last = replace(self.last, signals=signals, error=error)
        return self.last

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` if `step` would refuse it."""
        _check_idling(self._game, move)
        check(self._game, move)

    def allows(self, move: Move) -> bool:
        return not _idles(self._game, move) and is_legal(self._game, move)

    def legal_moves(self) -> list[Move]:
        game = self._game
        return [move for move in options(game, game.seat).moves if not _idles(game, move)]

    def chained(self) -> bool:
        """Whether one suspect's choice caused a second's, and that a third's. Not for a learner."""
        return runs_through_three(self._game)

    def script(self) -> Script:
        """All that the seat has witnessed, for putting into words."""
        return script(self._game)


def _idles(game: Game, move: Move) -> bool:
    return game.turn >= MOST_IDLE_STEPS and isinstance(move, Talk | Consult | Hint | Pry | Insight)


def _check_idling(game: Game, move: Move) -> None:
    if not game.over and _idles(game, move):
        raise IllegalMove("talked_out", "The room has had enough of talk. Ask, search or accuse.")
