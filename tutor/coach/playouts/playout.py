"""Plays a round to its end after a move. The judge chooses for each seat, on what that seat would know."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.chances import DRAWN, LOST, WON, Chances
from tutor.coach.facts import Holding, fitting, fullest, holding_after, let_go, outs_of, takers_of
from tutor.coach.judge import estimates
from tutor.coach.judge.model import Model
from tutor.coach.playouts.deals import DealtCards
from tutor.coach.playouts.luck import luck, runner
from tutor.engine.cards import PACK, Card, Cards, cards_in, mask_of
from tutor.engine.melds import Melds, rearranged, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Opponent, Position, Source
from tutor.engine.rules import stock_out_winner

STAGE = 4
"""A choice is made afresh once this many more cards have left the stock."""
Replies = dict[Hashable, list[tuple[int, int, Move]]]


class PlayedOut(NamedTuple):
    result: Chances
    luck: float
    """In points. `result.points - luck` has the same mean as the result, and less noise."""


@dataclass(slots=True)
class _Seat:
    hand: int
    table: int
    melds: Melds
    passed: Cards
    discarded: Cards
    received: Card | None
    fits: int
    """The cards that can be forced on these melds."""


class Playouts:
    """The play-outs of one position. They share their choices, so each depends on those before it."""

    def __init__(self, position: Position, model: Model) -> None:
        self.position, self.model = position, model
        self.work = 0
        """The play-outs so far, and the choices in them that the judge had to think about."""
        self.choices: Replies = {}

    def play(self, move: Move, dealt: DealtCards) -> PlayedOut:
        self.work += 1
        return _Playout(self, dealt).play(move)

    def choose(self, key: Hashable, live: int, position: Callable[[], Position]) -> Move:
        """A choice is used again for the same cards, while the outs that it counted on are as they were."""
        kept = self.choices.setdefault(key, [])
        for outs, were_live, move in kept:
            if outs & live == were_live:
                return move
        seen = position()
        move = estimates.best_move(seen, self.model)
        outs = outs_of(holding_after(seen, move).own) | outs_of(seen.hand_mask | seen.table_mask)
        kept.append((outs, outs & live, move))
        self.work += 1
        return move


class _Playout:
    """The engine's `Round` as masks and without its checks, which cost too much. I am in seat 0."""

    def __init__(self, shared: Playouts, dealt: DealtCards) -> None:
        self.shared, position = shared, shared.position
        self.rules, self.live = position.rules, position.live_mask | position.hand_mask
        me = Opponent(position.melds, position.passed, position.discarded)
        self.seats = [
            _Seat(hand, one.table_mask, one.melds, one.passed, one.discarded, None, self._fits(one.melds))
            for hand, one in zip((position.hand_mask, *dealt.hands), (me, *position.opponents), strict=True)
        ]
        self.seats[0].received = position.received
        self.seen = [0] * len(self.seats)
        """For each seat, the cards that it knows to be in another's hand, for as long as they stay there."""
        self.seen[0] = position.live_mask & ~position.unseen_mask
        self.seen[-1] |= mask_of(filter(None, [position.received]))
        self.stock, self.dead, self.luck = dealt.stock, position.dead, 0.0
        self.gone = mask_of(position.dead)
        self.turn, self.by, self.source, self.middle = 0, position.by, position.source, position.middle
        self.result: Chances | None = None

    def play(self, move: Move) -> PlayedOut:
        if isinstance(move, Give):
            self._cambio(move.card)
        else:
            self._make(move)
        while self.result is None:
            self._answer_offer()
        return PlayedOut(self.result, self.luck)

    def _fits(self, melds: Melds) -> int:
        return fitting(melds, self.rules.longest_run) if self.rules.forcing else 0

    def _after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def _cambio(self, mine: Card) -> None:
        given = [mine]
        for turn in range(1, len(self.seats)):
            self.turn = turn
            given += filter(None, [let_go(self._choice())])
        for number, seat in enumerate(self.seats):
            seat.hand ^= given[number].bit | given[number - 1].bit
            seat.received = given[number - 1]
            self.seen[number] |= given[number].bit
        # A position does not say who starts, and this card is as good as a coin.
        self._turn_up(self.stock[-1] % len(self.seats) if self.stock else 0)

    def _answer_offer(self) -> None:
        assert self.middle is not None
        seat, card = self.seats[self.turn], self.middle.bit
        takes = card & takers_of(seat.hand, seat.table)
        if takes and card & outs_of(seat.hand | seat.table):
            self.result = LOST if self.turn else WON
        elif takes or self._may_spread(seat) or any(card & one.fits for one in self.seats if one is not seat):
            self._make(self._choice())
        else:
            self._pass()

    def _may_spread(self, seat: _Seat) -> bool:
        is_last = self.rules.most_melded and self.rules.spreading and not self.stock
        return is_last and fullest(Holding(seat.hand, seat.table)) > seat.table.bit_count()

    def _choice(self) -> Move:
        turn, seats = self.turn, self.seats
        me, seen = seats[turn], self.seen[turn]
        others = tuple((one.table, one.hand & seen) for one in seats if one is not me)
        # Where the count decides, each of the last cards is a stage of its own.
        left = len(self.stock)
        stage = left - STAGE if self.rules.most_melded and left < STAGE else left // STAGE
        key = turn, me.hand, me.melds, self.middle, self.source, self.by, others, stage
        return self.shared.choose(key, ~(self.gone | sum(one.table for one in seats)), self._position)

    def _position(self) -> Position:
        turn, me = self.turn, self.seats[self.turn]
        others = (self.seats[self._after(turn, steps)] for steps in range(1, len(self.seats)))
        return Position(
            rules=self.rules,
            hand=cards_in(me.hand),
            melds=me.melds,
            middle=self.middle,
            source=self.source,
            by=self._after(self.by, -turn) if self.middle else 0,
            received=me.received,
            passed=me.passed,
            discarded=me.discarded,
            opponents=tuple(
                Opponent(one.melds, one.passed, one.discarded, cards_in(one.hand & self.seen[turn]))
                for one in others
            ),
            dead=self.dead,
            stock=len(self.stock),
        )

    def _make(self, move: Move) -> None:
        seat = self.seats[self.turn]
        if isinstance(move, Meld):
            if move.discard is None:
                self.result = LOST if self.turn else WON
                return
            self._lay(seat, move.melds)
            seat.hand &= ~move.discard.bit
            seat.discarded, self.middle = (*seat.discarded, move.discard), move.discard
        elif isinstance(move, Spread):
            self._lay(seat, move.melds)
            return
        elif not isinstance(move, Force):
            self._pass()
            return
        target = forced_on(move)
        self.source = Source.FORCED if target else Source.DISCARDED
        self.by, self.turn = self.turn, self._after(self.turn, target or 1)

    def _lay(self, seat: _Seat, melds: Melds) -> None:
        seat.table |= table_mask(melds)
        seat.hand &= ~seat.table
        seat.melds = rearranged(seat.melds, melds)
        seat.fits = self._fits(seat.melds)

    def _pass(self) -> None:
        assert self.middle is not None
        seat, self.turn = self.seats[self.turn], self._after(self.turn)
        seat.passed = (*seat.passed, self.middle)
        if self.turn == self.by:
            self.dead, self.gone = (*self.dead, self.middle), self.gone | self.middle.bit
            self._turn_up(self._after(self.by))
        elif self.source is Source.TURNED:
            self.source = Source.PASSED

    def _turn_up(self, seat: int) -> None:
        if not self.stock:
            winner = stock_out_winner([one.table.bit_count() for one in self.seats], self.rules)
            self.result = DRAWN if winner is None else LOST if winner else WON
            return
        runners = [runner(one.hand, one.table, self.live, self.rules.goal) for one in self.seats]
        self.luck += luck(runners, seat, self.stock, sum(one.hand for one in self.seats))
        self.turn = self.by = seat
        self.source, self.middle, self.stock = Source.TURNED, PACK[self.stock[0]], self.stock[1:]
