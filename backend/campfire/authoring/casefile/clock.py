"""The order of a night's times."""

from collections.abc import Sequence
from itertools import pairwise

from campfire.authoring.casefile.findings import Located, Margin
from campfire_engine.text.clock_times import DAY, DIAL, as_minutes

_A_LONG_GAP = 6 * 60


def in_story_order(times: Sequence[Located], margin: Margin, *, maybe_sorted: bool) -> list[str]:
    """As they are written, unless a program has sorted a night that runs past midnight."""
    backward = [step for step in pairwise(times) if _is_backward(*step)]
    if backward and maybe_sorted:
        first = times.index(backward[0][1])
        if _minutes_between(times[-1], times[0]) > _A_LONG_GAP:
            message = f"The night is taken to begin at {times[first]}, and to go on to {times[0]}."
            mend = "If it does not, list the times as they happen."
            margin.advise(times[0], "time_order", message, mend)
        return [*times[first:], *times[:first]]
    for earlier, later in backward:
        mend = "List the times as they happen, with am or pm, or on the 24-hour clock."
        margin.refuse(later, "time_order", f"{later} does not follow {earlier}.", mend)
    return list(times)


def _is_backward(earlier: str, later: str) -> bool:
    """A night may run past midnight, so a step is backward if it would take over twelve hours."""
    return _minutes_between(earlier, later) > DIAL


def _minutes_between(earlier: str, later: str) -> int:
    return (as_minutes(later) - as_minutes(earlier)) % DAY
