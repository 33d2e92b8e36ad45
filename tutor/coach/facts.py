"""Plain facts about cards and offers, which need no judgement."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from tutor.engine import layouts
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

    def outs(self, live: int) -> Cards:
        return tuple(card for card in cards_in(live) if splits(self.own | card.bit))

    def takers(self, live: int) -> Cards:
        """The live cards that could be melded next."""
        return tuple(card for card in cards_in(live) if self.can_meld(card))

    def outs_after(self, card: Card, live: int) -> int:
        """The most outs that melding this card and discarding can leave."""
        own, needed, spare = self.own | card.bit, self.table | card.bit, 0
        for table in tables_within(own):
            spare |= own & ~table if table & needed == needed else 0
        return max((len(Holding(own ^ one.bit, 0).outs(live & ~own)) for one in cards_in(spare)), default=0)

    def needs(self, cards: int, live: int) -> Cards:
        """The live cards that, each alone, would bring these hand cards to the table."""
        return tuple(
            card
            for card in cards_in(live & PARTNERS[cards_in(cards)[0]])
            if splits(self.table | cards | card.bit)
        )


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


def how_laid(melds: Melds, move: Meld, middle: Card) -> tuple[Cards, Cards]:
    """The table cards borrowed for the middle card's meld, and the old meld that it extends."""
    new = next(meld for meld in move.melds if middle in meld)
    joins = next((old for old in melds if set(old) <= set(new)), ())
    return layouts.borrowed(melds, (new,)), joins


def runs_through(card: Card) -> int:
    """How many runs of three hold the card."""
    return sum(cards_in(pair)[0].rank != card.rank for pair in PAIRS[card])
