"""The points that a learner gives up in a round, from the choices that they made without help."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean

from tutor.learner.storage.choices import LoggedChoice

LATEST = 200
"""How many of the latest rounds count, since a learner improves."""
LEAST_ROUNDS = 10
"""With fewer, `span` is not to be trusted."""
_NINE_IN_TEN = 1.64
_VARIANCE_A_POINT = 30.0
"""Points go in a few large lumps, so the variance of a round grows with its mean, by about this much."""

Choices = Sequence[LoggedChoice]


def _graded(choices: Iterable[LoggedChoice]) -> list[float]:
    return [one.loss for one in choices if one.loss is not None]


def _rate(rounds: Sequence[Choices]) -> float:
    """A choice made with help is taken to cost as much as the others, so that hints do not flatter."""
    return fmean(loss for choices in rounds for loss in _graded(choices)) * fmean(map(len, rounds))


class ErrorRate:
    """Open hands show more to get right, so only rounds played like the latest count."""

    def __init__(self, choices: Choices) -> None:
        by_round: defaultdict[tuple[int, int], list[LoggedChoice]] = defaultdict(list)
        for choice in choices:
            by_round[choice.game, choice.round].append(choice)
        graded = [choices for choices in by_round.values() if _graded(choices)]
        self.open_hands = bool(graded and graded[-1][0].open_hands)
        self.rounds = [choices for choices in graded if choices[0].open_hands == self.open_hands][-LATEST:]

    @property
    def is_measured(self) -> bool:
        return len(self.rounds) >= LEAST_ROUNDS

    @property
    def points(self) -> float:
        """There must be a round."""
        return _rate(self.rounds)

    @property
    def span(self) -> tuple[float, float]:
        """Where the true figure lies, about nine times in ten."""
        choices = [one for choices in self.rounds for one in choices]
        rounds = len(self.rounds) * len(_graded(choices)) / len(choices)
        # The figures from which `points` is no surprise, as in a score interval for a count.
        scale = _NINE_IN_TEN**2 * _VARIANCE_A_POINT / rounds
        middle, margin = self.points + scale / 2, sqrt(scale * self.points + scale**2 / 4)
        return max(middle - margin, 0.0), middle + margin
