"""What the coach can say, as data. Each docstring is the claim that benchmarks/checker recomputes.

Opponents are numbered from the mover's seat. A card is "near" another of its suit up to two places away.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from tutor.engine.cards import Card, Cards
from tutor.engine.moves import Move


@dataclass(frozen=True)
class Reason:
    """One fact that speaks for a move."""

    idea: ClassVar[str | None] = None


@dataclass(frozen=True)
class GoesOut(Reason):
    """The move wins the round."""


@dataclass(frozen=True)
class OneShort(Reason):
    """The last hand card is discarded; `outs` are all the live cards that now win."""

    outs: Cards
    instead: Move | None = None
    fewer: int | None = None
    """How many cards would win after `instead`; None if that move is about as good."""


@dataclass(frozen=True)
class Waits(Reason):
    """After the move, `outs` are all the live cards that win. The move `instead` is about as good."""

    outs: Cards
    instead: Move


@dataclass(frozen=True)
class MoreOuts(Reason):
    """After the move `outs` win; after the move `instead`, only `fewer` cards would."""

    outs: Cards
    instead: Move
    fewer: int


@dataclass(frozen=True)
class NoPartner(Reason):
    """The middle `card` cannot be melded: no hand card is of its rank or near it."""

    card: Card


@dataclass(frozen=True)
class Lacks(Reason):
    """The middle card cannot be melded. With the hand card `partner`, it lacks any one of `needs`."""

    partner: Card
    needs: Cards
    gone: bool = False
    """Whether all of them are dead or melded. Otherwise only the live ones are named."""


@dataclass(frozen=True)
class CannotBorrow(Reason):
    """The middle card cannot be melded: it and `partner` need `card`, which `meld` cannot spare."""

    partner: Card
    card: Card
    meld: Cards


@dataclass(frozen=True)
class Gap(Reason):
    """The middle card cannot be melded: only `card`, which the mover lacks, parts it from the run `meld`."""

    card: Card
    meld: Cards


@dataclass(frozen=True)
class WaitsForOut(Reason):
    """The middle card cannot be melded; `outs` are all the live cards that win."""

    outs: Cards


@dataclass(frozen=True)
class NoFit(Reason):
    """The hand is empty, and the middle card cannot join the table."""


@dataclass(frozen=True)
class Loner(Reason):
    """No card left in the hand is of the rank of `card`, the one let go, or near it."""

    card: Card
    instead: Move
    close: bool = False
    """Whether `instead` is about as good. If not, the card that it lets go could still be melded."""


@dataclass(frozen=True)
class DeadEnd(Reason):
    """No live card melds `card` with another hand card. With `partner` it needed the played `gone`."""

    card: Card
    partner: Card
    gone: Cards
    instead: Move
    close: bool = False
    """As for `Loner`."""


@dataclass(frozen=True)
class Keeps(Reason):
    """`cards` stay in hand, and any of the live `needs` would meld them. The move `instead` spends one."""

    cards: Cards
    needs: Cards
    instead: Move
    spare: int | None = None
    """If fewer than `needs`: how many live cards would have made a meld with the card let go."""


@dataclass(frozen=True)
class KeepsMeld(Reason):
    """`cards` stay in hand and can go down with any later meld. The move `instead` spends one."""

    cards: Cards
    instead: Move


@dataclass(frozen=True)
class HoldsBack(Reason):
    """`cards` could go down with this move, but stay in hand, where one could still meld with `partners`."""

    cards: Cards
    partners: Cards


@dataclass(frozen=True)
class MoreTakers(Reason):
    """After the move, `count` live cards could be melded; after `instead`, only `fewer`."""

    count: int
    instead: Move
    fewer: int


@dataclass(frozen=True)
class OnBalance(Reason):
    """No single fact sets the move above `instead`. It is `close` if their scores hardly differ."""

    instead: Move
    close: bool
    searched: bool = False
    """Whether the scores come from playing out the last cards."""


@dataclass(frozen=True)
class Nearer(Reason):
    """The shortest way out now lacks `needed` cards; after `instead` it lacks `more`, or there is none."""

    needed: int
    instead: Move
    more: int | None


@dataclass(frozen=True)
class MoreWays(Reason):
    """The shortest ways out lack `needed` cards. There are `count` of them, and `fewer` after `instead`."""

    needed: int
    count: int
    instead: Move
    fewer: int


@dataclass(frozen=True)
class MeldsMore(Reason):
    """The table now holds `count` cards; after `instead`, only `fewer`."""

    count: int
    instead: Move
    fewer: int


@dataclass(frozen=True)
class LessExposed(Reason):
    """The live `cards`, none of them a winner, could be forced on the mover only after `instead`."""

    cards: Cards
    instead: Move


class Use(StrEnum):
    """What an opponent could do with a card."""

    WINS = "wins"
    FITS = "fits"
    """Meld it with their table alone."""
    MELDS = "melds"
    """Meld it with cards that they are known to hold."""
    MIGHT = "might"
    """Meld it, if they hold the right unseen cards."""


@dataclass(frozen=True)
class Withholds(Reason):
    """The move `instead` would offer `card` to an opponent who has this `use` for it; this move does not."""

    card: Card
    opponent: int
    use: Use
    instead: Move
    given: Cards = ()
    """For `MIGHT`: unseen cards that would let them meld it."""


@dataclass(frozen=True)
class Blocks(Withholds):
    """As `Withholds`, when the move leaves the mover no way out, so that a draw is the most to hope for."""


@dataclass(frozen=True)
class Feeds(Reason):
    """The move `instead` forces `card` on an opponent, whose table then grows; this move forces nothing."""

    card: Card
    opponent: int
    instead: Move


@dataclass(frozen=True)
class SafeDiscard(Reason):
    """No opponent can meld the discarded `card`, whatever they hold; one might meld `risky`."""

    card: Card
    risky: Card


@dataclass(frozen=True)
class PassedBefore(Reason):
    """The opponent has passed `passed`, of the same rank as the discarded `card`; `risky` is kept."""

    card: Card
    opponent: int
    passed: Card
    risky: Card


@dataclass(frozen=True)
class ForcedBack(Reason):
    """The middle card fits the mover's `meld`, and after a pass the opponent could force it back."""

    opponent: int
    meld: Cards


