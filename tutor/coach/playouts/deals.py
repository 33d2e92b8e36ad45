"""Deals the cards that a player cannot see, so that they agree with what the opponents have shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from tutor.coach.arrays import Floats, np, spread
from tutor.coach.facts import Holding, hidden_count, known, outs_of
from tutor.coach.judge.reader import Belief
from tutor.engine.cards import cards_in, mask_of
from tutor.engine.position import Opponent, Position

_HANDS = 400
"""How many ways to deal the hidden cards are weighed."""
# How likely a hand stays for a card that it let go by, although it could meld it, or go out with it.
_COULD_MELD, _COULD_WIN = 0.4, 0.02
_RAKINGS = 6


class DealtCards(NamedTuple):
    hands: tuple[int, ...]
    """Each opponent's whole hand."""
    stock: tuple[int, ...]
    """Top card first."""


def deals(position: Position, beliefs: Sequence[Belief]) -> Iterator[DealtCards]:
    """Endless, and always the same for one position."""
    random = np.random.default_rng([position.hand_mask, position.live_mask, position.stock])
    hidden, weights = _hidden_hands(position, beliefs, random)
    shown = [mask_of(opponent.holds) for opponent in position.opponents]
    shares, order = np.cumsum(weights), random.permutation(cards_in(position.unseen_mask)).tolist()
    for number in count():
        # Steps of the golden ratio visit the hands in their shares, more evenly than chance would.
        hands = hidden[min(int(np.searchsorted(shares, (number + 0.5) * 0.618034 % 1)), len(hidden) - 1)]
        free = [card for card in order if not sum(hands) >> card & 1]
        rest = random.permutation(free).tolist()
        if free:
            # Each card comes first equally often.
            rest.insert(0, rest.pop(rest.index(free[number % len(free)])))
        whole = tuple(hand | known for hand, known in zip(hands, shown, strict=True))
        yield DealtCards(whole, tuple(rest[: position.stock]))


def _hidden_hands(
    position: Position, beliefs: Sequence[Belief], random: np.random.Generator
) -> tuple[list[tuple[int, ...]], Floats]:
    """Some ways to deal the hidden cards, and the share of each.

    The reader gives a chance for each card alone. Hands drawn by those chances are weighed by the passes that
    they would not have made, and then until they hold each card, and as many outs, as the reader expects.
    """
    sizes = [hidden_count(position, opponent) for opponent in position.opponents]
    if not any(sizes):
        return [(0,) * len(sizes)], np.ones(1)
    drawn = Counter(_draw(position, beliefs, sizes, random) for _ in range(_HANDS))
    ways, weights = list(drawn), np.array(list(drawn.values()), dtype=np.float64)
    marks, wanted = [], []
    for number, (opponent, belief) in enumerate(zip(position.opponents, beliefs, strict=True)):
        shown = known(opponent)
        holdings = [Holding(shown.hand | way[number], shown.table) for way in ways]
        weights *= [_agreement(holding, opponent) for holding in holdings]
        outs = spread([outs_of(holding.own) & position.live_mask for holding in holdings])
        marks += [*spread([way[number] for way in ways]).T, outs.max(axis=1)]
        typical = outs.sum() / max(outs.any(axis=1).sum(), 1)
        expected = belief.wins @ spread([position.live_mask])[0]
        wanted += [*(belief.held * spread([position.unseen_mask])[0]), min(expected / max(typical, 1), 0.95)]
    return ways, _raked(weights, marks, wanted)


def _draw(
    position: Position, beliefs: Sequence[Belief], sizes: Sequence[int], random: np.random.Generator
) -> tuple[int, ...]:
    hands, free = [], np.array(cards_in(position.unseen_mask))
    for belief, size in zip(beliefs, sizes, strict=True):
        # The cards that arrive first, each at a rate of its own.
        rates = -np.log1p(-np.clip(belief.held[free], 1e-4, 0.999))
        order = free[np.argsort(random.exponential(size=len(free)) / rates)]
        hands.append(sum(1 << card for card in order[:size].tolist()))
        free = order[size:]
    return tuple(hands)


def _agreement(holding: Holding, opponent: Opponent) -> float:
    """A hand only shrinks, so what it can meld now it could probably meld when the card went by."""
    passed = mask_of(opponent.passed) & ~holding.own
    latest = mask_of(opponent.passed[-1:]) & passed
    melds = sum(holding.can_meld(card) for card in cards_in(passed))
    return _COULD_MELD**melds * (_COULD_WIN if outs_of(holding.own) & latest else 1.0)


def _raked(weights: Floats, marks: Sequence[Floats], wanted: Sequence[float]) -> Floats:
    """Shares near the weights, under which each mark is about as common as is wanted."""
    shares: Floats = weights / weights.sum()
    for _ in range(_RAKINGS):
        for mark, target in zip(marks, wanted, strict=True):
            if 1e-6 < (now := shares @ mark) < 1 - 1e-6 and 0 < target < 1:
                # A few rare hands must not take over.
                shares = shares * np.clip(np.where(mark, target / now, (1 - target) / (1 - now)), 0.7, 1.4)
                shares /= shares.sum()
    return shares
