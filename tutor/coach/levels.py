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
    False: {Level.BEGINNER: 20.4, Level.CASUAL: 13.5, Level.CLUB: 4.7, Level.MASTER: 2.0},
    True: {Level.BEGINNER: 32.6, Level.CASUAL: 26.8, Level.CLUB: 16.6, Level.MASTER: 12.2},
}
"""The points that each level gives up in a round, by whether the judge sees open hands.

These and `ROUNDS_TO_TELL` come from `python -m tools.bench.error_rates`.
"""
ROUNDS_TO_TELL = {False: 90, True: 185}


def nearest_level(points: float, open_hands: bool) -> Level:
    rates = ERROR_RATES[open_hands]
    return min(rates, key=lambda level: abs(rates[level] - points))
