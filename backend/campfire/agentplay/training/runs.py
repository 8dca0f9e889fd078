"""What a training run leaves in its folder, and the folders that the app shows."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from campfire.agentplay.training.trained_player import TrainedPlayer, read_weights
from campfire.errors import Invalid, NotFound

REPORT, CURVE, WEIGHTS = "rewards.json", "reward_curve.png", "policy.safetensors"
CHECKPOINT = "checkpoint.zip"
"""sb3-contrib's own format, which holds pickles. So the app never opens it."""
EXAMPLE = Path(__file__).with_name("example")

TrainingStage = Literal["early", "midway", "end"]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class CurvePoint(_Record):
    """The means of the training games that have ended since the point before."""

    steps: int
    games: int
    reward: float
    named_killer: float


class UnseenScore(_Record):
    """One player's means, over the unseen cases."""

    player: str
    named_killer: float
    interval: tuple[float, float]
    reward: float
    signals: dict[str, float]


class ShownMove(_Record):
    label: str
    reasoning: str
    reward: float
    learned: list[str]
    """What it added to the notebook."""


class Milestone(_Record):
    """The first unseen case, as it was played after so many steps."""

    name: TrainingStage
    steps: int
    title: str
    question: str
    moves: list[ShownMove]
    named_killer: bool
    truth: str


class RunReport(_Record):
    format: Literal[1] = 1
    seed: int
    steps: int
    seconds: float
    cpu_seconds: float
    curve: Annotated[list[CurvePoint], Field(min_length=1)]
    unseen_cases: int
    scorecards: Annotated[list[UnseenScore], Field(min_length=1)]
    """The trained player's comes first."""
    milestones: Annotated[list[Milestone], Field(min_length=1)]


class Runs:
    """The finished runs in a folder, and the one that comes with the game."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        """The newest first."""
        return list(self._folders())

    def report(self, name: str) -> RunReport:
        try:
            return RunReport.model_validate_json((self._find(name) / REPORT).read_bytes())
        except (OSError, ValidationError):
            why = f"The {REPORT} of {name!r} is not one that `campfire train` wrote."
            raise Invalid("bad_run", why) from None

    def player(self, name: str) -> TrainedPlayer:
        try:
            return TrainedPlayer(read_weights(self._find(name) / WEIGHTS))
        except ValueError as error:
            raise Invalid("bad_run", f"{name!r} cannot play: {error}") from None

    def _find(self, name: str) -> Path:
        """Looked up and never joined, so no name can lead out of the folder."""
        if (folder := self._folders().get(name)) is None:
            raise NotFound("no_run", f"There is no training run called {name[:60]!r}.")
        return folder

    def _folders(self) -> dict[str, Path]:
        reports = filter(Path.is_file, self._folder.glob(f"*/{REPORT}"))
        newest = sorted(reports, key=lambda it: it.stat().st_mtime, reverse=True)
        folders = {it.parent.name: it.parent for it in newest}
        folders.setdefault(EXAMPLE.name, EXAMPLE)
        return folders
