"""The counts by which `best` and `read` are judged. They do not change with the coach."""

from __future__ import annotations

from functools import lru_cache

from tutor.coach.counts.routes import RouteSearch
from tutor.coach.facts import Holding


@lru_cache(maxsize=4096)
def shortest_route(hand: int, table: int, live: int, goal: int) -> int | None:
    """A winning table that holds my melds and lacks the fewest cards, all live and meldable one by one."""
    return next(RouteSearch(Holding(hand, table), live, goal).nearest_first(), None)
