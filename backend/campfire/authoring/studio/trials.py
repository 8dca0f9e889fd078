"""How simulated players fare in a case, and where they stick."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from campfire.authoring.casefile.pieces import every_inference
from campfire.authoring.studio.play_stats import Frequency
from campfire_engine.bots import PLAYERS
from campfire_engine.deduction.deduce import remaining
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe_fact
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.state import TICKS
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.techniques import TECHNIQUES
from campfire_engine.text.grammar import capital

GAMES = 8
"""For each kind of player."""

_KINDS = {
    "careful": ("The detective", "Reasons from the notebook, and puts pieces together."),
    "routine": ("The plodder", "Searches and asks by rote, and works nothing out."),
    "first-liar": (
        "The guesser",
        "Plays the night out, and accuses whoever was first caught lying.",
    ),
}


@dataclass(frozen=True, slots=True)
class TrialOutcome:
    player: str
    manner: str
    named: int
    proved: int
    candles: int
    """The median number burnt."""
    stuck: tuple[Frequency, ...]
    """What was wanting, in the games that ended without a proof."""


@dataclass(frozen=True, slots=True)
class TrialReport:
    games: int
    candles: int
    reading: str
    outcomes: tuple[TrialOutcome, ...]


def try_players(case: Case, games: int = GAMES) -> TrialReport:
    """Of a case that has been proved."""
    outcomes = tuple(_outcome(case, kind, games) for kind in _KINDS)
    return TrialReport(games, TICKS, _reading(outcomes, games), outcomes)


def _reading(outcomes: tuple[TrialOutcome, ...], games: int) -> str:
    detective, plodder, guesser = outcomes
    if detective.proved < games / 2:
        return "It is fair, but even careful play seldom proves it. See where the detective stuck."
    if guesser.named > games / 2:
        return (
            "The killer is usually the first to be caught lying, so a guess will do. "
            "Let an innocent's secret come out sooner, as by a clue where the body lies."
        )
    if plodder.proved > games / 2:
        return "It can be proved without working anything out, which suits a first case."
    return "Careful play proves it, and working through a checklist does not."


def _outcome(case: Case, kind: str, games: int) -> TrialOutcome:
    played = [_played(case, kind, seed) for seed in range(games)]
    verdicts = [verdict for game in played if (verdict := game.state.verdict)]
    stuck = Counter(want for game in played for want in _wanting(game))
    return TrialOutcome(
        *_KINDS[kind],
        named=sum(it.named for it in verdicts),
        proved=sum(it.named and it.proved for it in verdicts),
        candles=round(median(game.state.ticks for game in played)),
        stuck=tuple(Frequency(want, times) for want, times in stuck.most_common()),
    )


def _played(case: Case, kind: str, seed: int) -> Game:
    game, player = begin(case), PLAYERS[kind](seed)
    viewer = ViewBuilder(game.seat)
    while not game.over:
        game = play(game, game.seat, player.choose(viewer.view(game)).move)
    return game


def _wanting(game: Game) -> list[str]:
    case, verdict = game.case, game.state.verdict
    if not (verdict and case.solution) or (verdict.named and verdict.proved):
        return []
    known = [claim for entry in game.notebook.values() for claim in entry.claims]
    facts, keys, called = {it.fact for it in known}, {*case.solution.keys}, case.stage.called
    left = remaining(known, game.suspects, case.stage.times)
    wants = [] if verdict.named else [f"Accused {called(verdict.accused)}"]
    wants += [f"Never cleared {called(who)}" for who in left if who != case.crime.killer]
    for clue in case.clues:
        if clue.id not in game.notebook and keys & {*clue.entry.claims}:
            wants.append(f"Never found {clue.name}")
    for it in every_inference(case):
        if it.thing and it.technique in case.solution.techniques and it.follows[0] not in facts:
            title, follows = TECHNIQUES[it.technique].title, describe_fact(case, it.follows[0])
            wants.append(f"Never saw that {follows} ({title.lower()})")
    return [*map(capital, dict.fromkeys(wants))]
