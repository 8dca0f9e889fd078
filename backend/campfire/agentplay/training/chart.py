"""A run's curves as a picture, with the rule-based players' marks ruled across them."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from campfire.agentplay.training.runs import RunReport

_PANELS = {"reward": "Reward for a game", "named_killer": "Games in which it names the killer"}


def draw(report: RunReport, path: Path) -> None:
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    figure.suptitle(f"A detective learns easy cases (seed {report.seed})")
    steps = [point.steps for point in report.curve]
    trained, *rivals = report.scorecards
    for n, (field, title) in enumerate(_PANELS.items(), 1):
        axes = figure.add_subplot(1, len(_PANELS), n, title=title, xlabel="Steps")
        axes.plot(steps, [getattr(it, field) for it in report.curve], "C3", label="in training")
        axes.plot(report.steps, getattr(trained, field), "C3o", label="trained, on unseen cases")
        for rival, colour in zip(rivals, "0214567890214", strict=False):
            axes.axhline(getattr(rival, field), c=f"C{colour}", ls="--", lw=1, label=rival.player)
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(0, 1.03)
    figure.legend(handles=axes.get_lines(), loc="outside lower center", ncols=5, frameon=False)
    figure.savefig(path, dpi=130)
