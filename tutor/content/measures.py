"""The fixed criteria of `best` and `read`. They are counts, and owe nothing to the coach's judgement."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tutor.engine.cards import WHOLE_PACK, Card, Cards, cards_in, mask_of
from tutor.engine.melds import splits
from tutor.engine.position import Opponent, Position
from tutor.engine.winning_tables import is_reachable, winning_tables

_EVERY_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30


@cache
def _winning(goal: int) -> NDArray[np.int64]:
    return np.array(winning_tables(goal), dtype=np.int64)


@lru_cache(maxsize=4096)
def shortest_route(hand: int, table: int, live: int, goal: int) -> int | None:
    """A winning table that holds my melds and lacks the fewest cards, all live and meldable one by one."""
    routes = _winning(goal)
    routes = routes[routes & (table | WHOLE_PACK & ~(hand | live)) == table]
    lacking = np.bitwise_count(routes & live)
    for count in range(goal + 1):
        for route in map(int, _might_grow(routes[lacking == count], hand | table, count)):
            if is_reachable(route, hand, table):
                return route
    return None


def _might_grow(routes: NDArray[np.int64], mine: int, steps: int) -> NDArray[np.int64]:
    """A quick sieve before the exact test: each card that comes needs two beside it, in rank or in order."""
    held = routes & mine
    for _ in range(steps):
        in_order = held << 1 & (held << 2 | held >> 1) | held >> 1 & held >> 2
        a, b, c, d = (held >> shift & 0x3FF for shift in range(0, 40, 10))
        paired = a & b | c & d | (a | b) & (c | d)
        held = held | routes & (in_order | paired * _EVERY_SUIT)
    sieved: NDArray[np.int64] = routes[held == routes]
    return sieved


def ways_to_meld(position: Position, opponent: Opponent, card: Card) -> list[Cards]:
    """The smallest groups of unseen cards with which an opponent could meld this card.

    A way uses at most two of their hand cards. The empty group means that they certainly can.
    """
    known, table = mask_of(opponent.holds), opponent.table_mask | card.bit
    hidden = position.rules.deal - (opponent.table_mask | known).bit_count()
    cards = cards_in((position.unseen_mask | known) & ~card.bit)
    helpers = (mask_of(group) for size in (0, 1, 2) for group in combinations(cards, size))
    ways = {
        group & ~known
        for group in helpers
        if (group & ~known).bit_count() <= hidden and splits(table | group)
    }
    smallest = (way for way in ways if not any(other != way and other & way == other for other in ways))
    return sorted(map(cards_in, smallest), key=lambda way: (len(way), way))
