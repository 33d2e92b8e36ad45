"""The coach's considered judgement of one position: first which move is best, then how any other compares.

Both go on only while the answer is in doubt, and stop at a count of work, so one position always gets the
same answer. They advance a play-out at a time, so thinking can be put aside and taken up by another thread.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from threading import Lock
from typing import NamedTuple

from tutor.coach.beliefs import read
from tutor.coach.chances import Chances, with_points
from tutor.coach.deals import DealtCards, deals
from tutor.coach.levels import Level
from tutor.coach.master import POINTS
from tutor.coach.model import model_for
from tutor.coach.player import ranked_as, ranking_at
from tutor.coach.playouts import Playouts
from tutor.coach.ranking import Ranked, Ranking
from tutor.coach.sure_results import Grade
from tutor.coach.trials import Lead, Trials, quick
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Effort(NamedTuple):
    """Limits on `Trials.work`. A unit takes about 2.5 ms."""

    search: int = 450
    duel: int = 700


EFFORT = Effort()

_BATCH = 6
"""How many deals are played between two looks at the figures."""
# By whether the hands are open: how many moves are tried, and how far behind the quick best they may start.
_CONTENDERS = {True: (8, 30.0), False: (5, 12.0)}
LEAST_DEALS, MOST_DEALS = 48, 400
WORTH_A_MARK = 4.0
SURE = 1.5
"""A lead of this many standard errors is taken as real."""


@dataclass(frozen=True)
class Duel:
    """A move set against the best."""

    move: Ranked
    """With its considered chances."""
    lead: Lead
    """The best move's."""
    deals: int = 0
    """How many times each was played out."""


@lru_cache(maxsize=32)
def deliberation(position: Position) -> Deliberation:
    return Deliberation(position)


