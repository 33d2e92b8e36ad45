"""Facts about the mover's own cards that set a move above the move `instead`. Each docstring is a claim.

A card's "needs" are the live cards that would meld it together with one more of the mover's cards.
"Free" cards are those that no opponent is known to hold.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.reasons.open import Awaited, Contrast
from tutor.engine.cards import Card, Cards
from tutor.engine.moves import Give, Meld


class Shape(StrEnum):
    """What two cards that go together are."""

    PAIR = "pair"
    OPEN_RUN = "open-run"
    """Next to each other in a suit, with a live card at each end."""
    RUN = "run"
    """Any other two of a run."""
    FOUR = "four"
    """A hand card, and one that a melded four of a kind can lend."""
    TABLE = "table"
    """A hand card, and any other melded card."""


@dataclass(frozen=True)
class Team:
    """The hand `card` and its `partner`, which any one of `needs` would meld."""

    card: Card
    partner: Card
    shape: Shape
    needs: Awaited


@dataclass(frozen=True)
class MoreOuts(Contrast):
    """The move leaves `outs`, and `instead` leaves `others`: fewer free ones, or as many and fewer in all."""

    idea = "outs"

    outs: Awaited
    others: Awaited


@dataclass(frozen=True)
class Contested(Contrast):
    """The opponent can meld `cards`, which are outs after `instead`. The move has more that they cannot."""

    idea = "outs"

    cards: Cards
    opponent: int
    count: int
    """The move's free outs that the opponent cannot meld."""


@dataclass(frozen=True)
class Wastes(Contrast):
    """`instead` lets go of `card`, which needs no further card to be melded. This move lets go of no such."""

    card: Card

    @property
    def idea(self) -> str:
        return "giving" if isinstance(self.instead, Give) else "teams"


@dataclass(frozen=True)
class Keeps(Contrast):
    """The move keeps the card of `team`, which `instead` lets go, and lets go of `spare`.

    The kept card has `count` free needs, and `spare` would have only `fewer`.
    """

    team: Team
    count: int
    spare: Card
    fewer: int
    apart: bool
    """Whether either has needs that are not free."""

    @property
    def idea(self) -> str:
        return {Shape.OPEN_RUN: "open-runs", Shape.FOUR: "four-of-a-kind"}.get(self.team.shape, "teams")


@dataclass(frozen=True)
class Loner(Keeps):
    """As `Keeps`, and `spare` has no needs, and no card of its rank or near it in the hand."""

    @property
    def idea(self) -> str:
        return "giving" if isinstance(self.instead, Give) else "teams"


@dataclass(frozen=True)
class DeadEnd(Keeps):
    """As `Keeps`, and the `gone` cards, dead or in an opponent's melds, would be needs of `spare`."""

    idea = "dead-cards"

    gone: Cards


@dataclass(frozen=True)
class HeldUp(Keeps):
    """As `Keeps`, and opponents hold all the `needs` of `spare`."""

    idea = "teams"

    needs: Awaited


@dataclass(frozen=True)
class FalseFriend(Contrast):
    """The move lets go of `spare`, whose needs would meld it only at the cost of other melded cards.

    It keeps the card of `team`, which `instead` lets go: one of its needs lets three more cards be melded.
    """

    idea = "best-split"

    team: Team
    spare: Card


@dataclass(frozen=True)
class Breaks(Contrast):
    """The move keeps `team` in hand. After `instead`, none of its needs would meld it."""

    team: Team
    passes: bool
    """Whether the move melds nothing."""
    holds_back: bool
    """Whether it melds a part of what `instead` melds, and keeps a card of the team by that."""

    @property
    def idea(self) -> str:
        if self.passes or self.holds_back:
            return "declining" if self.passes else "holding-back"
        return "open-runs" if self.team.shape is Shape.OPEN_RUN else "best-split"


@dataclass(frozen=True)
class KeepsMeld(Contrast):
    """The move keeps `meld` whole in hand, and `instead` does not.

    So `count` of the mover's cards can lie in melds at once, and after `instead` only `fewer`.
    """

    meld: Cards
    count: int
    fewer: int

    idea = "best-split"


@dataclass(frozen=True)
class Nearer(Contrast):
    """The shortest way out lacks `needed` cards; after `instead` it lacks `more`, or there is none."""

    idea = "ways-out"

    needed: int
    more: int | None
    apart: bool
    """Whether all hands are open, so that only free cards are counted."""
    helped: bool = False
    """Whether neither move has a way out by free cards alone, so that all live cards are counted."""
    lacks: Cards = ()
    """The cards that one such way lacks."""


@dataclass(frozen=True)
class MoreWays(Contrast):
    """The shortest ways out lack `needed` cards. There are `count` of them, and `fewer` after `instead`."""

    needed: int
    count: int
    fewer: int
    apart: bool
    """As for `Nearer`."""
    held_back: Cards = ()
    """The cards that stay in hand, if `instead` differs only in melding them too."""
    lacks: Cards = ()
    """The cards that one of those ways lacks, which `instead` does not leave."""

    @property
    def idea(self) -> str:
        return "holding-back" if self.held_back else "ways-out"


@dataclass(frozen=True)
class MoreTakers(Contrast):
    """After the move, `count` free cards could be melded; after `instead`, only `fewer`."""

    count: int
    fewer: int
    apart: bool
    """Whether either has others that are not free."""
    held_back: Cards = ()
    """As for `MoreWays`."""

    @property
    def idea(self) -> str:
        return "holding-back" if self.held_back else "teams"


@dataclass(frozen=True)
class LeavesDiscard(Contrast):
    """The move holds back `cards` that `instead` melds, and so has more to choose its next discard from.

    By melding the free card `comes`, no out, it can then have `count` free outs; `instead`, only `fewer`.
    """

    idea = "holding-back"

    cards: Cards
    comes: Card
    count: int
    fewer: int
    apart: bool
    """Whether opponents are known to hold any cards."""


@dataclass(frozen=True)
class MeldsMore(Contrast):
    """The table now holds `count` cards; after `instead`, only `fewer`."""

    count: int
    fewer: int

    @property
    def idea(self) -> str:
        return "best-split" if isinstance(self.instead, Meld) else "declining"


@dataclass(frozen=True)
class Hides(Contrast):
    """The move holds back `cards` that `instead` melds. Only then would the table alone take `shown`."""

    idea = "holding-back"

    cards: Cards
    shown: Awaited


@dataclass(frozen=True)
class HiddenOuts(Contrast):
    """After `instead` the table alone takes every out. The move has `count` free outs that it does not.

    It has no fewer free outs in all.
    """

    idea = "last-card"

    count: int
