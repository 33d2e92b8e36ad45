"""How likely an opponent is to use a card, from their table, their passes and what they are known to hold."""

from __future__ import annotations

from functools import cached_property
from itertools import combinations

from tutor.coach.facts import PAIRS, hidden_count, known
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.melds import splits
from tutor.engine.position import Position

# Cards that would have melded a passed or discarded card are seldom in that hand.
_AFTER_DECLINING = 0.1
# Players keep cards that go together, so a pair is likelier than in a random hand.
_KEPT_TOGETHER = 1.5
# Beyond this many hidden cards, counting the winning hands is slow and they are few.
_COUNTABLE = 2


class OpponentReading:
    """What can be told about one opponent's hand."""

    def __init__(self, position: Position, number: int) -> None:
        self.opponent = position.opponents[number - 1]
        self.known = known(self.opponent)
        self.hidden = hidden_count(position, self.opponent)
        self.unseen = position.unseen_mask

    def _keys(self, card: Card) -> set[int]:
        """The unseen single cards and pairs with which the opponent could meld this card."""
        keys = set()
        for pair in PAIRS[card]:
            key = pair & ~self.known.own
            possible = key and not key & ~self.unseen and key.bit_count() <= self.hidden
            if possible and splits(self.known.table | pair | card.bit):
                keys.add(key)
        return keys

    @cached_property
    def _unlikely(self) -> set[int]:
        declined = {*self.opponent.passed, *self.opponent.discarded}
        return {key for card in declined for key in self._keys(card)}

    def _belief(self, cards: int) -> float:
        return _AFTER_DECLINING if any(key & cards == key for key in self._unlikely) else 1.0

    def likeliest_key(self, card: Card) -> Cards:
        """The unseen card or pair with which the opponent would most likely meld this card."""
        keys = sorted(self._keys(card))
        return cards_in(min(keys, key=lambda key: (-self._belief(key), key.bit_count()), default=0))

    def melds(self, card: Card) -> float:
        """The chance that the opponent can meld the card."""
        if self.known.can_meld(card):
            return 1.0
        unseen = max(self.unseen.bit_count(), 2)
        one = self.hidden / unseen
        two = min(one, one * (self.hidden - 1) / (unseen - 1) * _KEPT_TOGETHER)
        cannot = 1.0
        for key in sorted(self._keys(card)):
            cannot *= 1 - (one if key.bit_count() == 1 else two) * self._belief(key)
        return 1 - cannot

    @cached_property
    def _hands(self) -> list[tuple[int, float]]:
        hands = map(mask_of, combinations(cards_in(self.unseen), self.hidden))
        return [(hand, self._belief(hand)) for hand in hands]

    def wins(self, card: Card) -> float:
        """The chance that the opponent goes out with the card, once their hand is nearly known."""
        if self.hidden > _COUNTABLE:
            return 0.0
        seen = self.known.own | card.bit
        winning = sum(
            belief
            for hand, belief in self._hands
            if any(not pair & ~(seen | hand) for pair in PAIRS[card]) and splits(seen | hand)
        )
        return winning / sum(belief for _, belief in self._hands)
