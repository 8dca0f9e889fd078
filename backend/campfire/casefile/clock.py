"""Times of day, however they are written."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from campfire.casefile.findings import Located, Margin

_TIME = re.compile(r"(\d{1,2})(?: ?[:.h] ?(\d\d)(?::00)?)? ?(?:([ap])\.? ?m\.?)?", re.ASCII)
_NAMED = {"midnight": "00:00", "noon": "12:00", "midday": "12:00"}
_DAY = 24 * 60


def read_time(words: str) -> str | None:
    """As "21:30". With neither am nor pm it is on the 24-hour clock."""
    words = words.casefold()
    if words in _NAMED:
        return _NAMED[words]
    if not (match := _TIME.fullmatch(words)) or not (match[2] or match[3]):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if minute > 59 or not (1 <= hour <= 12 if match[3] else hour <= 24):
        return None
    if match[3]:
        hour = hour % 12 + 12 * (match[3] == "p")
    return f"{hour % 24:02}:{minute:02}"


def check_order(times: Iterable[Located], margin: Margin) -> None:
    for earlier, later in pairwise(times):
        if _is_backward(earlier, later):
            message = f"{later} does not follow {earlier}."
            mend = "List the times as they happen, with pm or on the 24-hour clock."
            margin.refuse(later, "time_order", message, mend)


def in_story_order(times: Sequence[str]) -> list[str]:
    """A program may sort a map's keys. Then the story is taken to begin after the longest gap."""
    if not any(_is_backward(*step) for step in pairwise(times)):
        return list(times)
    dial = sorted(times)
    first = max(range(len(dial)), key=lambda n: _gap(dial[n - 1], dial[n]))
    return dial[first:] + dial[:first]


def _is_backward(earlier: str, later: str) -> bool:
    """A night may run past midnight, so a step is backward if it would take over twelve hours."""
    return _gap(earlier, later) > _DAY // 2


def _gap(earlier: str, later: str) -> int:
    return (_minutes(later) - _minutes(earlier)) % _DAY


def _minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])
