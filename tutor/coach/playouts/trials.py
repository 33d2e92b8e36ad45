"""Plays several moves out on the same deals, and says how far apart they are and how sure that is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import hypot, sqrt
from threading import Lock
from typing import NamedTuple

from tutor.coach.arrays import Floats, np
from tutor.coach.chances import Chances, with_points
from tutor.coach.facts import are_hands_open
from tutor.coach.judge.estimates import estimates
from tutor.coach.judge.model import model_for
from tutor.coach.judge.reader import read
from tutor.coach.playouts.deals import DealtCards, deals
from tutor.coach.playouts.playout import PlayedOut, Playouts, Replies
from tutor.engine.moves import Move
from tutor.engine.position import Position

# How far the judge's estimates are from the truth, in points: for the gap between two moves, and for one
# move's chances. It makes little use of an open hand.
_QUICK_GAP = {True: 9.0, False: 4.5}
_QUICK_CHANCES = {True: 14.0, False: 5.0}
_CLOSED_COST = 1.7
"""A play-out with hidden hands takes longer, since each deal brings hands that have not been weighed."""
_TYPICAL_SPREAD = 25.0
"""Counted as one more play-out, so that a few that agree do not look certain."""
_SHORTCUTS = 1.0
"""The error that more play-outs do not remove."""


class Lead(NamedTuple):
    """How many points one move is ahead of another, and the standard error of that."""

    points: float
    error: float


class Evidence(NamedTuple):
    """What the play-outs of a position have found so far."""

    results: dict[Move, list[PlayedOut]]
    choices: Replies


def trials_of(position: Position, evidence: Evidence | None = None) -> Trials:
    """They go on from a copy of the evidence."""
    trials = Trials(
        Playouts(position, model_for(position.rules)), lambda number: _dealer(position).deal(number)
    )
    if evidence:
        trials.results.update({move: [*results] for move, results in evidence.results.items()})
        trials.playouts.choices = {key: [*kept] for key, kept in evidence.choices.items()}
    return trials


class Dealer:
    """Deals on demand, and remembers each deal."""

    def __init__(self, position: Position) -> None:
        self._dealt: list[DealtCards] = []
        self._more = deals(position, read(position, model_for(position.rules).reader))
        self._lock = Lock()

    def deal(self, number: int) -> DealtCards:
        with self._lock:
            while len(self._dealt) <= number:
                self._dealt.append(next(self._more))
        return self._dealt[number]


# Each takes about a megabyte.
_dealer = lru_cache(maxsize=8)(Dealer)


class Trials:
    """Each figure blends the play-outs with the judge's estimate, by how far each can be trusted."""

    def __init__(self, playouts: Playouts, deal: Callable[[int], DealtCards]) -> None:
        """`deal` gives the deal of each number."""
        self.playouts, self._deal = playouts, deal
        self.results: defaultdict[Move, list[PlayedOut]] = defaultdict(list)
        position = playouts.position
        self._quick = estimates(position)
        self.is_open = are_hands_open(position)

    @property
    def evidence(self) -> Evidence:
        return Evidence(dict(self.results), self.playouts.choices)

    @property
    def work(self) -> float:
        return self.playouts.work * (1 if self.is_open else _CLOSED_COST)

    def count(self, move: Move) -> int:
        return len(self.results[move])

    def play(self, move: Move) -> None:
        """One more play-out."""
        self.results[move].append(self.playouts.play(move, self._deal(self.count(move))))

    def _points(self, move: Move, count: int) -> Floats:
        return np.array([one.result.points - one.luck for one in self.results[move][:count]])

    def lead(self, one: Move, other: Move) -> Lead:
        count = min(self.count(one), self.count(other))
        gaps = self._points(one, count) - self._points(other, count)
        guess = self._quick[one].points - self._quick[other].points
        # Where it sees a wide gap, it can also be widely wrong.
        return _blended(gaps, guess, hypot(_QUICK_GAP[self.is_open], guess / 2))

    def chances(self, move: Move) -> Chances:
        results, guess = self.results[move], self._quick[move]
        points = _blended(self._points(move, len(results)), guess.points, _QUICK_CHANCES[self.is_open]).points
        draws = sum(one.result.draw for one in results)
        return with_points(points, (draws + 10 * guess.draw) / (len(results) + 10))


def _blended(samples: Floats, guess: float, guess_error: float) -> Lead:
    if (count := len(samples)) < 2:
        return Lead(guess, guess_error)
    variance = (samples.var() * count + _TYPICAL_SPREAD**2) / (count * (count - 1))
    trust = guess_error**2 / (guess_error**2 + variance)
    return Lead(float(guess + trust * (samples.mean() - guess)), hypot(sqrt(trust * variance), _SHORTCUTS))
