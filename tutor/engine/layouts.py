"""Turns "these cards should end up on my table" into the melds that a move names."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.melds import Melds, all_melds, layouts, rearranged, remains, table_mask, tables_within
from tutor.engine.rules import Rules


def ways_to_lay(melds: Melds, take: int, rules: Rules) -> list[Melds]:
    """The melds to name for each layout of `take`, the one that disturbs the table least first.

    A run is never shown in pieces that could be one meld.
    """
    return list(_ways_to_lay(melds, take, rules))


@lru_cache(maxsize=1 << 12)
def _ways_to_lay(melds: Melds, take: int, rules: Rules) -> list[Melds]:
    legal = all_melds(rules.longest_run)
    old = [mask_of(meld) for meld in melds]
    whole = [way for way in layouts(take, rules) if not any(a | b in legal for a, b in combinations(way, 2))]
    whole.sort(key=lambda way: (_broken_up(old, way), len(way)))
    return [_melds_to_name(melds, way) for way in whole]


def _melds_to_name(melds: Melds, layout: tuple[int, ...]) -> Melds:
    """The melds of a layout that do not simply stay where they are."""
    laid = [cards_in(meld) for meld in layout]
    changed = [meld for meld in laid if not any(set(meld) <= set(old) for old in melds)]
    staying = {part for old in melds for part in remains(old, table_mask(changed))}
    return tuple(meld for meld in laid if meld not in staying)


def most_melds(mask: int, rules: Rules) -> Melds:
    """Melds that hold as many of these cards as possible."""
    table = max(sorted(tables_within(mask)), key=int.bit_count, default=0)
    return ways_to_lay((), table, rules)[0]


def borrowed(melds: Melds, named: Melds) -> Cards:
    """The table cards that the named melds move out of their old meld into another."""
    moved = 0
    after = list(map(mask_of, rearranged(melds, named)))
    for old in map(mask_of, melds):
        # The largest part of an old meld has not moved, nor has a part that is a meld by itself.
        largest = max((old & new for new in after), key=int.bit_count)
        for new in after:
            if old & new != new and (old & new != largest or largest.bit_count() == 1):
                moved |= old & new
    return cards_in(moved)


def _broken_up(old: list[int], layout: tuple[int, ...]) -> int:
    return sum(not any(meld & new == meld for new in layout) for meld in old)
