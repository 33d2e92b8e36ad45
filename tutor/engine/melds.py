"""Sets, runs, and the ways in which cards split into them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from tutor.engine.arguments import require, tuple_of
from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of, repeated
from tutor.engine.faults import Fault, Rule
from tutor.engine.rules import Rules

Melds = tuple[Cards, ...]


@cache
def all_melds(longest_run: int) -> frozenset[int]:
    """Every single meld, as a mask."""
    sets = (
        mask_of(cards) for place in range(10) for n in (3, 4) for cards in combinations(PACK[place::10], n)
    )
    runs = (
        ((1 << n) - 1) << (suit + start)
        for suit in range(0, 40, 10)
        for n in range(3, longest_run + 1)
        for start in range(11 - n)
    )
    return frozenset((*sets, *runs))


# A longer run splits into these, so they build every table under any `longest_run`.
SHORT_MELDS = tuple(sorted(all_melds(5)))


@cache
def _melds_from(longest_run: int) -> dict[int, list[int]]:
    """The melds that start at each card's bit."""
    melds = sorted(all_melds(longest_run), reverse=True)
    return {card.bit: [meld for meld in melds if meld & -meld == card.bit] for card in PACK}


def is_set(meld: Sequence[Card]) -> bool:
    return len({card.rank for card in meld}) == 1


def meld_faults(cards: Sequence[Card], rules: Rules) -> Iterator[Fault]:
    """Every rule that these cards break as one meld, in order."""
    if twice := repeated(cards):
        yield Fault(Rule.CARD_TWICE, twice)
    meld = cards_in(mask_of(cards))
    if len(meld) < 3:
        yield Fault(Rule.TOO_FEW, meld)
    if not meld or is_set(meld):
        return
    if meld[0].suit != meld[-1].suit:
        yield Fault(Rule.MIXED, meld)
        return
    places = {card.place for card in meld}
    if max(places) - min(places) >= len(meld):
        # With the ace placed after the rey, a run has no gap if only one of its cards lacks a successor.
        wraps = sum((place + 1) % 10 not in places for place in places) == 1
        yield Fault(Rule.ACE_LOW if wraps and len(meld) <= rules.longest_run else Rule.GAP, meld)
    if len(meld) > rules.longest_run:
        yield Fault(Rule.TOO_LONG, meld)


def meld_fault(cards: Sequence[Card], rules: Rules) -> Fault | None:
    """Why the cards are not a meld, or None if they are one."""
    require("rules", rules, Rules)
    return next(meld_faults(tuple_of("cards", cards, Card), rules), None)


def fits(card: Card, melds: Melds, rules: Rules) -> Cards | None:
    """The first of the melds that this card can join with nothing else moved."""
    legal = all_melds(rules.longest_run)
    return next((meld for meld in melds if card not in meld and mask_of(meld) | card.bit in legal), None)


def table_mask(melds: Iterable[Cards]) -> int:
    mask = 0
    for meld in melds:
        for card in meld:
            mask |= 1 << card
    return mask


def tidy(melds: Iterable[Iterable[Card]]) -> Melds:
    return tuple(tuple(sorted(meld)) for meld in melds)


@lru_cache(maxsize=1 << 16)
def splits(mask: int) -> bool:
    """Whether the cards split wholly into melds; true of no cards at all."""
    return not mask or any(
        meld & mask == meld and splits(mask ^ meld) for meld in _melds_from(5)[mask & -mask]
    )


@lru_cache(maxsize=1 << 13)
def tables_within(mask: int, most: int = 11) -> frozenset[int]:
    """Every subset of up to `most` of these cards that splits wholly into melds."""
    melds = [meld for meld in SHORT_MELDS if meld & mask == meld]
    tables = newest = {meld for meld in melds if meld.bit_count() <= most}
    while newest:
        newest = {
            table | meld
            for table in newest
            if (room := most - table.bit_count()) >= 3
            for meld in melds
            if meld > table and not meld & table and meld.bit_count() <= room
        }
        tables = tables | newest
    return frozenset(tables)


def layouts(mask: int, rules: Rules) -> Iterator[tuple[int, ...]]:
    """Every way to lay these cards out as melds."""
    if not mask:
        yield ()
        return
    for meld in _melds_from(rules.longest_run)[mask & -mask]:
        if meld & mask == meld:
            yield from ((meld, *rest) for rest in layouts(mask ^ meld, rules))


def remains(meld: Cards, taken: int) -> list[Cards]:
    """What is left of a meld without the taken cards. A run falls into its unbroken parts."""
    left = tuple(card for card in meld if not card.bit & taken)
    if not left or is_set(meld):
        return [left] if left else []
    parts = [[left[0]]]
    for card in left[1:]:
        if card == parts[-1][-1] + 1:
            parts[-1].append(card)
        else:
            parts.append([card])
    return [tuple(part) for part in parts]


def rearranged(melds: Melds, named: Melds) -> Melds:
    """The melds once the named ones are laid. A meld that grows keeps its place."""
    taken = table_mask(named)
    waiting = list(tidy(named))
    after: list[Cards] = []
    for meld in melds:
        left = remains(meld, taken)
        grown = next((new for new in waiting if not left and meld[0] in new), None)
        if grown:
            waiting.remove(grown)
        after += [grown] if grown else left
    return (*after, *waiting)
