"""The points that a learner gives up in a round, from the choices that they made without help."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from tutor.learner.storage.choices import LoggedChoice

LATEST = 200
"""How many of the latest rounds count, since a learner improves."""
SMOOTHED = 10
"""How many rounds make one point of the plot."""
LEAST_MARKED = 4.0
"""No smaller loss gets a mark. Older stores name a habit for those too."""
_NINE_IN_TEN = 1.64
_VARIANCE_A_POINT = 30.0
"""Points go in a few large lumps, so the variance of a round grows with its mean, by about this much."""

Choices = Sequence[LoggedChoice]


@dataclass(frozen=True)
class HabitCost:
    habit: str
    points: float
    """In a round."""
    idea: str
    """The skill behind most of those points, if any is."""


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
        self.all_rounds = [choices for choices in graded if choices[0].open_hands == self.open_hands]
        self.rounds = self.all_rounds[-LATEST:]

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

    def history(self) -> list[float]:
        ends = range(1, len(self.all_rounds) + 1)
        return [_rate(self.all_rounds[max(end - SMOOTHED, 0) : end]) for end in ends]

    def habits(self) -> list[HabitCost]:
        """The costliest first. Only marked moves count, so together they make `points` or less."""
        every = [one for choices in self.rounds for one in choices]
        choices = [one for one in every if one.habit and (one.loss or 0) >= LEAST_MARKED]
        costs: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        scale = self.points / sum(_graded(every)) if choices else 0.0
        for choice, loss in zip(choices, _graded(choices), strict=True):
            costs[choice.habit][choice.idea] += loss * scale
        found = (
            HabitCost(habit, sum(ideas.values()), max(filter(None, ideas), key=ideas.__getitem__, default=""))
            for habit, ideas in costs.items()
        )
        return sorted(found, key=lambda cost: -cost.points)
