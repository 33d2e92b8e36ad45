"""Weighs every winning table at once, by an estimate of how likely a holding is to grow into it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tutor.coach.arrays import Floats, Ints, np, spread
from tutor.coach.facts import Holding
from tutor.coach.winning_layouts import MELDS, layouts_with, winning_masks
from tutor.engine.cards import cards_in
from tutor.engine.melds import is_set


@cache
def _members() -> Floats:
    """For each card and meld, whether the meld holds the card."""
    return spread(MELDS).T.copy()


@cache
def _places() -> Floats:
    """The same, as a bit for the card's place in the meld."""
    places: Floats = _members() * 2 ** (_members().cumsum(axis=0) - 1)
    return places


@cache
def _row_starts() -> Ints:
    return np.arange(len(MELDS)) << 10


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
    owned = spread(owns)
    # A product over each meld's missing cards, as a sum of logarithms. No chance at all must stay none.
    logs = np.log(chances, out=np.full(len(chances), -1e3), where=chances > 0)
    arrive = np.exp(((1 - owned) * logs) @ _members())
    part = (owned @ _places()).astype(np.intp)
    in_order = _orders().take(_row_starts() + part)
    weights: Floats = arrive * (
        np.where((in_order == 0) & (part > 0), unseeded, in_order) if unseeded else in_order
    )
    return weights


@dataclass(frozen=True)
class Routes:
    """`weights[i, j]` is how likely holding i is to collect the table `masks[j]`; 0 if it cannot."""

    masks: Ints
    weights: Floats


def weigh(
    holdings: Sequence[Holding], chances: Sequence[float] | Floats, goal: int, unseeded: float = 0.0
) -> Routes:
    """`chances` has each card's chance to arrive in time.

    One card in hand cannot wait for two, so such a meld weighs `unseeded`: nothing, except in the cambio.
    """
    arrive = np.asarray(chances, dtype=np.float64)
    everything, always = 0, -1
    for holding in holdings:
        everything |= holding.own
        always &= holding.table
    masks, melds = layouts_with(always, goal)
    possible = _meld_weights([everything], arrive, unseeded)[0] > 0
    rows = np.flatnonzero(possible[melds[0]])
    rows = rows[possible[melds[1, rows]] & possible[melds[2, rows]]]
    if not rows.size:
        return Routes(masks[rows], np.zeros((len(holdings), 0)))
    masks, melds = masks[rows], melds[:, rows]
    each = _meld_weights([holding.own for holding in holdings], arrive, unseeded)
    tables = np.array([holding.table for holding in holdings])[:, None]
    weights = each[:, melds[0]] * each[:, melds[1]] * each[:, melds[2]] * (masks & tables == tables)
    # A table that can be laid out in several ways counts once, by its best layout.
    starts = np.flatnonzero(np.concatenate(([True], masks[1:] != masks[:-1])))
    return Routes(masks[starts], np.maximum.reduceat(weights, starts, axis=1))
