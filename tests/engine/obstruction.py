"""A player who follows the shortest proof, against suspects who do all that they can to stop it."""

from campfire_engine.deduction import planner
from campfire_engine.mystery import prosecution, suspect_policy
from campfire_engine.mystery.moves import Listen, Reply, Search
from campfire_engine.mystery.plans import Plans
from campfire_engine.mystery.rules import begin
from campfire_engine.mystery.state import TICKS
from tests.solo import play, thought_through

WORST_FIRST = ("hide", "destroy", "stall", "threaten", "lean", "twist", "search", "press")


def obstruct(game):
    def harm(intent):
        return WORST_FIRST.index(intent.aim) if intent.aim in WORST_FIRST else len(WORST_FIRST)

    worst = {w: min(suspect_policy.outlook(game, w).options, key=harm) for w in game.suspects}
    return Plans(dict(sorted(worst.items(), key=lambda each: harm(each[1]))), pace="heated")


def played_against(case, dawdling=False):
    """A dawdler wastes every tick that the proof can spare, and so gives them the most chances."""
    game = begin(case)
    while game.state.ticks < TICKS and (moves := planner.plan(game, planner.ways(game)).moves):
        spare = TICKS - game.state.ticks - len(moves)
        idle = Listen() if game.state.ticks else Search(case.crime.found)
        # An errand that is under way may yet add a tick, which the door has allowed for.
        wasted = dawdling and spare > (game.state.away is not None)
        if prosecution.ultimatum(game.state):
            # It is the secret or two candles, and there are none to spare.
            game = play(game, Reply("truth"))
        game = play(game, idle if wasted else moves[0], obstruct(game))
    return thought_through(game)
