"""Remembers that a model is down, so that it is not waited for again on every beat."""

import time
from collections.abc import Callable

FIRST_REST = 20.0
LONGEST_REST = 900.0


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._rest = 0.0
        self._until = 0.0

    @property
    def resting(self) -> bool:
        return self._clock() < self._until

    def admit(self) -> bool:
        """Whether to make a call. After a rest, one call tests the water for everybody."""
        if self.resting:
            return False
        if self._rest:
            self._until = self._clock() + self._rest
        return True

    def succeeded(self) -> None:
        self._rest = self._until = 0.0

    def failed(self, rest: float = 0.0) -> None:
        """Rest for as long as the service asked, and at least twice as long as last time."""
        self._rest = min(max(rest, FIRST_REST, 2 * self._rest), LONGEST_REST)
        self._until = self._clock() + self._rest
