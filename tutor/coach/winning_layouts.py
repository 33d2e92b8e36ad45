"""Every winning table and its layouts, as arrays. Routes are searched for and weighed among these."""

from __future__ import annotations

from functools import cache, lru_cache

from tutor.coach.arrays import Ints, np
from tutor.engine.melds import all_melds

MELDS = [*sorted(all_melds(10)), 0]
"""A meld's number is its place here. The empty meld pads a layout to three melds."""


@cache
def _meld_masks() -> Ints:
    return np.array(MELDS)


@cache
def _layouts(goal: int) -> tuple[Ints, Ints]:
    sizes = np.bitwise_count(_meld_masks()).astype(np.int64)
    numbers = np.arange(len(MELDS))
    later = (numbers[:, None] < numbers) | (_meld_masks() == 0)
    apart = later & (_meld_masks()[:, None] & _meld_masks() == 0)
    first, second = np.nonzero(apart & (sizes[:, None] + sizes <= goal))
    room = goal - sizes[first] - sizes[second]
    pair, third = np.nonzero(apart[first] & apart[second] & (room[:, None] == sizes))
    melds = np.stack([first[pair], second[pair], third])
    masks = _meld_masks()[melds].sum(axis=0)
    order = np.argsort(masks, kind="stable")
    return masks[order], np.ascontiguousarray(melds[:, order])


@lru_cache(maxsize=64)
def layouts_with(cards: int, goal: int) -> tuple[Ints, Ints]:
    """Every layout of a winning table with these cards: the sorted masks, and three rows of meld numbers."""
    masks, melds = _layouts(goal)
    if not cards:
        return masks, melds
    rows = np.flatnonzero(masks & cards == cards)
    return masks[rows], melds[:, rows]


@cache
def winning_masks(goal: int) -> Ints:
    """Every winning table once, sorted."""
    return np.unique(_layouts(goal)[0])
