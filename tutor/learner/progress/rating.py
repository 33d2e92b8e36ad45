"""A Glicko rating for one learner, against puzzles whose difficulty is only an estimate."""

from __future__ import annotations

from math import log, pi, sqrt
from typing import NamedTuple

_Q = log(10) / 400
PUZZLE_DEVIATION = 150
LEAST_DEVIATION = 70
"""A learner improves, so the rating never settles for good."""
_TRUST = 1 / sqrt(1 + 3 * (_Q * PUZZLE_DEVIATION / pi) ** 2)


class Rating(NamedTuple):
    value: float = 500
    deviation: float = 250

    def after(self, difficulty: int, solved: bool) -> Rating:
        expected = 1 / (1 + 10 ** (-_TRUST * (self.value - difficulty) / 400))
        precision = self.deviation**-2 + (_Q * _TRUST) ** 2 * expected * (1 - expected)
        value = self.value + _Q / precision * _TRUST * (solved - expected)
        return Rating(max(value, 100), max(precision**-0.5, LEAST_DEVIATION))
