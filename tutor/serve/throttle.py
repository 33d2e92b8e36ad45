"""Slows guessing: after a few wrong tries, each one doubles the wait for the next."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

FIRST_WAIT, LONGEST_WAIT = 15.0, 900.0
FORGOTTEN_AFTER = 3600.0


class Throttle:
    def __init__(self, free: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._free, self._clock = free, clock
        self._misses: dict[Hashable, tuple[int, float]] = {}

    def wait(self, who: Hashable) -> float:
        """How many seconds remain until they may try again."""
        count, last = self._misses.get(who, (0, 0.0))
        if count < self._free:
            return 0.0
        delay = min(FIRST_WAIT * 2.0 ** min(count - self._free, 10), LONGEST_WAIT)
        return max(0.0, last + delay - self._clock())

    def miss(self, who: Hashable) -> None:
        now = self._clock()
        self._misses = {key: one for key, one in self._misses.items() if now - one[1] < FORGOTTEN_AFTER}
        self._misses[who] = self._misses.get(who, (0, 0.0))[0] + 1, now

    def forgive(self, who: Hashable) -> None:
        self._misses.pop(who, None)
