"""Changes the suits of cards, moves and positions, so that a question can be asked again."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from itertools import permutations
from typing import Any, TypeVar

from tutor.engine.cards import SUITS, Card, Suit
from tutor.engine.melds import tidy
from tutor.engine.rules import Rules

T = TypeVar("T")
Suits = tuple[Suit, ...]
"""What each suit becomes."""

SWAPS: tuple[Suits, ...] = tuple(permutations(SUITS))
FULL_SWAPS = tuple(swap for swap in SWAPS if all(new != old for new, old in zip(swap, SUITS, strict=True)))


def swap_for(attempt: int) -> Suits:
    """The first attempt is as written; later ones change every suit."""
    return FULL_SWAPS[(attempt - 1) % len(FULL_SWAPS)] if attempt else SUITS


def swapped(value: T, suits: Suits) -> T:
    """A card, a tuple of them, a move, a position or a set-up in other suits."""
    changed: Any = value
    if suits == SUITS or isinstance(value, Rules | type):
        return value
    if isinstance(value, Card):
        changed = Card.of(value.rank, suits[value.suit])
    elif isinstance(value, tuple | frozenset):
        changed = type(value)(swapped(item, suits) for item in value)
    elif is_dataclass(changed) and not isinstance(changed, type):
        parts = {field.name: swapped(getattr(value, field.name), suits) for field in fields(changed)}
        parts |= {name: tuple(sorted(parts[name])) for name in ("hand", "holds") if name in parts}
        parts |= {"melds": tidy(parts["melds"])} if "melds" in parts else {}
        changed = replace(changed, **parts)
    result: T = changed
    return result
