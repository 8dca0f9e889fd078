"""Seeded chance that falls the same way on every platform and version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        self._next = random.Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def chance(self, share: float) -> bool:
        return self._next() < share

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def unused(self, items: Sequence[T], used: set[T]) -> T:
        """One that is not among those `used`, if any is left. It is added to them."""
        used.add(item := self.pick([it for it in items if it not in used] or items))
        return item

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        left = self._next() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        return items[-1]
