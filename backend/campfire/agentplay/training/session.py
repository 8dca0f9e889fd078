"""One training run from end to end: learn, examine, and write it all down."""

import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import safetensors.numpy
from rich.progress import Progress

from campfire.agentplay.training import chart, examination, runs
from campfire.agentplay.training.ppo import Learner
from campfire.agentplay.training.runs import CurvePoint, Milestone, RunReport, TrainingStage
from campfire.agentplay.training.trained_player import TrainedPlayer

TRAINING_CASES = range(1_000_000, 1_000_600)
"""Unseen cases count up from 0, and stop short of these."""
_POINTS = 32
_ON_THE_WAY: dict[TrainingStage, int] = {"early": 16, "midway": 2}
"""A sixteenth of the way through, and half."""


def train(
    folder: Path, seed: int, steps: int, unseen: int, rivals: Sequence[str], progress: Progress
) -> RunReport:
    started, cpu = time.monotonic(), time.process_time()
    learner = Learner(TRAINING_CASES, examination.REWARDS, seed)
    steps += -steps % learner.round
    record = _Recorder(learner, steps, progress)
    try:
        learner.learn(steps, record.step)
    finally:
        # An interrupted run keeps what it has learned.
        learner.save(folder / runs.CHECKPOINT)
        (folder / runs.WEIGHTS).write_bytes(safetensors.numpy.save(learner.weights()))
    trained = TrainedPlayer(learner.weights())
    seeds = progress.track(range(unseen), description="Unseen cases")
    report = RunReport(
        seed=seed,
        steps=steps,
        curve=record.curve,
        milestones=[*record.milestones, examination.milestone("end", steps, trained)],
        unseen_cases=unseen,
        scorecards=examination.scorecards(trained, rivals, seeds),
        seconds=round(time.monotonic() - started, 1),
        cpu_seconds=round(time.process_time() - cpu, 1),
    )
    for game in report.milestones:
        (folder / f"{game.name}.md").write_text(examination.transcript(game), "utf-8")
    chart.draw(report, folder / runs.CURVE)
    # Last, since it is what marks the run as finished.
    (folder / runs.REPORT).write_text(report.model_dump_json(indent=1) + "\n", "utf-8")
    return report


class _Recorder:
    def __init__(self, learner: Learner, total: int, progress: Progress) -> None:
        self._learner, self._progress, self._total = learner, progress, total
        self._task = progress.add_task("Training", total=self._total)
        self._between_points = learner.round * max(total // learner.round // _POINTS, 1)
        self._ended: list[dict[str, Any]] = []
        self.curve: list[CurvePoint] = []
        self.milestones: list[Milestone] = []

    def step(self, steps: int, ended: list[dict[str, Any]]) -> None:
        self._ended += ended
        self._progress.update(self._task, completed=steps)
        if self._ended and (steps % self._between_points == 0 or steps == self._total):
            self._plot(steps)
        for name, part in _ON_THE_WAY.items():
            if steps == self._total // part:
                player = TrainedPlayer(self._learner.weights())
                self.milestones.append(examination.milestone(name, steps, player))

    def _plot(self, steps: int) -> None:
        games, self._ended = self._ended, []
        named = round(fmean("right" in it["signals"] for it in games), 3)
        reward = round(fmean(it["episode"]["r"] for it in games), 3)
        self.curve.append(
            CurvePoint(steps=steps, games=len(games), reward=reward, named_killer=named)
        )
        so_far = f"Training: reward {reward:+.1f}, killer named in {named:.0%}"
        self._progress.update(self._task, description=so_far)
        if not self._progress.console.is_terminal:
            self._progress.console.print(f"{steps:,} of {self._total:,} steps. {so_far}")
