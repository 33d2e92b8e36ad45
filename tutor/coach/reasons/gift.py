"""Facts about the opponents that set a cambio card above the one that `instead` gives. Each is a claim."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.reasons.open import Contrast
from tutor.engine.cards import Card, Cards


@dataclass(frozen=True)
class FewerRuns(Contrast):
    """The given `card` lies in `count` runs of three, and the `kept` one that `instead` gives in `more`."""

    idea = "giving"

    card: Card
    count: int
    kept: Card
    more: int


@dataclass(frozen=True)
class BadGift(Contrast):
    """`instead` gives `card`, which goes with the receiver's `partners`. This move's card does less for them.

    It `completes` a meld with them, where this one does not; or else this one has fewer partners.
    """

    idea = "giving"

    card: Card
    partners: Cards
    completes: bool
    opponent: int = 1


@dataclass(frozen=True)
class FewerTakers(Contrast):
    """With `card` in their open hand, the receiver could meld `count` stock cards; with `kept`, `more`."""

    idea = "giving"

    card: Card
    count: int
    kept: Card
    more: int
    opponent: int = 1


@dataclass(frozen=True)
class InReturn(Contrast):
    """`comes` is a loner of the opponent who gives to the mover, and goes with the `kept` card.

    None of their loners goes with the card given.
    """

    idea = "giving"

    kept: Card
    comes: Card
    opponent: int
