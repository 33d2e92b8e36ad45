"""Reads an opponent: what their table, passes, discards and cambio card say about each card of the pack."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb

import numpy as np

from tutor.coach.arrays import Floats, Ints, spread
from tutor.coach.facts import PAIRS, Holding, hidden_count, known
from tutor.coach.network import Network, sigmoid
from tutor.coach.winning_layouts import winning_masks
from tutor.engine.cards import PACK, WHOLE_PACK, cards_in, mask_of
from tutor.engine.melds import SHORT_MELDS, splits
from tutor.engine.position import Position, Source

THREES = tuple(meld for meld in SHORT_MELDS if meld.bit_count() == 3)
# How likely a hand stays for each card or pair in it that would have melded a declined card.
_AFTER_DECLINING = 0.15


@cache
def _grid() -> tuple[Floats, Floats, Floats]:
    """Every pair, the cards that complete each, and each card's surroundings in its suit and rank."""
    pairs = sorted({pair for pairs in PAIRS for pair in pairs})
    thirds = [mask_of(card for card in PACK if pair in PAIRS[card]) for pair in pairs]
    around = [
        1 << card + step if 0 <= card.place + step < 10 else 0 for step in range(-2, 3) for card in PACK
    ]
    around += [mask_of(PACK[card.place :: 10]) ^ card.bit for card in PACK]
    return spread(pairs), spread(thirds), spread(around).T.copy()


@lru_cache(maxsize=256)
def keys(holding: Holding) -> tuple[int, Floats]:
    """The cards that the holding can meld, and for each card the single cards that would let it."""
    own, sure, singles = holding.own, 0, np.zeros((40, 40))
    for three in THREES:
        if not three & own:
            continue
        lacking = cards_in(three & ~own)
        if len(lacking) == 1 and (splits(holding.table | three) or holding.can_meld(lacking[0])):
            sure |= lacking[0].bit
        elif len(lacking) == 2 and splits(holding.table | three):
            singles[lacking] = singles[lacking[::-1]] = 1
    return sure, singles


@lru_cache(maxsize=256)
def _completions(own: int, goal: int) -> Ints:
    """What each winning table that holds these cards has besides."""
    masks = winning_masks(goal)
    rests: Ints = masks[masks & own == own] ^ own
    return rests


@dataclass(frozen=True)
class Belief:
    """For each card of the pack, a chance."""

    held: Floats
    """That it is in the opponent's hand."""
    melds: Floats
    """That it is not, and they could meld it."""
    wins: Floats
    """That it is not, and they would go out with it."""
    comes: Floats
    """That I am offered it before the round ends."""


