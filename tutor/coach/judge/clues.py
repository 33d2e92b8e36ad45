"""The reader's features: what one opponent has shown, as named numbers for each card of the pack.

A clue is one entry in one of the three groups below. After any change, `tools/train/fit.py` must rebuild the
weights.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.arrays import Floats, Ints, np, spread
from tutor.coach.facts import PAIRS, THREES, Holding, hidden_count, known
from tutor.coach.winning_layouts import winning_masks
from tutor.engine.cards import PACK, WHOLE_PACK, Card, cards_in, mask_of
from tutor.engine.melds import splits
from tutor.engine.position import Position, Source

if TYPE_CHECKING:
    from numpy.typing import NDArray

# How likely a hand stays for each card or pair in it that would have melded a declined card.
_AFTER_DECLINING = 0.15


@cache
def _bits() -> Ints:
    return np.array([card.bit for card in PACK])


# Every pair that one card can make into a meld, and the cards that would.
_PAIR_MASKS = sorted({pair for pairs in PAIRS for pair in pairs})


@cache
def _pairs() -> Floats:
    return spread(_PAIR_MASKS)


@cache
def _thirds() -> Floats:
    return spread([sum(three ^ pair for three in THREES if three & pair == pair) for pair in _PAIR_MASKS])


class MeldKeys(NamedTuple):
    sure: int
    """The cards that a holding can meld."""
    singles: NDArray[np.int8]
    """For each card, the single cards that would let the holding meld it."""


@lru_cache(maxsize=256)
def keys(holding: Holding) -> MeldKeys:
    own, sure, singles = holding.own, 0, np.zeros((40, 40), np.int8)
    for three in THREES:
        if not three & own:
            continue
        lacking = cards_in(three & ~own)
        if len(lacking) == 1 and (splits(holding.table | three) or holding.can_meld(lacking[0])):
            sure |= lacking[0].bit
        elif len(lacking) == 2 and splits(holding.table | three):
            singles[lacking] = singles[lacking[::-1]] = 1
    return MeldKeys(sure, singles)


@lru_cache(maxsize=256)
def _completions(own: int, goal: int) -> Ints:
    """What each winning table that holds these cards has besides."""
    masks = winning_masks(goal)
    rests: Ints = masks[masks & own == own] ^ own
    return rests


class Clues:
    """`rows` has the clues about each card, for the opponent with this number."""

    def __init__(self, position: Position, number: int) -> None:
        self.position, self.number, self.opponent = position, number, position.opponents[number - 1]
        self.known, self.keys = known(self.opponent), keys(known(self.opponent))
        self.hidden = hidden_count(position, self.opponent)
        self.share = self.hidden / max(position.unseen_mask.bit_count(), 1)
        self.mine = position.hand_mask | (position.middle.bit if position.middle else 0)
        self.gave_me = position.received if number == len(position.opponents) else None
        declined_mask = mask_of((*self.opponent.passed, *self.opponent.discarded))
        self.unseen, self.holds, self.sure, declined = spread(
            [position.unseen_mask, self.known.hand, self.keys.sure, declined_mask]
        )
        # A card or a pair that would have melded a declined card is seldom in that hand.
        self.doubtful = np.minimum((declined * (1 - self.sure)) @ self.keys.singles, 1) * self.unseen
        barred = np.minimum(_thirds() @ declined, 1)
        self.likely = self.unseen - self.doubtful
        self.likely_pairs = (_pairs() @ self.likely == 2) * (1 - barred) * (self.hidden > 1)
        self.winning = self._winning((_pairs().T * barred) @ _pairs())
        self.rows = self._rows()

    @property
    def countable(self) -> bool:
        """With fewer cards shown, nearly every winning table is still possible."""
        return self.known.own.bit_count() >= 3

    def _winning(self, barred: Floats) -> Floats:
        """The share of possible hands that each card completes. Those at odds with a pass count less."""
        if not self.countable:
            return np.zeros(40)
        unseen, doubtful = self.position.unseen_mask, self.doubtful
        rests = _completions(self.known.own, self.position.rules.goal)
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

    def _rows(self) -> Floats:
        nearby = (spread([cards(self) for cards in _CARD_SETS.values()]) @ _around()).reshape(-1, len(PACK))
        by_card = np.vstack([nearby, *(clue(self) for clue in _CARD.values())]).T
        rows = np.empty((len(PACK), len(CLUES)))
        rows[:, : -len(_OVERALL)] = by_card
        rows[:, -len(_OVERALL) :] = [clue(self) for clue in _OVERALL.values()]
        return rows


def _in_suit(card: Card, step: int) -> int:
    return 1 << card + step if 0 <= card.place + step < 10 else 0


_PLACES: dict[str, Callable[[Card], int]] = {
    "two_below": lambda card: _in_suit(card, -2),
    "one_below": lambda card: _in_suit(card, -1),
    "itself": lambda card: card.bit,
    "one_above": lambda card: _in_suit(card, 1),
    "two_above": lambda card: _in_suit(card, 2),
    "same_rank": lambda card: mask_of(PACK[card.place :: 10]) ^ card.bit,
}


@cache
def _around() -> Floats:
    return spread([place(card) for place in _PLACES.values() for card in PACK]).T.copy()


# Each of these sets gives a clue for each of the places around a card: how many of its cards lie there.
_CARD_SETS: dict[str, Callable[[Clues], int]] = {
    "unseen": lambda clues: clues.position.unseen_mask,
    "known_in_hand": lambda clues: clues.known.hand,
    "surely_melds": lambda clues: clues.keys.sure,
    "passed": lambda clues: mask_of(clues.opponent.passed),
    "discarded": lambda clues: mask_of(clues.opponent.discarded),
    "their_table": lambda clues: clues.known.table,
    "mine": lambda clues: clues.mine,
    "gave_me": lambda clues: clues.gave_me.bit if clues.gave_me else 0,
    "in_the_pack": lambda clues: WHOLE_PACK,
    "doubtful": lambda clues: int(clues.doubtful @ _bits()),
}

_CARD: dict[str, Callable[[Clues], Floats]] = {
    "melds_with_a_likely_card": lambda clues: clues.keys.singles @ clues.likely * clues.share,
    "melds_with_an_unseen_card": lambda clues: clues.keys.singles @ clues.unseen * clues.share,
    "melds_with_a_likely_pair": lambda clues: clues.likely_pairs @ _thirds() * clues.share**2,
    "worth_keeping_in_a_pair": lambda clues: clues.likely_pairs * (_thirds() @ clues.unseen) @ _pairs() / 4,
    "worth_keeping_alone": lambda clues: clues.keys.singles @ clues.unseen / 2,
    "log_hands_completed": lambda clues: np.log(clues.winning + 1e-4) / 4 + 2,
    "root_hands_completed": lambda clues: np.sqrt(clues.winning),
}

# These are the same for every card.
_OVERALL: dict[str, Callable[[Clues], float]] = {
    "hides_0": lambda clues: clues.hidden == 0,
    "hides_1": lambda clues: clues.hidden == 1,
    "hides_2": lambda clues: clues.hidden == 2,
    "hides_3": lambda clues: clues.hidden == 3,
    "hidden_cards": lambda clues: clues.hidden / 5,
    "share_of_unseen": lambda clues: clues.share,
    "share_of_likely": lambda clues: min(clues.hidden / max(clues.likely.sum(), 1), 1),
    "melded_cards": lambda clues: clues.known.table.bit_count() / 5,
    "no_melds": lambda clues: not clues.opponent.melds,
    "log_stock": lambda clues: np.log1p(clues.position.stock) / 2,
    "stock_share_of_live": lambda clues: clues.position.stock / max(clues.position.live_mask.bit_count(), 1),
    "my_hand_size": lambda clues: len(clues.position.hand) / 5,
    "log_outs": lambda clues: np.log(clues.winning.sum() + 1e-3) / 4,
    "deal": lambda clues: clues.position.rules.deal - 9,
    "forcing": lambda clues: clues.position.rules.forcing,
    "in_cambio": lambda clues: clues.position.source is Source.CAMBIO,
    "three_players": lambda clues: len(clues.position.opponents) - 1,
    "second_opponent": lambda clues: clues.number - 1,
}

CLUES = (
    *(f"{cards}.{place}" for cards in _CARD_SETS for place in _PLACES),
    *(f"card.{name}" for name in _CARD),
    *(f"overall.{name}" for name in _OVERALL),
)
"""The name of each column of `Clues.rows`."""
