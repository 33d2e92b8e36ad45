"""Describes how things stand after each move, as the numbers from which its chances are judged."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tutor.coach import route_weights
from tutor.coach.arrays import Floats, spread
from tutor.coach.beliefs import THREES, Belief, keys
from tutor.coach.facts import Holding, fitting, holding_after, offer
from tutor.engine.cards import Card
from tutor.engine.melds import rearranged, splits
from tutor.engine.moves import Give, Meld, Move, forced_on
from tutor.engine.position import Position, Source

# Routes overlap, so a missing card weighs less than its chance to come.
_ARRIVAL = 0.6
# In the cambio, the weight of a meld that the incoming card would have to start.
_UNSEEDED = 0.2
_THREES = spread(THREES)
OFFER = 16
"""How many of a row's last numbers describe the card left in the middle."""


@lru_cache(maxsize=1024)
def _layable(table: int) -> Floats:
    """For each meld of three, whether it can lie with this table."""
    return np.array([not three & table or splits(table | three) for three in THREES], dtype=np.float64)


class Prospects:
    """`rows` has a row for each move, and `fatal` the chance that the card it offers ends the round."""

    def __init__(self, position: Position, moves: Sequence[Move], beliefs: Sequence[Belief]) -> None:
        self.position, self.beliefs = position, beliefs
        self.after = [holding_after(position, move) for move in moves]
        self.holdings = tuple(dict.fromkeys(self.after))
        self.live = spread([position.live_mask])[0]
        self.comes = self.live * np.mean([belief.comes for belief in beliefs], axis=0)
        unseeded = _UNSEEDED if position.source is Source.CAMBIO else 0.0
        self.routes = route_weights.weigh(self.holdings, _ARRIVAL * self.comes, position.rules.goal, unseeded)
        places = {holding: place for place, holding in enumerate(self.holdings)}
        fits = {holding.table: self._fitting(move) for move, holding in zip(moves, self.after, strict=True)}
        offers = np.array(
            [self._offer(move, fits[one.table]) for move, one in zip(moves, self.after, strict=True)]
        )
        self.fatal: Floats = offers[:, 0]
        mine = self._mine(spread([fits[holding.table] for holding in self.holdings]))
        overall = np.tile(self._overall(), (len(moves), 1))
        turns = [self._turns_next(move) for move in moves]
        self.rows: Floats = np.hstack([overall, mine[[places[one] for one in self.after]], turns, offers])

    def _fitting(self, move: Move) -> int:
        """The cards that could be forced on me."""
        position = self.position
        if not position.rules.forcing:
            return 0
        table = rearranged(position.melds, move.melds) if isinstance(move, Meld) else position.melds
        return fitting(table, position.rules.longest_run)

    def _overall(self) -> list[float]:
        position, rules = self.position, self.position.rules
        row = [
            position.stock / 10,
            1 / (position.stock + 1),
            self.comes.sum() / 10,
            self.live.sum() / 20,
            rules.deal - 9,
            rules.forcing,
            rules.cambio,
            rules.players - 2,
            position.source is Source.CAMBIO,
        ]
        free = np.maximum(1 - sum(belief.held for belief in self.beliefs), 0)
        stocked = self.live * np.minimum(position.stock / max(free @ self.live, 1), 1)
        for opponent, belief in zip(position.opponents, self.beliefs, strict=True):
            left, outs = rules.deal - opponent.table_mask.bit_count(), belief.wins @ stocked
            row += [
                left / 5,
                left == 0,
                left == 1,
                left == 2,
                not opponent.melds,
                len(opponent.holds) == left > 1,
            ]
            row += [outs, np.log(outs + 0.02), belief.melds @ stocked / 4, len(opponent.passed) / 10]
        return row + [0.0] * 10 * (3 - rules.players)

    def _mine(self, fits: Floats) -> Floats:
        """For each holding: its routes, the cards that they wait for, and the cards it may have to let go."""
        owns = np.array([holding.own for holding in self.holdings])
        own, hand = spread(owns), spread([holding.hand for holding in self.holdings])
        masks, weights, comes = self.routes.masks, self.routes.weights, self.comes
        lacking = np.minimum(np.bitwise_count(masks & ~owns[:, None]), 5)
        by_length = [(weights * (lacking == count)).sum(axis=1) for count in range(1, 6)]
        total, cards = weights.sum(axis=1), spread(masks)
        through = weights @ cards
        shares = through / (total[:, None] + 1e-12)
        needed = shares * (1 - own)
        layable = np.array([_layable(holding.table) for holding in self.holdings])
        paired = own @ _THREES.T
        takes = ((paired == 2) * layable @ _THREES > 0) * comes
        ready = ((paired == 3) * layable @ _THREES > 0) * hand
        # The promise that would be left once each card had come.
        then = through / (_ARRIVAL * comes + 1e-9)
        near = (weights * (lacking == 2)) @ cards / (_ARRIVAL * comes + 1e-9)
        outs = (weights * (lacking == 1)) @ cards > 0
        kept = np.sort(np.where(hand, shares, 1), axis=1)
        spare, size = hand * (1 - shares), hand.sum(axis=1)
        melds = 1 - np.prod([1 - belief.melds for belief in self.beliefs], axis=0)
        wins = 1 - np.prod([1 - belief.wins for belief in self.beliefs], axis=0)
        columns = [
            *(
                np.log(part + floor)
                for part, floor in zip(by_length, (0.03, 0.01, 3e-3, 1e-3, 1e-3), strict=True)
            ),
            np.log(total + 1e-3),
            np.log(total + 0.1),
            total == 0,
            by_length[0],
            outs @ self.live / 3,
            *(np.log((takes * then / (then + half)).sum(axis=1) + 0.02) for half in (0.05, 0.3, 1.5)),
            (takes * np.where(outs, 1, near / (near + 0.5))).sum(axis=1),
            (takes * ~outs * (near > 0)).sum(axis=1),
            takes.sum(axis=1),
            needed.max(axis=1),
            (needed**2).sum(axis=1),
            needed.sum(axis=1),
            needed @ melds,
            *kept[:, :3].T,
            (spare * shares).sum(axis=1),
            spare @ melds,
            spare @ wins,
            (hand - spare) @ melds,
            (hand - spare) @ wins,
            np.where(hand, shares + melds, 1).min(axis=1),
            np.where(hand, shares + 3 * wins, 1).min(axis=1),
            size / 5,
            *(size == count for count in range(4)),
            ready.sum(axis=1) / 3,
            fits @ comes,
            (fits * np.maximum(1 - then / (total[:, None] + 1e-9), 0)) @ comes,
        ]
        return np.array(columns).T

    def _turns_next(self, move: Move) -> list[float]:
        """Who turns the next card, and the last, should every card die."""
        position = self.position
        if isinstance(move, Give):
            return [0.0] * 3
        last = forced_on(move) or (0 if isinstance(move, Meld) else position.by)
        players = position.rules.players
        mine = ((last + position.stock) % players == 0) / (position.stock + 1)
        return [(last + 1) % players == 0, mine, isinstance(move, Meld)]

    def _offer(self, move: Move, fits: int) -> list[float]:
        if isinstance(move, Give):
            return [0.0] * (OFFER - 2) + [self.beliefs[0].melds[move.card], abs(move.card.place - 4.5) / 4]
        card, numbers = offer(self.position, move)
        if card is None or not numbers:
            return [0.0] * OFFER
        reaches, fatal, fed = 1.0, 0.0, np.zeros(5)
        for number in numbers:
            belief = self.beliefs[number - 1]
            fatal += reaches * belief.wins[card]
            fed += reaches * belief.melds[card] * np.array(self._feeding(card, number))
            reaches *= 1 - belief.melds[card]
        forced = [0.0] * 7
        if target := forced_on(move):
            opponent = self.position.opponents[target - 1]
            forced = [*fed, card in opponent.passed, card in opponent.discarded]
        return [fatal, *fed, *forced, bool(fits & card.bit and not target), 0.0, 0.0]

    def _feeding(self, card: Card, number: int) -> list[float]:
        """How far on an opponent is who takes the card, and what more would then join their table."""
        table = self.position.opponents[number - 1].table_mask
        left = self.position.rules.deal - table.bit_count()
        if not table or not splits(table | card.bit):
            return [1.0, left / 5, 0.0, 0.0, 0.0]
        before, after = (
            keys(Holding(0, one))[0] & self.position.live_mask for one in (table, table | card.bit)
        )
        return [1.0, left / 5, 1.0, left == 1, (after.bit_count() - before.bit_count()) / max(left, 1)]
