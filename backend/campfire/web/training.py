"""Training runs, to be looked at. These read files, so they are not coroutines."""

from dataclasses import dataclass

from fastapi import APIRouter

from campfire.agentplay.training.runs import RunReport
from campfire.web.dependencies import Served

router = APIRouter(prefix="/api/training", tags=["watching"])


@dataclass(frozen=True, slots=True)
class RunNames:
    runs: list[str]
    """The newest first. The last is `example`, which comes with the game."""


@router.get("")
def list_runs(services: Served) -> RunNames:
    return RunNames(services.runs.names())


@router.get("/{run}")
def see_run(services: Served, run: str) -> RunReport:
    return services.runs.report(run)
