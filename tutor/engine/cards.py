"""The 40-card pack, and sets of cards as 40-bit masks."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from tutor.engine.arguments import whole_number
from tutor.engine.errors import UnreadableError

RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
ACE, SOTA, CABALLO, REY = 1, 10, 11, 12


class Suit(IntEnum):
    OROS = 0
    COPAS = 1
    ESPADAS = 2
    BASTOS = 3

    @property
    def letter(self) -> str:
        return "oceb"[self]


SUITS = tuple(Suit)


def _within(number: int, count: int) -> int:
    if not 0 <= number < count:
        raise UnreadableError("not-in-range", word=str(number), low=0, high=count - 1)
    return number


class Card(int):
    """A card. It is also its index in the pack, so cards sort by suit and then by rank.

    >>> Card.of(10, Suit.OROS)
    10o
    """

    __slots__ = ()

    def __new__(cls, index: int) -> Card:
        if not isinstance(index, Card):
            index = _within(whole_number("index", index), 40)
        return super().__new__(cls, index)

    @staticmethod
    def of(rank: int, suit: Suit) -> Card:
        if type(suit) is not Suit:
            suit = SUITS[_within(whole_number("suit", suit), len(SUITS))]
        if whole_number("rank", rank) not in RANKS:
            raise UnreadableError("no-such-card", word=f"{rank}{suit.letter}")
        return PACK[suit * 10 + RANKS.index(rank)]

    @property
    def suit(self) -> Suit:
        return SUITS[self // 10]

    @property
    def rank(self) -> int:
        return RANKS[self % 10]

    @property
    def place(self) -> int:
        """Where the card stands in its suit, 0 to 9: the 7 and the sota are one apart."""
        return self % 10

    @property
    def bit(self) -> int:
        return 1 << self

    def __bool__(self) -> bool:
        # The ace of oros has index 0.
        return True

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit.letter}"

    __str__ = __repr__


Cards = tuple[Card, ...]
PACK: Cards = tuple(Card(index) for index in range(40))
WHOLE_PACK = (1 << 40) - 1


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


@lru_cache(maxsize=1 << 13)
def cards_in(mask: int) -> Cards:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(PACK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)


def repeated(cards: Iterable[Card]) -> Cards:
    """The cards that occur more than once."""
    seen = twice = 0
    for card in cards:
        twice |= seen & card.bit
        seen |= card.bit
    return cards_in(twice)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
