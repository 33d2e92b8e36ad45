"""The reasons that a watcher can give without seeing the mover's hand. Each docstring is a claim."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.reasons.open import Reason
from tutor.engine.cards import Card, Cards


@dataclass(frozen=True)
class ProbablyLacks(Reason):
    """Any one of the unseen `cards` would have melded the passed card, together with the known `beside`."""

    cards: Cards
    beside: Cards


@dataclass(frozen=True)
class ProbablyNoPair(Reason):
    """The unseen `cards` would have melded the passed card: any two of a rank, or both of a run."""

    cards: Cards


@dataclass(frozen=True)
class ProbablySaving(Reason):
    """The passed card could be melded with cards that the watcher knows of."""


@dataclass(frozen=True)
class ProbablyNoUse(Reason):
    """Neither the known cards nor an unseen pair could meld the passed card."""


@dataclass(frozen=True)
class CouldNotMeld(Reason):
    """Every meld of three with the passed card needs a card that the mover cannot have."""


@dataclass(frozen=True)
class ProbablyLoner(Reason):
    """The mover let `card` go, so probably holds none of the unseen `cards`, which would go with it."""

    card: Card
    cards: Cards


@dataclass(frozen=True)
class ProbablySpare(Reason):
    """The mover let `card` go, and keeps `left` hand cards."""

    card: Card
    left: int


@dataclass(frozen=True)
class FaceDown(Reason):
    """The cambio card went to this opponent, unseen by the watcher."""

    opponent: int
