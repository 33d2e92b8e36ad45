"""The search for routes: the winning tables that a holding can really reach, one card at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.arrays import Floats, Ints, np, spread
from tutor.coach.facts import Holding, takers_of
from tutor.coach.winning_layouts import winning_masks
from tutor.engine.melds import tables_within
from tutor.engine.winning_tables import is_reachable

if TYPE_CHECKING:
    from numpy.typing import NDArray

_EVERY_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30


class Distance(NamedTuple):
    need: int | None
    """The fewest middle cards with which a holding can go out; None if it cannot."""
    steps: int
    """The cards that it could meld next, and then need one fewer."""


@lru_cache(maxsize=4096)
def distance(holding: Holding, live: int, goal: int) -> Distance:
    """Exact: each card must be live, and be melded as it comes."""
    if holding.table.bit_count() == goal:
        return Distance(0, 0)
    takers, masks = takers_of(holding.hand, holding.table) & live, winning_masks(goal)
    routes = masks[masks & (holding.table | ~(holding.own | live)) == holding.table]
    routes = routes[routes & takers != 0]
    lacking = np.bitwise_count(routes & live)
    for need in _counts(lacking):
        steps = 0
        for route in _might_grow(routes[lacking == need], holding.own, need).tolist():
            if route & takers & ~steps:
                steps |= _first_steps(route, holding)
        if steps:
            return Distance(need, steps)
    return Distance(None, 0)


def _first_steps(route: int, holding: Holding) -> int:
    """The missing cards that can come first, in some order in which each can be melded."""
    missing = route & ~holding.own
    by_count: list[list[int]] = [[] for _ in range(missing.bit_count() + 1)]
    for table in tables_within(route):
        if table & holding.table == holding.table:
            by_count[(table & missing).bit_count()].append(table)
    tables = [route]
    for earlier in reversed(by_count[1:-1]):
        tables = [one for one in earlier if any(one & later == one for later in tables)]
    return reduce(or_, tables, 0) & missing


class RouteSearch:
    """Finds the routes that hold my melds and lack only `live` cards.

    Given the `middle` card's bit and the tables that meld it, `takes`, a route may start with one of those.
    """

    def __init__(
        self, holding: Holding, live: int, goal: int, middle: int = 0, takes: Sequence[int] = ()
    ) -> None:
        self.holding, self.live, self.middle, self.takes = holding, live, middle if takes else 0, takes
        masks, gone = winning_masks(goal), ~(holding.own | live | self.middle)
        self._candidates = masks[masks & (holding.table | gone) == holding.table]
        self._lacking = np.bitwise_count(self._candidates & live)

    def nearest_first(self, comes: Floats | None = None) -> Iterator[int]:
        """Every route, by how few cards it lacks; then the likeliest, given each card's chance to come."""
        for count in _counts(self._lacking):
            yield from self._routes(count, comes)

    def _routes(self, count: int, comes: Floats | None = None) -> Iterator[int]:
        """The routes that lack this many live cards."""
        masks = _might_grow(self._candidates[self._lacking == count], self.holding.own | self.middle, count)
        if comes is not None:
            likelihood = spread(masks & self.live) @ np.log(comes + 1e-9)
            masks = masks[np.argsort(-likelihood.round(9), kind="stable")]
        return filter(self._is_reachable, masks.tolist())

    def _is_reachable(self, route: int) -> bool:
        starts = self.takes if route & self.middle else (self.holding.table,)
        return any(is_reachable(route, self.holding.hand, one) for one in starts if one & route == one)


def _counts(lacking: NDArray[np.uint8]) -> list[int]:
    """The counts that occur, lowest first."""
    counts: list[int] = np.flatnonzero(np.bincount(lacking)).tolist()
    return counts


def _might_grow(routes: Ints, mine: int, steps: int) -> Ints:
    """A quick sieve before the exact test: each card that comes needs two beside it, in rank or in order."""
    held = routes & mine
    for _ in range(steps):
        in_order = held << 1 & (held << 2 | held >> 1) | held >> 1 & held >> 2
        a, b, c, d = (held >> shift & 0x3FF for shift in range(0, 40, 10))
        paired = a & b | c & d | (a | b) & (c | d)
        held = held | routes & (in_order | paired * _EVERY_SUIT)
    sieved: Ints = routes[held == routes]
    return sieved
