"""Files to begin from: a template, or a case from the plotter."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

from campfire.casefile.writer import write_case
from campfire_engine.plotter import plot
from campfire_engine.setting import Setting
from campfire_engine.traits import Difficulty, Theme, TwistKind

Template = Literal["marks", "evening"]


def template(name: Template) -> str:
    return (Path(__file__).with_name("templates") / f"{name}.yaml").read_text(encoding="utf-8")


def plotted(
    setting_id: str,
    setting: Setting,
    seed: str,
    *,
    themes: Collection[Theme] = (),
    twist: TwistKind | None = None,
    difficulty: Difficulty = "normal",
) -> tuple[str, str]:
    """The title and the file. Raises `Unplottable`."""
    case = plot(setting_id, setting, seed, themes=themes, twist=twist, difficulty=difficulty)
    return case.title, write_case(case)
