"""The reasons that a watcher can give without seeing the mover's hand. Each docstring is a claim."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.reasons.open import Reason
from tutor.engine.cards import Card, Cards


@dataclass(frozen=True)
class ProbablyLacks(Reason):
    """Any one of the unseen `cards` would have melded the passed card, together with the known `beside`."""

    idea = "reading-passes"

    cards: Cards
    beside: Cards


@dataclass(frozen=True)
class ProbablyNoPair(Reason):
    """The unseen `cards` would have melded the passed card: any two of a rank, or both of a run."""

    idea = "reading-passes"

    cards: Cards


@dataclass(frozen=True)
class ProbablySaving(Reason):
    """The passed card could be melded with cards that the watcher knows of."""

    idea = "declining"


@dataclass(frozen=True)
class ProbablyNoUse(Reason):
    """Neither the known cards nor an unseen pair could meld the passed card."""

    idea = "reading-passes"


@dataclass(frozen=True)
class CouldNotMeld(Reason):
    """Every meld of three with the passed card needs a card that the mover cannot have."""

    idea = "dead-cards"


@dataclass(frozen=True)
class ProbablyLoner(Reason):
    """The mover let `card` go, so probably holds none of the unseen `cards`, which would go with it."""

    idea = "reading-passes"

    card: Card
    cards: Cards


@dataclass(frozen=True)
class ProbablySpare(Reason):
    """The mover let `card` go, and keeps `left` hand cards."""

    idea = "teams"

    card: Card
    left: int


@dataclass(frozen=True)
class FaceDown(Reason):
    """The cambio card went to this opponent, unseen by the watcher."""

    idea = "giving"

    opponent: int


@dataclass(frozen=True)
class Spreads(Reason):
    """Cards go down without the middle card. If `counts`, the stock is empty and the count decides."""

    idea = "spreading"

    counts: bool
