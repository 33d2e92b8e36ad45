"""Fills out a hand that ends in `...` with cards that change nothing."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.engine.cards import WHOLE_PACK, Card, Cards, cards_in
from tutor.engine.melds import SHORT_MELDS

_TRIES = 60
_MELDS_WITH = [
    [meld for meld in SHORT_MELDS if meld.bit_count() == 3 and meld >> card & 1] for card in range(40)
]


def split_dots(text: str) -> tuple[str, bool]:
    """The text without its closing dots, and whether it had them."""
    bare = text.rstrip().removesuffix("...").removesuffix("…")
    return bare, bare != text.rstrip()


def _joins(card: Card, cards: int) -> bool:
    return any(not meld & ~(cards | card.bit) for meld in _MELDS_WITH[card])


def idle_cards(count: int, beside: int, barred: int, tables: Sequence[int], random: Random) -> Cards | None:
    """Cards that make no meld with each other and `beside`, nor with any one of `tables`.

    None if there are not that many.
    """
    free = [
        card for card in cards_in(WHOLE_PACK & ~barred & ~beside) if not any(_joins(card, t) for t in tables)
    ]
    for _ in range(_TRIES):
        chosen = 0
        for card in random.sample(free, len(free)):
            if chosen.bit_count() < count and not _joins(card, beside | chosen):
                chosen |= card.bit
        if chosen.bit_count() >= count:
            return cards_in(chosen)
    return None
