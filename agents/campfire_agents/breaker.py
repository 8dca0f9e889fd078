"""Remembers that a model is down, so that it is not waited for again on every beat."""

import time
from collections.abc import Callable

FIRST_REST = 15.0
LONGEST_REST = 900.0


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._rest = 0.0
        self._until = 0.0
        self._trying = False

    @property
    def resting(self) -> bool:
        return self._clock() < self._until

    def admit(self) -> bool:
        """Whether to make a call. After a rest, one call tests the water for everybody."""
        if self.resting:
            return False
        if self._rest:
            self._until, self._trying = self._clock() + self._rest, True
        return True

    def succeeded(self) -> None:
        self._rest, self._until, self._trying = 0.0, 0.0, False

    def failed(self, asked: float = 0.0) -> None:
        """Rest as long as the service asked. Calls that fail together count as one failure."""
        rest = 2 * self._rest if self._trying else self._rest
        self._rest = min(max(asked, rest, FIRST_REST), LONGEST_REST)
        self._until, self._trying = self._clock() + self._rest, False
