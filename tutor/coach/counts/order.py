"""The counts in order. Each only breaks the ties of those before it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cmp_to_key
from typing import Any

from tutor.coach.counts.count import Count, Row
from tutor.coach.counts.danger import DANGER
from tutor.coach.counts.forcing import FORCING
from tutor.coach.counts.helps import HELPS
from tutor.coach.counts.melded import HOLDING_BACK, MOST_MELDED
from tutor.coach.counts.need import NEED
from tutor.coach.counts.race import RACE
from tutor.coach.counts.safety import SAFETY
from tutor.coach.counts.teams import TEAMS
from tutor.coach.facts import are_hands_open, is_last_count
from tutor.coach.levels import Level
from tutor.engine.position import Position

COUNTS = (DANGER, NEED, RACE, HELPS, HOLDING_BACK, FORCING, TEAMS, SAFETY)
WEAK_COUNTS = {Level.BEGINNER: (MOST_MELDED, TEAMS), Level.CASUAL: (NEED, MOST_MELDED, TEAMS)}


def counts_for(position: Position, level: Level) -> tuple[Count, ...]:
    if level in WEAK_COUNTS:
        return WEAK_COUNTS[level]
    counts = [MOST_MELDED if one is HOLDING_BACK and position.rules.most_melded else one for one in COUNTS]
    if are_hands_open(position):
        # Safety is then no guess, and is worth more.
        counts.remove(SAFETY)
        counts.insert(counts.index(HELPS) + 1, SAFETY)
    if is_last_count(position):
        counts.remove(MOST_MELDED)
        counts.insert(counts.index(NEED), MOST_MELDED)
    return tuple(counts)


def first_difference(counts: Sequence[Count], one: Row, other: Row) -> Count | None:
    return next((count for count in counts if one.cost(count) != other.cost(count)), None)


def by_counts(counts: Sequence[Count]) -> Callable[[Row], Any]:
    """A key to sort by, which makes no count that an earlier one has made needless."""

    def compare(one: Row, other: Row) -> int:
        count = first_difference(counts, one, other)
        return 0 if count is None else -1 if one.cost(count) < other.cost(count) else 1

    return cmp_to_key(compare)
