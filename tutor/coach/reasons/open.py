"""What the coach can say, as data. Each docstring is the claim that benchmarks/checker recomputes.

Opponents are numbered from the mover's seat. A card is "near" another of its suit up to two places away.
The facts that set one move above another are in hand.py, defence.py, gift.py and count.py.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.cards import Card, Cards
from tutor.engine.moves import Move


@dataclass(frozen=True)
class Awaited:
    """Live `cards` that a player waits for. The opponents `holders` are known to hold those in `held`."""

    cards: Cards = ()
    held: Cards = ()
    holders: tuple[int, ...] = ()

    @property
    def free(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.held)


@dataclass(frozen=True)
class Reason:
    """One fact that speaks for a move."""

    @property
    def idea(self) -> str | None:
        """The id of the skill that it teaches."""
        return None


@dataclass(frozen=True)
class Contrast(Reason):
    """A fact about this move and the move `instead`."""

    instead: Move


@dataclass(frozen=True)
class GoesOut(Reason):
    """The move wins the round."""

    idea = "going-out"


@dataclass(frozen=True)
class OneShort(Reason):
    """The last hand card is discarded; `outs` are all the live cards that now win."""

    idea = "empty-hand"

    outs: Awaited


@dataclass(frozen=True)
class NoPartner(Reason):
    """The middle `card` cannot be melded: no hand card is of its rank or near it."""

    card: Card


@dataclass(frozen=True)
class Lacks(Reason):
    """The middle card cannot be melded. With the hand card `partner`, it lacks any one of `needs`."""

    partner: Card
    needs: Awaited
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

    outs: Awaited


@dataclass(frozen=True)
class NoFit(Reason):
    """The hand is empty, and the middle card cannot join the table."""


@dataclass(frozen=True)
class Forces(Reason):
    """`card` fits the `meld` of an opponent with `left` hand cards, who may have `declined` it."""

    idea = "when-to-force"

    card: Card
    opponent: int
    meld: Cards
    left: int
    declined: bool
    instead: Move | None = None
    """A move that forces nothing on them. A watcher knows of none."""
    seen: bool = False
    """Whether their hand is known, so that nothing is guessed about it."""
    wanted: Cards = ()
    """The cards known to be in their hand that the mover could meld next."""


@dataclass(frozen=True)
class Cornered(Reason):
    """The move lets the opponent go out with `card`, and every other legal move lets someone out too."""

    idea = "safe-discards"

    card: Card
    opponent: int


class Shared(StrEnum):
    """What two moves have in common."""

    OUTS = "outs"
    """`count` outs that no opponent is known to hold, at least one."""
    LONERS = "loners"
    """Each lets go of a card with no other of its rank, or near it, in the hand."""
    WANTED = "wanted"
    """The next player can meld the card that either lets go, with cards that they are known to have."""
    CARDS = "cards"
    """They keep the same cards, in the hand or on the table."""
    NEEDS = "needs"
    """`count` live cards, none known to be held, would meld the card that either lets go."""
    DISTANCE = "distance"
    """The shortest way out lacks `count` cards."""
    NO_WAY = "no-way"
    """There is no way out."""
    NOTHING = "nothing"


@dataclass(frozen=True)
class Alike(Contrast):
    """The two moves are about as good, and have this in common."""

    shared: Shared
    count: int = 0
    apart: bool = False
    """Whether the count leaves out cards that opponents hold."""

    @property
    def is_vague(self) -> bool:
        is_teamless = self.shared is Shared.NEEDS and not self.count
        return is_teamless or self.shared in (Shared.DISTANCE, Shared.NOTHING)

    @property
    def idea(self) -> str:
        if self.shared in (Shared.LONERS, Shared.NEEDS):
            return "teams"
        if self.shared is Shared.NO_WAY and not self.apart:
            return "playing-for-a-draw"
        ideas = {Shared.OUTS: "outs", Shared.CARDS: "holding-back", Shared.WANTED: "safe-discards"}
        return ideas.get(self.shared, "ways-out")


@dataclass(frozen=True)
class Unexplained(Contrast):
    """The move is rated above `instead`, but no fact that the coach can count says why."""

    searched: bool = False
    """Whether the rating comes from playing out the last cards."""

    @property
    def idea(self) -> str:
        return "endgames" if self.searched else "ways-out"


class Cost(StrEnum):
    """What a move gives up, and the move that it is set against does not."""

    MELD = "meld"
    """The card let go breaks up a meld in hand."""
    OUTS = "outs"
    """It leaves no out."""
    NO_MELD = "no-meld"
    """It passes a card that could be melded."""
    HELPS = "helps"
    """The opponent can meld the card that it leaves them, with cards that they are known to have."""


@dataclass(frozen=True)
class Price:
    cost: Cost
    card: Card | None = None
    opponent: int | None = None


@dataclass(frozen=True)
class Explanation:
    move: Move | None
    """None for a cambio card that the watcher may not see."""
    middle: Card | None
    reasons: tuple[Reason, ...]
    """The deciding one first."""
    forced: bool = False
    borrowed: Cards = ()
    """Melded cards that move into the middle card's meld."""
    joins: Cards = ()
    """The table meld that the middle card extends."""
    declined: Cards = ()
    """For a pass: the meld that the middle card would best have made."""
    had_choice: bool = True
    """Whether another move was legal. To a watcher, a routine pass or a cambio card had none."""
    laid: Cards = ()
    """The hand cards that go down."""
    price: Price | None = None
    """The drawback that the reason outweighs."""
    other_way: Explanation | None = None
    """For a weak level's move: `master`'s choice, with the fact for it. It is told in place of the reason."""

    @property
    def idea(self) -> str | None:
        """The id of the skill that the reason teaches."""
        return (self.other_way or self).reasons[0].idea

    @property
    def has_fact(self) -> bool:
        """Whether the reason separates the move from another."""
        return not isinstance(self.reasons[0], Alike | Unexplained)


class Dilemma(StrEnum):
    """What a hint asks the learner to decide."""

    GO_OUT = "go-out"
    NOTHING = "nothing"
    """The card cannot be melded."""
    FORCED = "forced"
    """There is one move, and it is a meld."""
    LOST = "lost"
    """Every move lets an opponent go out."""
    GIVE = "give"
    DISCARD = "discard"
    BORROW = "borrow"
    """The meld is hard to see; then comes the discard."""
    TAKE = "take"
    """Whether to meld at all."""
    HOLD = "hold"
    """Whether to lay down more."""
    SPLIT = "split"
    """Which meld to make."""
    FORCE = "force"
    SPREAD = "spread"


@dataclass(frozen=True)
class Hint:
    move: Move
    dilemma: Dilemma
    cards: Cards
    """The cards to mark at the second step. They are the same whichever candidate is right."""
    explanation: Explanation
    candidates: tuple[Move, ...] = ()
    """Two or three moves, the best among them, in an order that tells nothing."""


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
    merit: Explanation | None = None
    """If they are close: `asked`, with a fact that speaks for it."""

    @property
    def idea(self) -> str | None:
        return (self.merit or self.better).idea


@dataclass(frozen=True)
class Costly:
    """The move gives up at least as many points of chances as the learner asked to be warned of."""

    comparison: Comparison

    @property
    def loss(self) -> float:
        return self.comparison.loss


Caution = MissesGoOut | HandsOver | Costly