class Clues:
    """What one opponent has shown, as a row of numbers for each card."""

    def __init__(self, position: Position, number: int) -> None:
        self.position, self.opponent = position, position.opponents[number - 1]
        opponent, holding = self.opponent, known(self.opponent)
        self.hidden, self.shown = hidden_count(position, opponent), holding.own
        self.mine = position.hand_mask | (position.middle.bit if position.middle else 0)
        gave_me = position.received and number == len(position.opponents)
        sure, singles = keys(holding)
        planes = spread(
            [
                position.unseen_mask,
                holding.hand,
                sure,
                mask_of(opponent.passed),
                mask_of(opponent.discarded),
                holding.table,
                self.mine,
                position.received.bit if position.received and gave_me else 0,
                WHOLE_PACK,
                0,
            ]
        )
        self.unseen, self.holds, self.sure = unseen, _, _ = planes[:3]
        pairs, thirds, around = _grid()
        declined = (planes[3] + planes[4]) * (1 - self.sure)
        planes[-1] = doubtful = np.minimum(declined @ singles, 1) * unseen
        barred = np.minimum(thirds @ (planes[3] + planes[4]), 1)
        likely = unseen - doubtful
        open_pairs = (pairs @ likely == 2) * (1 - barred) * (self.hidden > 1)
        self.share = share = self.hidden / max(position.unseen_mask.bit_count(), 1)
        self.winning = self._winning(doubtful, (pairs.T * barred) @ pairs)
        counted = [
            singles @ likely * share,
            singles @ unseen * share,
            open_pairs @ thirds * share**2,
            open_pairs * (thirds @ unseen) @ pairs / 4,
            singles @ unseen / 2,
            np.log(self.winning + 1e-4) / 4 + 2,
            np.sqrt(self.winning),
        ]
        overall = self._overall(number, likely.sum())
        self.rows = np.empty((40, 6 * len(planes) + len(counted) + len(overall)))
        self.rows[:, : -len(overall)] = np.vstack([(planes @ around).reshape(-1, 40), *counted]).T
        self.rows[:, -len(overall) :] = overall

    def _overall(self, number: int, likely: float) -> list[float]:
        position, hidden = self.position, self.hidden
        return [
            *(hidden == count for count in range(4)),
            hidden / 5,
            self.share,
            min(hidden / max(likely, 1), 1),
            self.opponent.table_mask.bit_count() / 5,
            not self.opponent.melds,
            np.log1p(position.stock) / 2,
            position.stock / max(position.live_mask.bit_count(), 1),
            len(position.hand) / 5,
            np.log(self.winning.sum() + 1e-3) / 4,
            position.rules.deal - 9,
            position.rules.forcing,
            position.source is Source.CAMBIO,
            len(position.opponents) - 1,
            number - 1,
        ]

    @property
    def countable(self) -> bool:
        """With fewer cards shown, nearly every winning table is still possible."""
        return self.shown.bit_count() >= 3

    def _winning(self, doubtful: Floats, barred: Floats) -> Floats:
        """The share of possible hands that each card completes. Those at odds with a pass count less."""
        if not self.countable:
            return np.zeros(40)
        unseen = self.position.unseen_mask
        rests = _completions(self.shown, self.position.rules.goal)
        outside = rests & ~unseen
        fit = (outside & ~self.mine == 0) & (outside & outside - 1 == 0)
        cards, outside = spread(rests[fit]), outside[fit]
        last = np.where(outside[:, None] == 0, cards, spread(outside))
        np.fill_diagonal(barred, 0)
        clashes = cards @ barred
        total = (cards * (clashes / 2 + doubtful)).sum(axis=1, keepdims=True)
        hands = last * np.exp(np.log(_AFTER_DECLINING) * last * (total - clashes - doubtful))
        shares: Floats = hands.sum(axis=0) / max(comb(unseen.bit_count(), self.hidden), 1)
        return shares

    def belief(self, reader: Network) -> Belief:
        """The network's reading, overruled wherever the answer is certain."""
        held, melds, wins, comes = sigmoid(reader(self.rows)).T
        held = _scaled(held * self.unseen, self.hidden) + self.holds
        if not self.hidden:
            melds, wins = self.sure, self.winning
        elif self.countable:
            wins = wins * (self.winning > 0)
        melds = np.where(self.sure, 1 - held, np.minimum(melds, 1 - held))
        return Belief(held, melds, np.minimum(wins, melds), comes)


def _scaled(chances: Floats, total: int) -> Floats:
    """The chances with their odds scaled alike, so that they add up to the number of hidden cards."""
    possible = chances > 0
    if not total or total >= possible.sum():
        return np.where(possible, float(total > 0), 0.0)
    chances = np.minimum(chances, 1 - 1e-6)
    for _ in range(3):
        step = (total - chances.sum()) / (chances @ (1 - chances))
        raised = chances * np.exp(max(-2, min(2, step)))
        chances = raised / (raised + 1 - chances)
    return chances


def read(position: Position, reader: Network) -> list[Belief]:
    """A belief about each opponent."""
    return [Clues(position, number).belief(reader) for number in range(1, len(position.opponents) + 1)]
