"""The counts by which `best` and `count` are judged."""

from __future__ import annotations

from functools import lru_cache

from tutor.coach.arrays import np
from tutor.coach.counts.routes import RouteSearch, distance
from tutor.coach.facts import Holding
from tutor.coach.winning_layouts import winning_masks
from tutor.engine.cards import Cards, cards_in


@lru_cache(maxsize=4096)
def shortest_route(hand: int, table: int, live: int, goal: int) -> int | None:
    """A winning table that holds my melds and lacks the fewest cards, all live and meldable one by one."""
    return next(RouteSearch(Holding(hand, table), live, goal).nearest_first(), None)


def need_by_plan(hand: int, table: int, live: int, goal: int) -> int:
    """The count by eye, without the method's last check: that the missing cards can be melded one by one."""
    masks = winning_masks(goal)
    plans = masks[masks & (table | ~(hand | table | live)) == table]
    return int(np.bitwise_count(plans & live).min(initial=goal))


def helps_of(hand: int, table: int, live: int, goal: int) -> Cards:
    return cards_in(distance(Holding(hand, table), live, goal).steps)
