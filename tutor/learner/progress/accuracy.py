"""How often a learner got each topic of the method right, in the real choices that tested it."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from tutor.learner.storage.choices import LoggedChoice

LATEST = 20
LEAST_COMPARED = 5
LEAST_CHANGE = 0.15
MOST_PLOTTED = 200


class Accuracy(NamedTuple):
    latest: Sequence[bool]
    earlier: Sequence[bool]
    """Those before the latest, to compare with."""

    @staticmethod
    def of(choices: Sequence[LoggedChoice], topic: str) -> Accuracy:
        """With few results, the later half are the latest, so that a trend shows within days."""
        results = [one.results[topic] for one in choices if topic in one.results][-2 * LATEST :]
        half = len(results) // 2 if len(results) >= 2 * LEAST_COMPARED else 0
        return Accuracy(results[half:], results[:half])

    @property
    def share(self) -> float:
        """As if one more were right and one more wrong, so that few results claim little."""
        return (sum(self.latest) + 1) / (len(self.latest) + 2)

    @property
    def trend(self) -> Literal["up", "down", "level"] | None:
        if not self.earlier:
            return None
        change = round(fmean(self.latest) - fmean(self.earlier), 6)
        return "level" if abs(change) < LEAST_CHANGE else "up" if change > 0 else "down"


def accuracy_over_time(choices: Sequence[LoggedChoice]) -> tuple[float, ...]:
    """Of all topics together, the right ones in 100 among each result and those just before it."""
    results = [result for one in choices for result in one.results.values()][-MOST_PLOTTED:]
    ends = range(LEAST_COMPARED, len(results) + 1) if len(results) > LEAST_COMPARED else ()
    return tuple(100 * fmean(results[max(end - LATEST, 0) : end]) for end in ends)