class Dealer:
    """Deals on demand, and remembers each deal."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._dealt: list[DealtCards] = []
        self._more: Iterator[DealtCards] | None = None

    def deal(self, number: int) -> DealtCards:
        position = self._position
        self._more = self._more or deals(position, read(position, model_for(position.rules).reader))
        while len(self._dealt) <= number:
            self._dealt.append(next(self._more))
        return self._dealt[number]


class Deliberation:
    def __init__(self, position: Position) -> None:
        self.position, self.quick = position, ranking_at(position, Level.MASTER, 0)
        self._lock = Lock()
        self._trials = Trials(Playouts(position, model_for(position.rules)), Dealer(position).deal)
        self._running = self._contenders()
        self._ranking: Ranking | None = None
        self._duelling: dict[Move, Trials] = {}
        self._duels: dict[Move, Duel] = {}

    def think(self, move: Move | None = None) -> Iterator[None]:
        """Yields after each play-out, until the best move is found and this legal one is set against it."""
        asked = ranked_as(self.position, self.quick, move) if move else None
        while self._ranking is None or (asked and asked.move not in self._duels):
            with self._lock:
                if self._ranking is None:
                    self._search()
                elif asked and asked.move not in self._duels:
                    self._duel(asked, self._ranking)
            yield

    def ranking(self) -> Ranking:
        """Every legal move, best first. Only the best move's lead over those near it is well measured."""
        for _ in self.think():
            pass
        assert self._ranking is not None
        return self._ranking

    def duel(self, move: Move) -> Duel:
        """Raises `IllegalMoveError`."""
        for _ in self.think(move):
            pass
        return self._duels[ranked_as(self.position, self.quick, move).move]

    def _is_exact(self, move: Ranked) -> bool:
        return move.grade in (Grade.WINS, Grade.LOSES) or (self.quick.searched and not self.position.stock)

    def _contenders(self) -> list[Ranked]:
        moves = self.quick.moves
        if len(moves) < 2 or self._is_exact(moves[0]):
            return []
        most, behind = _CONTENDERS[self._trials.is_open]
        least = quick(moves[0]).points - behind
        near = [one for one in moves if not self._is_exact(one) and quick(one).points >= least]
        # The many discards of one meld must not crowd out another meld, or the pass.
        firsts = {one.holding.table: one for one in reversed(near)}.values()
        chosen = {*[one for one in near if one in firsts][: most // 2]}
        chosen.update([one for one in near if one not in chosen][: most - len(chosen)])
        return [one for one in near if one in chosen]

    def _search(self) -> None:
        """One play-out for the contender with fewest. Between batches, those left behind drop out."""
        trials, running = self._trials, self._running
        if not running:
            self._ranking = self.quick
            return
        count = trials.count(running[0])
        if count % _BATCH == 0 and count == trials.count(running[-1]):
            best = reduce(lambda best, one: one if trials.lead(one, best).points > 0 else best, running)
            if count:
                self._running = [
                    one for one in running if one is best or _may_catch_up(trials.lead(best, one))
                ]
            is_settled = len(self._running) == 1 and count >= LEAST_DEALS
            if is_settled or count >= MOST_DEALS or trials.work >= EFFORT.search:
                self._ranking = self._ranked(best)
                return
        trials.play(min(self._running, key=trials.count))

    def _ranked(self, best: Ranked) -> Ranking:
        trials, first = self._trials, self.quick.moves[0]
        chances = trials.chances(best)

        def lead(one: Ranked) -> float:
            if trials.count(one):
                return trials.lead(best, one).points
            return trials.lead(best, first).points + quick(first).points - quick(one).points

        rest = [self._behind(one, chances, lead(one)) for one in self.quick.moves if one is not best]
        rest.sort(key=lambda one: -round(one.score, 9))
        return replace(self.quick, moves=(_with_chances(best, chances), *rest), searched=False)

    def _behind(self, move: Ranked, best: Chances, lead: float) -> Ranked:
        if self._is_exact(move):
            return move
        draw = self._trials.chances(move).draw
        return _with_chances(move, with_points(best.points - max(lead, 0.0), draw))

    def _duel(self, asked: Ranked, ranking: Ranking) -> None:
        """One play-out for the asked move or the best. Each duel starts from where the search ended."""
        chances, best = quick(ranking.moves[0]), ranked_as(self.position, self.quick, ranking.moves[0].move)
        if asked is best or self._is_exact(asked):
            same = ranking.moves[0] if asked is best else asked
            self._duels[asked.move] = Duel(same, Lead(chances.points - quick(same).points, 0.0))
            return
        if asked.move not in self._duelling:
            self._duelling[asked.move] = self._trials.fork(best, asked)
        trials = self._duelling[asked.move]
        count = trials.count(asked)
        if count % _BATCH == 0 and count <= trials.count(best):
            lead = trials.lead(best, asked)
            is_settled = count >= LEAST_DEALS and _is_clear(lead)
            if is_settled or count >= MOST_DEALS or trials.work >= EFFORT.duel:
                # No move scores under nothing.
                lead = lead._replace(points=min(lead.points, chances.points))
                self._duels[asked.move] = Duel(self._behind(asked, chances, lead.points), lead, count)
                del self._duelling[asked.move]
                return
        trials.play(min(best, asked, key=trials.count))


def ranking_by(ranking: Ranking, losses: Mapping[Move, float]) -> Ranking:
    """Master's ranking, put in the order of losses that were measured earlier."""
    moves = sorted(ranking.moves, key=lambda one: losses[one.move])
    best = quick(moves[0])
    points = max(best.points, *losses.values())
    measured = (_with_chances(one, with_points(points - losses[one.move], best.draw)) for one in moves)
    return replace(ranking, moves=tuple(measured), searched=False)


def _with_chances(move: Ranked, chances: Chances) -> Ranked:
    score = chances.points / POINTS
    return replace(move, chances=chances, score=score, danger=move.promise - score)


def _may_catch_up(lead: Lead) -> bool:
    """Whether the move behind might still be better by enough to matter."""
    return lead.points + 1.5 < 1.2 * lead.error


def _is_clear(lead: Lead) -> bool:
    """Whether the loss is surely worth a mark, and known well enough to state; or surely no mistake."""
    is_marked = lead.points - SURE * lead.error >= WORTH_A_MARK and lead.error <= 3.5
    return is_marked or lead.points + SURE * lead.error <= WORTH_A_MARK + 1
