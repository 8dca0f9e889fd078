"""Cuts what has to be said into replies that a listener can hold in their head."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate

BREATH = 170
"""Words in a reply: about a minute of speech."""
GO_ON = "Shall I go on?"


def length(*passages: str) -> int:
    return sum(len(passage.split()) for passage in passages)


def paced(
    passages: Sequence[str],
    closing: str = "",
    *,
    cliffs: Mapping[int, str] | None = None,
    most: int = BREATH,
) -> tuple[str, ...]:
    """`cliffs` are passages before which to stop in any case, each with what to ask there."""
    stops, parts, start = {**(cliffs or {}), len(passages): closing}, [], 0
    for end in sorted(stops):
        *earlier, last = _evenly(passages[start:end], most)
        parts += [f"{part} {GO_ON}" for part in earlier] + [f"{last} {stops[end]}".strip()]
        start = end
    return tuple(parts)


def _evenly(passages: Sequence[str], most: int) -> list[str]:
    total = length(*passages)
    count = max(1, math.ceil(total / most))
    parts = [""] * count
    for passage, reached in zip(passages, accumulate(map(length, passages)), strict=True):
        middle = reached - length(passage) / 2
        parts[min(count - 1, int(middle * count / max(total, 1)))] += f" {passage}"
    return [part.strip() for part in parts if part] or [""]
