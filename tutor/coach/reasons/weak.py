"""The reasons of the weak levels. As in open.py, each docstring is a claim that the tests recompute."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.reasons.open import Reason
from tutor.engine.cards import Card, Cards
from tutor.engine.moves import Give, Meld, Move


@dataclass(frozen=True)
class OverlooksBorrow(Reason):
    """The passed card could be melded only by borrowing, for instance the table `cards`."""

    idea = "borrowing"

    cards: Cards


@dataclass(frozen=True)
class OverlooksForce(Reason):
    """The passed card cannot be melded, but could be forced on the opponent's `meld`."""

    idea = "forcing"

    opponent: int
    meld: Cards


@dataclass(frozen=True)
class Eager(Reason):
    """The move lays more cards than `instead` would."""

    instead: Move

    @property
    def idea(self) -> str:
        return "holding-back" if isinstance(self.instead, Meld) else "declining"


@dataclass(frozen=True)
class Forgets(Reason):
    """`cards` stay in hand to meld with any of `gone`, which are dead. The move `instead` spends one."""

    idea = "dead-cards"

    cards: Cards
    gone: Cards
    instead: Move


@dataclass(frozen=True)
class FewestPartners(Reason):
    """`partners` are the hand cards of the rank of `card` or near it. No other card has fewer.

    The card that `instead` lets go has `others`.
    """

    card: Card
    partners: Cards
    instead: Move
    others: Cards

    @property
    def idea(self) -> str:
        return "giving" if isinstance(self.instead, Give) else "teams"
