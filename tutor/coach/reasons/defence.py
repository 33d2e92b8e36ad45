"""Facts about the opponents that set a move above the move `instead`. Each docstring is a claim.

An opponent's outs are counted only when all hands are open, and only among the cards of the stock.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.reasons.open import Contrast
from tutor.engine.cards import Card, Cards


class Use(StrEnum):
    """What an opponent could do with a card, the worst first."""

    WINS = "wins"
    FITS = "fits"
    """Meld it with their table alone."""
    MELDS = "melds"
    """Meld it with cards that they are known to hold."""
    MIGHT = "might"
    """Meld it, if they hold the right unseen cards."""


@dataclass(frozen=True)
class Withholds(Contrast):
    """`instead` offers `card` to an opponent who has this `use` for it. This move offers them no such."""

    card: Card
    opponent: int
    use: Use
    given: Cards = ()
    """The cards with which they would meld it: held for `MELDS`, unseen for `MIGHT`."""

    @property
    def idea(self) -> str:
        return "safe-discards"


@dataclass(frozen=True)
class Blocks(Withholds):
    """As `Withholds`, when the move leaves the mover no way out, so that a draw is the most to hope for."""

    idea = "playing-for-a-draw"


@dataclass(frozen=True)
class GivesOuts(Contrast):
    """By melding the `card` that `instead` offers, the opponent gets `count` outs; here, at most `fewer`."""

    idea = "safe-discards"

    card: Card
    opponent: int
    count: int
    fewer: int


@dataclass(frozen=True)
class SafeDiscard(Contrast):
    """No opponent can meld the discarded `card`, whatever they hold. One might meld the other's `risky`."""

    idea = "safe-discards"

    card: Card
    risky: Card
    opponent: int


@dataclass(frozen=True)
class FewerMelds(Contrast):
    """The opponent might hold `count` pairs that meld the offered `card`, and `more` for `risky`."""

    idea = "safe-discards"

    card: Card
    count: int
    risky: Card
    more: int
    opponent: int
    at_end: bool = False
    """Whether `card` lies in fewer runs of three than `risky`."""
    gone: Cards = ()
    """Cards that go with `card`, and that the opponent cannot hold."""


@dataclass(frozen=True)
class PassedBefore(Contrast):
    """The opponent has passed `passed`, of the rank of the discarded `card`, and none of that of `risky`."""

    idea = "reading-passes"

    card: Card
    opponent: int
    passed: Card
    risky: Card


@dataclass(frozen=True)
class Stranded(Contrast):
    """`instead` leaves `card` in hand, and the opponent has this `use` for it. This move melds it."""

    idea = "safe-discards"

    card: Card
    opponent: int
    use: Use


@dataclass(frozen=True)
class Shelters(Contrast):
    """Both moves keep `card`, which the opponent goes out with.

    This one leaves `count` free cards that would meld it, and `instead` only `fewer`.
    """

    idea = "safe-discards"

    card: Card
    opponent: int
    count: int
    fewer: int


@dataclass(frozen=True)
class SafeSpare(Contrast):
    """After `instead` the opponent can meld every hand card. This move keeps `card`, which they cannot."""

    idea = "safe-discards"

    card: Card
    opponent: int
    wins: bool
    """Whether they would go out with every one."""


@dataclass(frozen=True)
class Lures(Contrast):
    """The opponent can meld the offered `card`. If they lay all they can, their only loners are `outs`.

    Those are outs of the mover's, and `instead` sets no such trap.
    """

    idea = "outs"

    card: Card
    opponent: int
    outs: Cards


@dataclass(frozen=True)
class Bait(Contrast):
    """The opponent can meld the offered `card`. If they lay all they can, the mover could meld the loners
    `spares` left in their hand; with none given, they have no loner. `instead` offers no such card."""

    idea = "safe-discards"

    card: Card
    opponent: int
    spares: Cards


@dataclass(frozen=True)
class Squeezes(Contrast):
    """The opponent has `count` outs. Forced to meld `card`, they keep at most `fewer`."""

    idea = "when-to-force"

    card: Card
    opponent: int
    count: int
    fewer: int


@dataclass(frozen=True)
class Feeds(Contrast):
    """`instead` forces `card` on an opponent, whose table then grows; this move forces nothing."""

    idea = "when-to-force"

    card: Card
    opponent: int
    anyway: bool = False
    """Whether this move offers them the same card."""


@dataclass(frozen=True)
class ForcedBack(Contrast):
    """The middle card fits the mover's `meld`, and after the pass the opponent could force it back."""

    idea = "declining"

    opponent: int
    meld: Cards


@dataclass(frozen=True)
class ComesBack(Contrast):
    """`instead` discards `card`, which fits the mover's own melds and could be forced back."""

    idea = "being-forced"

    card: Card


@dataclass(frozen=True)
class LessExposed(Contrast):
    """The live `cards`, none an out, could be forced on the mover only after `instead`. It has more such,
    and leaves no hand card without a team."""

    idea = "being-forced"

    cards: Cards


@dataclass(frozen=True)
class TurnsNext(Contrast):
    """The passed card dies and the mover turns the next; after `instead`, the opponent would.

    Both can meld the free `cards`, and each is an out for one of them.
    """

    idea = "endgames"

    cards: Cards
    opponent: int
