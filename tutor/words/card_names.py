"""Names cards, ranks, suits and melds in one language and one deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tutor.engine.cards import ACE, SOTA, Card, Suit
from tutor.engine.fields import fold
from tutor.engine.melds import is_set
from tutor.words.catalogue import entry, own_section

GLYPHS = {"spanish": "●Ψ†¶", "french": "♦♥♠♣"}
ASCII_GLYPHS = {"spanish": "oceb", "french": "dhsc"}
SUIT_SIGNS = "".join(GLYPHS.values())
SUIT_LETTERS = str.maketrans(SUIT_SIGNS, "".join(ASCII_GLYPHS.values()))
_FRENCH_INDEX = {1: "A", 10: "J", 11: "Q", 12: "K"}


@dataclass(frozen=True)
class CardNames:
    language: str
    deck: str
    ascii: bool = False

    def _word(self, key: str) -> str:
        return entry(self.language, f"cards.{key}")

    def index(self, rank: int) -> str:
        """What stands in the card's corner."""
        return _FRENCH_INDEX.get(rank, str(rank)) if self.deck == "french" else str(rank)

    def glyph(self, suit: Suit) -> str:
        return (ASCII_GLYPHS if self.ascii else GLYPHS)[self.deck][suit]

    def chip(self, card: Card) -> str:
        return self.index(card.rank) + self.glyph(card.suit)

    def suit(self, suit: Suit) -> str:
        return self._word(f"{self.deck}.suits").split()[suit]

    def rank(self, rank: int) -> str:
        return self._word(f"{self.deck}.{rank}").split()[0] if rank == ACE or rank >= SOTA else str(rank)

    def ranks(self, rank: int) -> str:
        if rank == ACE or rank >= SOTA:
            return self._word(f"{self.deck}.{rank}").split()[1]
        return self._word("pips").split()[rank - 2]

    def is_feminine(self, rank: int) -> bool:
        return self.rank(rank) in self._word("feminine").split()

    def the(self, rank: int) -> str:
        return self._word("the").split()[self.is_feminine(rank)]

    def a(self, rank: int) -> str:
        return self._word("a-ace") if rank == ACE else self._word("a").split()[self.is_feminine(rank)]

    def name(self, card: Card) -> str:
        return f"{self.rank(card.rank)} {self._word('of')} {self.suit(card.suit)}"

    def spellings(self, card: Card) -> tuple[str, ...]:
        """The ways in which an answer may name the card, or its rank or suit, in lower case."""
        rank = self.rank(card.rank)
        whole = self.chip(card), self.name(card), self.cards([card])
        return tuple(map(str.lower, (*whole, self.suit(card.suit), rank, f"{self.the(card.rank)} {rank}")))

    def listing(self, items: Sequence[str], joiner: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        forms = own_section(self.language, f"cards.before.{joiner}")
        starts = [start for start in forms if fold(items[-1]).startswith(start)]
        word = forms[max(starts, key=len)] if starts else self._word(joiner)
        return f"{', '.join(items[:-1])} {word} {items[-1]}"

    def cards(self, cards: Sequence[Card], joiner: str = "and", article: bool = True) -> str:
        """Such as "the 4 and 5 of oros and the rey of bastos"; one rank in several suits is named once."""
        cards = sorted(cards)
        of = self._word("of")
        if len(cards) > 1 and is_set(cards):
            rank = cards[0].rank
            suits = self.listing([self.suit(card.suit) for card in cards], joiner)
            if joiner == "or":
                return f"{self.the(rank) + ' ' if article else ''}{self.rank(rank)} {of} {suits}"
            the = self._word("the-plural").split()[self.is_feminine(rank)]
            return f"{the + ' ' if article else ''}{self.ranks(rank)} {of} {suits}"
        groups = []
        for suit, group in groupby(cards, key=lambda card: card.suit):
            first, *rest = group
            if rest:
                each = article and self._word("repeat-article") == "yes"
                others = [
                    f"{self.the(card.rank) + ' ' if each else ''}{self.rank(card.rank)}" for card in rest
                ]
                name = f"{self.listing([self.rank(first.rank), *others], joiner)} {of} {self.suit(suit)}"
            else:
                name = self.name(first)
            groups.append(f"{self.the(first.rank)} {name}" if article else name)
        return self.listing(groups, joiner)

    def number(self, count: int) -> str:
        numbers = self._word("numbers").split()
        return numbers[count] if 0 <= count < len(numbers) else str(count)

    def meld(self, cards: Sequence[Card]) -> str:
        """Such as "three reyes" or "6-7-sota of oros"."""
        cards = sorted(cards)
        if len(cards) > 1 and is_set(cards):
            return f"{self.number(len(cards))} {self.ranks(cards[0].rank)}"
        if len({card.suit for card in cards}) > 1 or len(cards) < 2:
            return self.cards(cards, article=False)
        ranks = "-".join(self.rank(card.rank) for card in cards)
        return f"{ranks} {self._word('of')} {self.suit(cards[0].suit)}"
