"""Seeded self-play, played once and shared by the coach's tests."""

from functools import cache

from tools.audit.claims import played
from tutor.coach.levels import Level

ROUNDS = 27


@cache
def decisions(level=Level.MASTER):
    """(round, open hands, ranking) for every move."""
    return [
        one for seed in range(ROUNDS if level is Level.MASTER else ROUNDS // 3) for one in played(seed, level)
    ]


def choices(level=Level.MASTER):
    return [one for one in decisions(level) if len(one[2].rows) > 1]