@dataclass(frozen=True)
class ComesBack(Reason):
    """The move `instead` discards `card`, which fits the mover's own melds and could be forced back."""

    card: Card
    instead: Move


@dataclass(frozen=True)
class Forces(Reason):
    """`card` fits the `meld` of an opponent with `left` hand cards, who `declined` it or is due its offer."""

    card: Card
    opponent: int
    meld: Cards
    left: int
    declined: bool


@dataclass(frozen=True)
class Cornered(Reason):
    """The move lets the opponent go out with `card`, and every other legal move lets someone out too."""

    card: Card
    opponent: int


@dataclass(frozen=True)
class Explanation:
    move: Move | None
    """None for a cambio card that the watcher may not see."""
    middle: Card | None
    reasons: tuple[Reason, ...]
    """The deciding one first."""
    forced: bool = False
    borrowed: Cards = ()
    """Melds cards that move into the middle card's meld."""
    joins: Cards = ()
    """The table meld that the middle card extends."""
    declined: Cards = ()
    """For a pass: the meld that the middle card would best have made."""

    @property
    def idea(self) -> str | None:
        """The id of the skill that the reason teaches."""
        return self.reasons[0].idea


class Idea(StrEnum):
    """The first step of a hint."""

    GO_OUT = "go-out"
    SET = "set"
    RUN = "run"
    EXTEND = "extend"
    BORROW = "borrow"
    FORCED = "forced"
    FORCE = "force"
    NOTHING = "nothing"
    WAIT = "wait"
    DEFEND = "defend"
    GIVE = "give"


@dataclass(frozen=True)
class Hint:
    move: Move
    idea: Idea
    cards: Cards
    explanation: Explanation


@dataclass(frozen=True)
class MissesGoOut:
    """The middle `card` wins the round, and the move does not."""

    card: Card


@dataclass(frozen=True)
class HandsOver:
    """The opponent goes out with `card`, unless the opponent `unless`, who is asked first, takes it."""

    card: Card
    opponent: int
    unless: int | None = None


@dataclass(frozen=True)
class Comparison:
    """The coach's move, set against the move `asked` about."""

    asked: Move
    better: Explanation
    """The coach's move. Its reason is the fact on which it beats `asked`, or its own reason if `same`."""
    loss: float
    """The chances that `asked` gives up, in points."""
    same: bool = False
    """Whether `asked` is the coach's own choice."""
    close: bool = False
    """Whether the two are too close to call."""


@dataclass(frozen=True)
class Costly:
    """The move gives up at least as many points of chances as the learner asked to be warned of."""

    comparison: Comparison

    @property
    def loss(self) -> float:
        return self.comparison.loss


Caution = MissesGoOut | HandsOver | Costly
