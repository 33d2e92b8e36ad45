"""Weighs every route, a winning table that a holding can still grow into, all at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.coach.facts import Holding
from tutor.engine.cards import cards_in
from tutor.engine.melds import all_melds, is_set

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# The empty meld pads a layout to three melds, and card 40, which everyone owns, pads a meld to ten.
_MELDS = [*sorted(all_melds(10)), 0]
_MASKS = np.array(_MELDS)
_CARDS = np.array([[*cards_in(meld), *[40] * (10 - meld.bit_count())] for meld in _MELDS])
_PLACES = np.where(_CARDS < 40, 1 << np.arange(10), 0)
_PAD = 1 << 40


@cache
def _in_order(size: int, as_set: bool) -> list[float]:
    """For each part of a meld that I own: the share of arrival orders in which I can take all the rest."""
    whole = (1 << size) - 1
    threes = [part for part in range(whole + 1) if part.bit_count() == 3]
    threes = threes if as_set else [7 << start for start in range(size - 2)]
    shares = [0.0] * whole + [1.0]
    for owned in reversed(range(whole)):
        missing = [1 << place for place in range(size) if not owned >> place & 1]
        taken = [card for card in missing if any(three & ~owned == card for three in threes)]
        shares[owned] = sum(shares[owned | card] for card in taken) / len(missing)
    return shares


@cache
def _orders() -> Floats:
    table = np.zeros((len(_MELDS), 1 << 10))
    for row, meld in enumerate(_MELDS):
        shares = _in_order(meld.bit_count(), is_set(cards_in(meld)))
        table[row, : len(shares)] = shares
    return table


@cache
def _layouts(goal: int) -> tuple[Ints, Ints]:
    """Every layout of a winning table, sorted by its cards: the masks, and three rows of meld numbers."""
    sizes = np.bitwise_count(_MASKS).astype(np.int64)
    numbers = np.arange(len(_MELDS))
    later = (numbers[:, None] < numbers) | (_MASKS == 0)
    apart = later & (_MASKS[:, None] & _MASKS == 0)
    first, second = np.nonzero(apart & (sizes[:, None] + sizes <= goal))
    room = goal - sizes[first] - sizes[second]
    pair, third = np.nonzero(apart[first] & apart[second] & (room[:, None] == sizes))
    melds = np.stack([first[pair], second[pair], third])
    masks = _MASKS[melds].sum(axis=0)
    order = np.argsort(masks, kind="stable")
    return masks[order], np.ascontiguousarray(melds[:, order])


@cache
def winning_masks(goal: int) -> Ints:
    return np.unique(_layouts(goal)[0])


@lru_cache(maxsize=64)
def _layouts_with(table: int, goal: int) -> tuple[Ints, Ints]:
    masks, melds = _layouts(goal)
    if not table:
        return masks, melds
    rows = np.flatnonzero(masks & table == table)
    return masks[rows], melds[:, rows]


def build(goal: int) -> None:
    winning_masks(goal)
    _orders()


def _meld_weights(owns: Sequence[int], chances: Floats, unseeded: float) -> Floats:
    owned = (np.array(owns)[:, None] | _PAD) >> np.arange(41) & 1
    arrive = np.where(owned, 1.0, np.append(chances, 1.0))[:, _CARDS].prod(axis=2)
    part = (owned[:, _CARDS] * _PLACES).sum(axis=2)
    in_order = _orders()[np.arange(len(_MELDS)), part]
    weights: Floats = arrive * np.where((in_order == 0) & (part > 0), unseeded, in_order)
    return weights


@dataclass(frozen=True)
class Routes:
    """`weights[i, j]` is how likely holding i is to collect the table `masks[j]`; 0 if it cannot."""

    masks: Ints
    weights: Floats

    def promise(self) -> list[float]:
        return [float(total) for total in self.weights.sum(axis=1)]

    def edge(self, better: int, worse: int, cards: int, any_of: int) -> float:
        """How much of one holding's lead lies in routes with all of `cards` and one of `any_of`."""
        through = (self.masks & cards == cards) & (self.masks & any_of != 0)
        return float((self.weights[better] - self.weights[worse])[through].sum())


def weigh(
    holdings: Sequence[Holding], chances: Sequence[float] | Floats, goal: int, unseeded: float = 0.0
) -> Routes:
    """`chances` has each card's chance to arrive in time.

    One card in hand cannot wait for two, so such a meld weighs `unseeded`: nothing, except in the cambio.
    """
    arrive = np.array(chances)
    everything, always = 0, -1
    for holding in holdings:
        everything |= holding.own
        always &= holding.table
    masks, melds = _layouts_with(always, goal)
    possible = _meld_weights([everything], arrive, unseeded)[0] > 0
    rows = np.flatnonzero(possible[melds[0]] & possible[melds[1]] & possible[melds[2]])
    if not rows.size:
        return Routes(masks[rows], np.zeros((len(holdings), 0)))
    masks, melds = masks[rows], melds[:, rows]
    each = _meld_weights([holding.own for holding in holdings], arrive, unseeded)
    tables = np.array([holding.table for holding in holdings])[:, None]
    weights = each[:, melds[0]] * each[:, melds[1]] * each[:, melds[2]] * (masks & tables == tables)
    # A table that can be laid out in several ways counts once, by its best layout.
    starts = np.flatnonzero(np.diff(masks, prepend=0))
    return Routes(masks[starts], np.maximum.reduceat(weights, starts, axis=1))
