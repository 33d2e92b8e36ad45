"""How well a computer player plays."""

from enum import StrEnum


class Level(StrEnum):
    """Weakest first."""

    CLUB = "club"


STRONGEST: Level = list(Level)[-1]
