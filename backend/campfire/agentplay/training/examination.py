"""Weights put to the test, on cases that no training game was drawn from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean

from campfire.agentplay.seeded_cases import SeededCases
from campfire.agentplay.simulation.report import share
from campfire.agentplay.training.runs import Milestone, ShownMove, TrainingStage, UnseenScore
from campfire.agentplay.training.trained_player import TrainedPlayer
from campfire_engine.bots import PLAYERS, Choice
from campfire_engine.bots.episode import Episode, Step
from campfire_engine.bots.rewards import Rewards
from campfire_engine.mystery.case import Case

EASY = SeededCases(difficulty="easy")
TRAINED = "trained"
REWARDS = Rewards(
    turn=0, out_of_time=0, discovery=0.25, contradiction=1, secret_lost=-1, escaped=0, blamed=0
)
"""Under the defaults, a move costs a beginner more than it brings in, so it learns to guess."""

Chooser = Callable[[Episode], Choice | None]


def scorecards(
    trained: TrainedPlayer, rivals: Sequence[str], seeds: Iterable[int]
) -> list[UnseenScore]:
    """Everybody plays the same cases, and is paid as in training."""
    games: dict[str, list[Counter[str]]] = defaultdict(list)
    for seed in seeds:
        case = EASY.deal(seed)
        players = {TRAINED: _by_weights(trained)} | {it: _by_rule(it, seed) for it in rivals}
        for name, choose in players.items():
            games[name].append(paid := Counter[str]())
            for _, step in _play(case, choose):
                paid.update(step.signals)
    return [_scorecard(name, played) for name, played in games.items()]


def milestone(name: TrainingStage, steps: int, trained: TrainedPlayer) -> Milestone:
    moves = []
    for choice, step in _play(EASY.deal(0), _by_weights(trained)):
        view = step.view
        news = [note.text for note in view.notebook if note.turn == view.turn]
        label, reward = view.history[-1].label, round(step.reward, 2)
        moves.append(
            ShownMove(label=label, reasoning=choice.reasoning, reward=reward, learned=news)
        )
    assert view.reveal
    return Milestone(
        name=name,
        steps=steps,
        title=view.title,
        question=view.crime.question,
        moves=moves,
        named_killer=view.reveal.named,
        truth=view.reveal.summary,
    )


def transcript(game: Milestone) -> str:
    """In Markdown."""
    lines = [f"# {game.title}, after {game.steps:,} steps", "", game.question]
    for n, move in enumerate(game.moves, 1):
        lines += ["", f"## {n}. {move.label} ({move.reward:+g})", "", f"*{move.reasoning}*"]
        lines += ["", *(f"- {text}" for text in move.learned)] if move.learned else []
    return "\n".join(
        [*lines, "", f"**{'Right' if game.named_killer else 'Wrong'}.** {game.truth}\n"]
    )


def _by_weights(player: TrainedPlayer) -> Chooser:
    return lambda episode: player.choose(episode.last.view, episode.allows)


def _by_rule(name: str, seed: int) -> Chooser:
    player = PLAYERS[name](seed)
    return lambda episode: player.choose(episode.last.view)


def _play(case: Case, choose: Chooser) -> Iterator[tuple[Choice, Step]]:
    episode = Episode(case, rewards=REWARDS)
    while not episode.last.done:
        choice = choose(episode)
        assert choice, "`accuse` plays the whole showdown, so there is always a verb to use"
        if (step := episode.step(choice.move)).error:
            raise step.error
        yield choice, step


def _scorecard(player: str, games: list[Counter[str]]) -> UnseenScore:
    named = share(["right" in paid for paid in games])
    assert named.interval
    signals = sorted({signal for paid in games for signal in paid})
    return UnseenScore(
        player=player,
        named_killer=named.value,
        interval=named.interval,
        reward=round(fmean(paid.total() for paid in games), 3),
        signals={it: round(fmean(paid[it] for paid in games), 3) for it in signals},
    )
