"""Estimates the luck of each card that is turned in a play-out.

Luck is what the card did to a rough count of the race, less what an average card of the stock would have
done. So it averages nothing, however rough the count, and a result less its luck has the same mean and less
noise.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from tutor.coach.arrays import Floats, np, spread
from tutor.coach.facts import Holding, outs_of, takers_of
from tutor.coach.judge import route_weights

ARRIVAL, FROM_A_HAND = 0.32, 0.08
"""The weight of a missing card that is in the stock, and of one that an opponent holds."""
_ROUTES = 48
# These were fitted for the least noise. No value of theirs can bias a result.
_TAKEN, _KEPT, _POWER, _FLOOR, _PACE = 0.77 / ARRIVAL, 0.3, 0.7, 0.001, 3.4


class Runner:
    """One holding in the race: its likeliest routes, as a row of missing cards each."""

    def __init__(self, holding: Holding, live: int, goal: int) -> None:
        routes = route_weights.weigh([holding], ARRIVAL * spread([live])[0], goal)
        likeliest = np.argsort(-routes.weights[0], kind="stable")[:_ROUTES]
        self.weights = routes.weights[0, likeliest]
        self.missing = spread(routes.masks[likeliest] & ~holding.own).astype(np.float32)
        self.outs, self.takers = spread([outs_of(holding.own), takers_of(holding.hand, holding.table)]) > 0

    def promises(self, scarcity: Floats) -> tuple[Floats, Floats]:
        """For each card, the promise left if it goes by, and the promise if it may be taken."""
        weights = self.weights * np.exp(self.missing @ scarcity)
        through = weights @ self.missing
        without = np.maximum(weights.sum() - through, 0)
        return without, np.maximum(without, self.takers * (_TAKEN * through + _KEPT * without))


@lru_cache(maxsize=1024)
def runner(hand: int, table: int, live: int, goal: int) -> Runner:
    return Runner(Holding(hand, table), live, goal)


def luck(runners: Sequence[Runner], first: int, stock: Sequence[int], held: int) -> float:
    """In points for seat 0, of the stock's top card, which seat `first` turns. `held` are all hand cards."""
    cards = list(stock)
    scarcity = np.where(spread([held])[0], np.log(FROM_A_HAND / ARRIVAL), -30.0)
    scarcity[cards] = 0
    free, speeds, ends = np.ones(40, dtype=bool), np.empty((len(runners), 40)), np.full(40, np.nan)
    for steps in range(len(runners)):
        seat = (first + steps) % len(runners)
        without, taken = runners[seat].promises(scarcity)
        speeds[seat] = (np.where(free, taken, without) + _FLOOR) ** _POWER
        ends[free & runners[seat].outs] = 0 if seat else 100
        free = free & ~(runners[seat].outs | (taken > without))
    total = speeds.sum(axis=0)
    drawn = np.exp(-_PACE * total * (len(cards) - 1))
    points = np.where(np.isnan(ends), 100 * (1 - drawn) * speeds[0] / total + 50 * drawn, ends)[cards]
    return float(points[0] - points.mean())
