"""A score for each of several things. `Counter` would do, but is typed for whole numbers."""

from typing import TypeVar

T = TypeVar("T")


class Odds(dict[T, float]):
    def __missing__(self, _: T) -> float:
        return 0.0

    def best(self, most: int) -> list[tuple[T, float]]:
        return sorted(self.items(), key=lambda each: -each[1])[:most]

    def total(self) -> float:
        return sum(self.values())
