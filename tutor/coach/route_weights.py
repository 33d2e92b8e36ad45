"""Weighs every winning table at once, by an estimate of how likely a holding is to grow into it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from tutor.coach.arrays import Floats, Ints
from tutor.coach.facts import Holding
from tutor.coach.winning_layouts import MELDS, layouts_with, winning_masks
from tutor.engine.cards import cards_in
from tutor.engine.melds import is_set

# Card 40, which everyone owns, pads a meld to ten.
_CARDS = np.array([[*cards_in(meld), *[40] * (10 - meld.bit_count())] for meld in MELDS])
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
    orders = np.zeros((len(MELDS), 1 << 10))
    for row, meld in enumerate(MELDS):
        shares = _in_order(meld.bit_count(), is_set(cards_in(meld)))
        orders[row, : len(shares)] = shares
    return orders


def build(goal: int) -> None:
    winning_masks(goal)
    _orders()


def _meld_weights(owns: Sequence[int], chances: Floats, unseeded: float) -> Floats:
    owned = (np.array(owns)[:, None] | _PAD) >> np.arange(41) & 1
    arrive = np.where(owned, 1.0, np.append(chances, 1.0))[:, _CARDS].prod(axis=2)
    part = (owned[:, _CARDS] * _PLACES).sum(axis=2)
    in_order = _orders()[np.arange(len(MELDS)), part]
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
    masks, melds = layouts_with(always, goal)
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
