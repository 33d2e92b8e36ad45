"""Plays out the last cards of a two-player round, for every hand that the opponent might hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from tutor.coach.chances import DRAWN, LOST, WON, Chances
from tutor.coach.facts import PAIRS, fitting, hidden_count, holding_after, known, melds_after
from tutor.coach.judge.reader import Belief
from tutor.engine.cards import Card, cards_in, mask_of
from tutor.engine.melds import Melds, layouts, splits, tables_within
from tutor.engine.moves import Force, Meld, Move, Spread
from tutor.engine.position import Position, Source
from tutor.engine.rules import Rules, stock_out_winner

MOST_DEALS = (70, 70, 70, 5, 5)
"""By the cards left in the stock: the most ways to deal the unseen cards for which a search is made."""
MOST_OFFERS = 12_000
# A hand that would have gone out with the card just passed.
_OVERLOOKED = 0.02


class _Side(NamedTuple):
    hand: int
    table: int
    fits: int
    """The cards that fit this table, where that can bind its owner."""


class _TooLongError(Exception):
    pass


def search(position: Position, moves: Sequence[Move], belief: Belief) -> list[Chances] | None:
    """Each move's chances, if from then on both players see both hands and play their best.

    None if there is too much to search.
    """
    if len(position.opponents) > 1 or position.middle is None or position.stock >= len(MOST_DEALS):
        return None
    opponent, unseen = position.opponents[0], position.unseen_mask.bit_count()
    hidden = hidden_count(position, opponent)
    if (
        not 0
        < comb(unseen, hidden) * comb(max(unseen - hidden, 0), position.stock)
        <= MOST_DEALS[position.stock]
    ):
        return None
    play, deals = _Play(position.rules), list(_deals(position, belief))
    fits, weights = play.fits(opponent.melds), [weight for _, _, weight in deals]
    try:
        return [
            _mean(
                [
                    play.first(position, move, _Side(hand, opponent.table_mask, fits), stock)
                    for hand, stock, _ in deals
                ],
                weights,
            )
            for move in moves
        ]
    except _TooLongError:
        return None


def _deals(position: Position, belief: Belief) -> Iterator[tuple[int, int, float]]:
    """Each hand that the opponent might hold, the stock beside it, and how likely the two are."""
    opponent = position.opponents[0]
    unseen, shown, held = cards_in(position.unseen_mask), known(opponent), belief.held.tolist()
    for hand in combinations(unseen, hidden_count(position, opponent)):
        rest = [card for card in unseen if card not in hand]
        # The shorter list says the same with less error.
        weight = prod([held[card] for card in hand] if len(hand) < len(rest) else [1 - held[c] for c in rest])
        own = shown.own | mask_of(hand)
        if position.middle in opponent.passed and position.middle and splits(own | position.middle.bit):
            weight *= _OVERLOOKED
        for stock in combinations(rest, position.stock):
            yield own & ~shown.table, mask_of(stock), weight + 1e-9


def _mean(results: Sequence[Chances], weights: Sequence[float]) -> Chances:
    total = sum(weights)
    return Chances(
        *(
            sum(a * b for a, b in zip(part, weights, strict=True)) / total
            for part in zip(*results, strict=True)
        )
    )


@lru_cache(maxsize=4096)
def _takes(hand: int, table: int, card: Card) -> tuple[int, ...]:
    own, needed = hand | table, table | card.bit
    if not any(pair & own == pair for pair in PAIRS[card]):
        return ()
    return tuple(take for take in tables_within(own | needed) if take & needed == needed)


class _Play:
    """Expectimax with open hands and a shuffled stock. Results are those of `me`, who has the offer."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.solved: dict[tuple[_Side, _Side, Card, int, Source], Chances] = {}
        self.exposures: dict[int, list[int]] = {}

    def fits(self, melds: Melds) -> int:
        return fitting(melds, self.rules.longest_run) if self.rules.compels_melding else 0

    def first(self, position: Position, move: Move, you: _Side, stock: int) -> Chances:
        assert position.middle is not None
        after = holding_after(position, move)
        me = _Side(after.hand, after.table, self.fits(melds_after(position, move)))
        if isinstance(move, Force):
            return self._give(me, you, position.middle, stock, Source.FORCED)
        if isinstance(move, Spread):
            return self._offer(me, you, position.middle, stock, position.source)
        if not isinstance(move, Meld):
            return self._pass(me, you, position.middle, stock, position.source)
        if move.discard is None:
            return WON
        return self._give(me, you, move.discard, stock, Source.FORCED if move.force else Source.PASSED)

    def _give(self, me: _Side, you: _Side, card: Card, stock: int, source: Source) -> Chances:
        win, draw, loss = self._offer(you, me, card, stock, source)
        return Chances(loss, draw, win)

    def _pass(self, me: _Side, you: _Side, card: Card, stock: int, source: Source) -> Chances:
        if source is Source.TURNED:
            return self._give(me, you, card, stock, Source.PASSED)
        turned = [self._offer(me, you, one, stock ^ one.bit, Source.TURNED) for one in cards_in(stock)]
        if not turned:
            winner = stock_out_winner([me.table.bit_count(), you.table.bit_count()], self.rules)
            return DRAWN if winner is None else LOST if winner else WON
        return turned[0] if len(turned) == 1 else _mean(turned, [1] * len(turned))

    def _offer(self, me: _Side, you: _Side, card: Card, stock: int, source: Source) -> Chances:
        key = me, you, card, stock, source
        if key not in self.solved:
            if len(self.solved) > MOST_OFFERS:
                raise _TooLongError
            takes = _takes(me.hand, me.table, card)
            if me.hand | me.table | card.bit in takes:
                self.solved[key] = WON
            else:
                self.solved[key] = max(self._options(*key, takes), key=lambda one: one.win - one.loss)
        return self.solved[key]

    def _options(
        self, me: _Side, you: _Side, card: Card, stock: int, source: Source, takes: tuple[int, ...]
    ) -> Iterator[Chances]:
        rules = self.rules
        forceable = you.fits if rules.forcing else 0
        if source is not Source.FORCED and not (rules.must_take and card.bit & me.fits):
            yield self._pass(me, you, card, stock, source)
            if card.bit & forceable:
                yield self._give(me, you, card, stock, Source.FORCED)
            if rules.spreading and rules.most_melded and not stock:
                yield from (self._offer(after, you, card, stock, source) for after in self._spreads(me))
        for take in takes:
            for fits in self._exposures(take):
                for discard in cards_in(me.hand & ~take):
                    after = _Side(me.hand & ~take ^ discard.bit, take, fits)
                    # With two players a discard is like a passed card: one offer, and then it dies.
                    yield self._give(after, you, discard, stock, Source.PASSED)
                    if discard.bit & forceable:
                        yield self._give(after, you, discard, stock, Source.FORCED)

    def _spreads(self, me: _Side) -> Iterator[_Side]:
        for table in sorted(tables_within(me.hand | me.table)):
            if table & me.table == me.table != table:
                yield from (_Side(me.hand & ~table, table, fits) for fits in self._exposures(table))

    def _exposures(self, take: int) -> list[int]:
        """What could be forced on each layout of a table, less the layouts that another one betters."""
        if take not in self.exposures:
            every = {self.fits(tuple(map(cards_in, way))) for way in layouts(take, self.rules)}
            self.exposures[take] = sorted(a for a in every if not any(a & b == b != a for b in every))
        return self.exposures[take]
