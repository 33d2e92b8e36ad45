"""Plain facts about cards and offers, which need no judgement."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of
from tutor.engine.melds import (
    SHORT_MELDS,
    Melds,
    all_melds,
    fits,
    rearranged,
    splits,
    table_mask,
    tables_within,
)
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Opponent, Position, Source

THREES = tuple(meld for meld in SHORT_MELDS if meld.bit_count() == 3)
# For each card, the pairs that make a meld of three with it.
PAIRS = tuple(tuple(meld ^ card.bit for meld in THREES if meld & card.bit) for card in PACK)
PARTNERS = tuple(table_mask(map(cards_in, pairs)) for pairs in PAIRS)


@dataclass(frozen=True)
class Holding:
    """A player's hand and table, as masks."""

    hand: int
    table: int

    @property
    def own(self) -> int:
        return self.hand | self.table

    def can_meld(self, card: Card) -> bool:
        if not any(pair & self.own == pair for pair in PAIRS[card]):
            return False
        needed = self.table | card.bit
        return any(table & needed == needed for table in tables_within(self.own | card.bit))


@lru_cache(maxsize=1 << 14)
def outs_of(own: int) -> int:
    """Every card that would complete these."""
    return mask_of(
        card for card in PACK if PARTNERS[card] & own and not card.bit & own and splits(own | card.bit)
    )


@lru_cache(maxsize=1 << 14)
def takers_of(hand: int, table: int) -> int:
    """Every card that could be melded next."""
    holding, with_hand_alone = Holding(hand, table), _thirds_of(hand) & ~table
    others = cards_in(_thirds_of(holding.own) & ~with_hand_alone) if table else ()
    return with_hand_alone | mask_of(card for card in others if holding.can_meld(card))


def _thirds_of(own: int) -> int:
    """The cards that make a meld of three with two of these."""
    thirds = 0
    for three in THREES:
        if (lacking := three & ~own).bit_count() == 1:
            thirds |= lacking
    return thirds


@lru_cache(maxsize=4096)
def fullest(holding: Holding) -> int:
    """The most cards that could lie in melds at once."""
    table = holding.table
    return max((one.bit_count() for one in tables_within(holding.own) if one & table == table), default=0)


@lru_cache(maxsize=4096)
def fitting(melds: Melds, longest_run: int) -> int:
    """The cards that fit these melds as they lie."""
    legal = all_melds(longest_run)
    return mask_of(
        card
        for meld in melds
        for card in cards_in((PARTNERS[meld[0]] | PARTNERS[meld[-1]]) & ~mask_of(meld))
        if mask_of(meld) | card.bit in legal
    )


def let_go(move: Move) -> Card | None:
    """The hand card that the move parts with."""
    if isinstance(move, Give):
        return move.card
    return move.discard if isinstance(move, Meld) else None


def holding_after(position: Position, move: Move) -> Holding:
    laid = table_mask(move.melds) if isinstance(move, Meld | Spread) else 0
    card = let_go(move)
    return Holding(position.hand_mask & ~laid & ~(card.bit if card else 0), position.table_mask | laid)


def melds_after(position: Position, move: Move) -> Melds:
    return rearranged(position.melds, move.melds) if isinstance(move, Meld | Spread) else position.melds


def offer(position: Position, move: Move) -> tuple[Card | None, tuple[int, ...]]:
    """The card that the move leaves in the middle, and the opponents who get its offer, in order."""
    if isinstance(move, Give):
        return None, ()
    card = move.discard if isinstance(move, Meld) else position.middle
    if card is None:
        return None, ()
    if target := forced_on(move):
        return card, (target,)
    everyone = isinstance(move, Meld) or position.source is Source.TURNED
    numbers = tuple(range(1, len(position.opponents) + 1 if everyone else position.by))
    if position.rules.must_take:
        for number in numbers:
            if must_take(position, number, card):
                return card, numbers[:number]
    return card, numbers


def must_take(position: Position, number: int, card: Card) -> bool:
    """Whether this opponent could not refuse the card, although nobody forces it."""
    rules = position.rules
    return rules.must_take and bool(fits(card, position.opponents[number - 1].melds, rules))


def binds_me(position: Position, spread: Move) -> bool:
    """Whether, after this spread, I could not refuse the middle card."""
    card, rules = position.middle, position.rules
    return bool(card and rules.must_take and fits(card, melds_after(position, spread), rules))


def is_last_count(position: Position) -> bool:
    """Whether the melded cards will be counted as soon as a card dies."""
    return position.rules.most_melded and not position.stock


def known(opponent: Opponent) -> Holding:
    return Holding(mask_of(opponent.holds), opponent.table_mask)


def hidden_count(position: Position, opponent: Opponent) -> int:
    return position.rules.deal - known(opponent).own.bit_count()


def might_meld(card: Card, holding: Holding, unseen: int, hidden: int) -> bool:
    """False only if no `hidden` unseen cards could let this holding meld the card."""
    if not hidden:
        return holding.can_meld(card)
    return any(
        not pair & ~(holding.own | unseen) and (pair & ~holding.own).bit_count() <= hidden
        for pair in PAIRS[card]
    )


def can_be_forced_back(position: Position, move: Move) -> bool:
    """Whether the card that the move leaves in the middle fits my own melds, and can be forced on me."""
    card, numbers = offer(position, move)
    if not (card and numbers and position.rules.forcing) or forced_on(move) or must_take(position, 1, card):
        return False
    return bool(fits(card, melds_after(position, move), position.rules))


def are_hands_open(position: Position) -> bool:
    return not any(hidden_count(position, opponent) for opponent in position.opponents)


def ways_to_meld(position: Position, opponent: Opponent, card: Card) -> list[Cards]:
    """The smallest groups of unseen cards with which an opponent could meld this card.

    A way uses at most two of their hand cards. The empty group means that they certainly can.
    """
    holding, hidden = known(opponent), hidden_count(position, opponent)
    free = (position.unseen_mask | holding.own) & ~card.bit
    groups = {
        table & ~holding.own & ~card.bit
        for table in _tables_with(holding.table | card.bit)
        if not table & ~(free | card.bit)
    }
    ways = {group for group in groups if group.bit_count() <= hidden}
    smallest = (way for way in ways if not any(other != way and other & way == other for other in ways))
    return sorted(map(cards_in, smallest), key=lambda way: (len(way), way))


@lru_cache(maxsize=1024)
def _tables_with(cards: int) -> tuple[int, ...]:
    """The tables of these cards and up to two more."""
    near = cards_in(reduce(or_, (PARTNERS[card] for card in cards_in(cards))) & ~cards)
    groups = (mask_of(group) for size in range(3) for group in combinations(near, size))
    return tuple(cards | group for group in groups if splits(cards | group))
