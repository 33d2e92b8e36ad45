"""The search for routes: the winning tables that a holding can really reach, one card at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.coach.arrays import Floats, Ints, spread
from tutor.coach.facts import Holding
from tutor.coach.winning_layouts import winning_masks
from tutor.engine.cards import mask_of
from tutor.engine.melds import tables_within
from tutor.engine.winning_tables import is_reachable

MOST_TRIED = 800
_EVERY_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30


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

    def shortest(self, most_tried: int | None = MOST_TRIED) -> list[int] | None:
        """Every route that lacks the fewest cards, and at least one. None if there are too many to try."""
        started = self._lacking[self._candidates & mask_of(self.holding.takers(self.live)) != 0]
        for count in _counts(started):
            if most_tried and (started <= count).sum() > most_tried:
                return None
            if found := list(self._routes(count)):
                return found
        return []

    def first_steps(self) -> int:
        """The live cards that could be melded next on a shortest route."""
        hand, table, cards = self.holding.hand, self.holding.table, 0
        for route in self.shortest(most_tried=None) or ():
            for step in tables_within(route):
                card = step & self.live
                first = step & table == table and card.bit_count() == 1 and not card & cards
                if first and is_reachable(route, hand, step):
                    cards |= card
        return cards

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
