"""Reasons that only a table with spreading, or one that counts the melded cards, gives rise to."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.reasons.open import Contrast
from tutor.engine.cards import Cards


@dataclass(frozen=True)
class Counts(Contrast):
    """The move leaves `count` cards melded and `instead` only `fewer`, with `stock` cards left to turn.

    No opponent has more than `theirs` melded.
    """

    idea = "most-melded"

    count: int
    fewer: int
    theirs: int
    stock: int


class Timing(StrEnum):
    """When a spread adds to the count that decides a round."""

    NEVER = "never"
    LATER = "later"
    """It can wait until the stock is empty."""
    NOW = "now"


@dataclass(frozen=True)
class IdleSpread(Contrast):
    """The spread `instead` brings going out no nearer. It lays `tied_up`, which the best meld leaves out."""

    idea = "spreading"

    timing: Timing
    tied_up: Cards = ()
