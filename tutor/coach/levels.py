"""How well a computer player plays."""

from enum import StrEnum


class Level(StrEnum):
    """Weakest first."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    CLUB = "club"
    MASTER = "master"


STRONGEST: Level = list(Level)[-1]


ERROR_RATES = {
    False: {Level.BEGINNER: 16.6, Level.CASUAL: 12.3, Level.CLUB: 2.1, Level.MASTER: 0.7},
    True: {Level.BEGINNER: 28.7, Level.CASUAL: 24.7, Level.CLUB: 15.7, Level.MASTER: 14.6},
}
"""The points that each level gives up in a round, by whether the judge sees open hands.

They come from `python -m tools.bench.error_rates`.
"""


def nearest_level(points: float, open_hands: bool) -> Level:
    rates = ERROR_RATES[open_hands]
    return min(rates, key=lambda level: abs(rates[level] - points))
