"""Guesses which melds a learner meant by cards that make no legal move, for the refusal to name."""

from __future__ import annotations

from itertools import combinations

from tutor.engine.cards import cards_in, mask_of
from tutor.engine.layouts import most_melds, ways_to_lay
from tutor.engine.melds import Melds, all_melds, is_set, rearranged, splits, table_mask
from tutor.engine.position import Position


def intended_melds(position: Position, picked: int) -> Melds:
    """The melds that were probably meant by picks that are no legal take; none if there is no guess."""
    assert position.middle is not None
    middle, rules = position.middle, position.rules
    if picked and splits(picked) and not picked & position.table_mask:
        return ways_to_lay((), picked, rules)[0]
    good = most_melds(picked & position.hand_mask, rules)
    group = picked & ~table_mask(good) | middle.bit
    if not picked & position.table_mask:
        table = [card.bit for card in cards_in(position.table_mask)]
        loans = (sum(loan) for size in (1, 2) for loan in combinations(table, size))
        if picked and (
            loan := next((one for one in loans if group | one in all_melds(rules.longest_run)), 0)
        ):
            return (*good, cards_in(group | loan))
        one_suit = all(card.suit == middle.suit for card in cards_in(group))
        runs = [meld for meld in position.melds if not is_set(meld) and meld[0].suit == middle.suit]
        if runs and one_suit and group.bit_count() < 3 and (picked or not position.take_masks):
            group |= mask_of(min(runs, key=lambda run: abs(run[1] - middle)))
    return (*good, cards_in(group)) if group != middle.bit or good else ()


def means_to_spread(position: Position, picked: int) -> bool:
    """Whether picks that are no take are melds of their own, and no attempt to use the middle card."""
    middle, own = position.middle, picked & position.hand_mask
    if middle is None or not own or picked & middle.bit or not splits(position.table_mask | picked):
        return False
    return splits(own) or all(card.rank != middle.rank and card.suit != middle.suit for card in cards_in(own))


def intended_spread(position: Position, picked: int) -> Melds:
    """The melds that were probably meant by picks that are no legal spread."""
    good = most_melds(picked & position.hand_mask, position.rules)
    rest = picked & ~table_mask(good)
    if len({card.suit for card in cards_in(picked)}) == 1 or not rest:
        return (cards_in(picked),)
    return (*good, cards_in(rest))


def moves_what_was_picked(melds: Melds, way: Melds, picked: int) -> bool:
    """Whether the picks name the table cards that this layout moves, and none that it leaves alone.

    Of an old meld, one part of two cards or more may be joined by others without being picked.
    """
    if picked & table_mask(melds) & ~table_mask(way):
        return False
    after = list(map(mask_of, rearranged(melds, way)))
    for old in map(mask_of, melds):
        unpicked = [old & new for new in after if new & ~old and old & new & ~picked]
        if len(unpicked) > 1 or any(part.bit_count() == 1 for part in unpicked):
            return False
    return True
