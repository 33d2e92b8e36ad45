"""Look-ahead for one position: first whether any move is clearly better than the counts' own, then how any
other move compares with the best.

Both play out only while that could change what is said, and stop at a count of work, so one position always
gets the same answer. They advance a play-out at a time, so another thread can take the thinking up.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from threading import Lock
from typing import NamedTuple

from tutor.coach.chances import Chances, with_points
from tutor.coach.counts.count import Row
from tutor.coach.counts.need import NEED
from tutor.coach.counts.order import first_difference
from tutor.coach.counts.safety import SAFETY
from tutor.coach.counts.teams import TEAMS
from tutor.coach.judge.estimates import estimates
from tutor.coach.judge.model import model_for
from tutor.coach.judge.reader import read
from tutor.coach.levels import Level
from tutor.coach.playouts.deals import DealtCards, deals
from tutor.coach.playouts.playout import Playouts
from tutor.coach.playouts.trials import Lead, Trials
from tutor.coach.ranking import Ranking, counted
from tutor.coach.sure_results import Grade, grade
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Effort(NamedTuple):
    """Limits on `Trials.work`."""

    search: int = 1200
    duel: int = 800


EFFORT = Effort()

EQUAL = 2.0
"""Moves within this many points are about equal."""
WORTH_A_MARK = 4.0
SURE = 1.5
"""A lead of this many standard errors is taken as real."""
LEAST_DEALS, MOST_DEALS = 36, 400
_BATCH = 6
"""How many deals are played between two looks at the figures."""
# By whether the hands are open: how many moves challenge the counts' own, and the least lead over it that the
# judge must give them. The judge makes little use of an open hand, so there it rules nothing out.
_CHALLENGERS = {True: (6, -100.0), False: (3, EQUAL)}
_DROPPED = {True: 1.6, False: 1.2}
"""A challenger drops out once it is this many standard errors short of overruling the counts."""


def is_clear(lead: Lead) -> bool:
    """Whether one move is surely better than another, and by enough to be worth a mark."""
    return lead.points >= WORTH_A_MARK and lead.points > SURE * lead.error


@dataclass(frozen=True)
class Duel:
    """A move set against the best."""

    chances: Chances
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
        self.position, self._quick = position, estimates(position)
        self._counted = counted(position, Level.MASTER, ties=list(self._quick))
        self._grades = {move: grade(position, move) for move in self._quick}
        self._lock = Lock()
        self._trials = Trials(Playouts(position, model_for(position.rules)), Dealer(position).deal)
        self._challengers = self._first_challengers() if self._quick else []
        self._ranking: Ranking | None = None if self._quick else self._counted
        self._duelling: dict[Move, Trials] = {}
        self._duels: dict[Move, Duel] = {}

    def think(self, row: Row | None = None) -> Iterator[None]:
        """Yields after each play-out, until the best move is found and this one is set against it."""
        while self._ranking is None or (row and row.move not in self._duels):
            with self._lock:
                if self._ranking is None:
                    self._search()
                elif row and row.move not in self._duels:
                    self._duel(row.move, self._ranking)
            yield

    def duel(self, row: Row) -> Duel:
        for _ in self.think(row):
            pass
        return self._duels[row.move]

    def ranking(self, *rows: Row) -> Ranking:
        """Best first. The figures of these rows are well measured, and those of the others rough."""
        for _ in self.think():
            pass
        assert self._ranking is not None
        return reduce(lambda ranking, row: self._with(ranking, row.move, self.duel(row)), rows, self._ranking)

    def _with(self, ranking: Ranking, move: Move, duel: Duel) -> Ranking:
        # A move that needs more cards is called equal only if it is very near.
        is_further = ranking.best.cost(NEED) < ranking.row_of(move).cost(NEED)
        is_near = duel.lead.points < (EQUAL / 2 if is_further else EQUAL)
        is_equal = is_near and self._grades[move] == self._grades[ranking.best.move]
        return replace(
            ranking,
            chances={**ranking.chances, move: duel.chances},
            equal=ranking.equal | {move} if is_equal else ranking.equal,
            worse=ranking.worse | {move} if is_clear(duel.lead) else ranking.worse,
        )

    def _is_exact(self, move: Move) -> bool:
        is_solved = self._quick.is_searched and not self.position.stock
        return is_solved or self._grades[move] in (Grade.WINS, Grade.LOSES)

    def _first_challengers(self) -> list[Move]:
        own, (most, least_lead) = self._counted.best.move, _CHALLENGERS[self._trials.is_open]
        least = self._quick[own].points + least_lead
        near = [
            move
            for move, chances in self._quick.items()
            if move != own and chances.points >= least and self._grades[move] <= self._grades[own]
        ]
        # The many discards of one meld must not crowd out another meld, or the pass.
        tables = {row.move: row.holding.table for row in self._counted.rows}
        firsts = {tables[move]: move for move in reversed(near)}.values()
        chosen = [move for move in near if move in firsts][: most // 2]
        chosen += [move for move in near if move not in chosen][: most - len(chosen)]
        return [move for move in near if move in chosen]

    def _search(self) -> None:
        """One play-out for the move with fewest. Between batches, the challengers left behind drop out."""
        trials, own = self._trials, self._counted.best.move
        if self._is_exact(own) or len(self._quick) == 1:
            leader = next(iter(self._quick))
            self._settle(leader, Lead(self._quick[leader].points - self._quick[own].points, 0.0))
            return
        count = trials.count(own)
        if count % _BATCH == 0 and all(trials.count(move) == count for move in self._challengers):
            leader = reduce(
                lambda best, one: one if trials.lead(one, best).points > 0 else best,
                self._challengers or [own],
            )
            lead = trials.lead(leader, own)
            if count:
                self._challengers = [move for move in self._challengers if self._may_overrule(move, leader)]
            if self._challengers:
                is_settled = count >= LEAST_DEALS and len(self._challengers) == 1 and _is_known(lead)
            else:
                # With open hands, the best move's own chances need play-outs too.
                is_settled = count >= LEAST_DEALS or not trials.is_open
            if is_settled or count >= MOST_DEALS or trials.work >= EFFORT.search:
                self._settle(leader, lead)
                return
        trials.play(min([own, *self._challengers], key=trials.count))

    def _may_overrule(self, move: Move, leader: Move) -> bool:
        over_own, behind = self._trials.lead(move, self._counted.best.move), self._trials.lead(leader, move)
        may_be_clear = over_own.points + _DROPPED[self._trials.is_open] * over_own.error >= WORTH_A_MARK + 1
        return may_be_clear and (move == leader or behind.points + 1.5 < 1.2 * behind.error)

    def _settle(self, leader: Move, lead: Lead) -> None:
        """Fixes the best move, and the verdict on those that need no duel."""
        trials, own = self._trials, self._counted.best.move
        best = leader if is_clear(lead) else own
        chances = self._quick[best] if self._is_exact(best) else trials.chances(best)
        duels = {best: Duel(chances, Lead(0.0, 0.0))}
        if best != own:
            duels[own] = self._behind(own, chances, lead, trials)
        rough = {}
        for move in self._quick.keys() - duels.keys():
            if self._is_exact(move):
                duels[move] = Duel(self._quick[move], Lead(chances.points - self._quick[move].points, 0.0))
                continue
            gap = trials.lead(best, move)
            if best != own and not trials.count(move):
                gap = gap._replace(points=lead.points + self._quick[own].points - self._quick[move].points)
            rough[move] = self._behind(move, chances, gap, trials)
            is_measured = _is_known(gap) and (trials.count(move) >= LEAST_DEALS or not trials.is_open)
            if gap.points < EQUAL and (is_measured or self._are_alike(best, move)):
                duels[move] = rough[move]
        every = {move: duel.chances for move, duel in (rough | duels).items()}
        ranking = self._counted.led_by(self._counted.row_of(best), every)
        self._duels = duels
        self._ranking = reduce(lambda found, move: self._with(found, move, duels[move]), duels, ranking)

    def _are_alike(self, one: Move, other: Move) -> bool:
        """Whether they differ only in which spare card goes, which with closed hands needs no play-outs."""
        rows = self._counted.row_of(one), self._counted.row_of(other)
        count = first_difference(self._counted.counts, *rows)
        return not self._trials.is_open and count in (TEAMS, SAFETY, None)

    def _behind(self, move: Move, best: Chances, lead: Lead, trials: Trials) -> Duel:
        # No move scores under nothing, and none is shown above the best.
        lead = lead._replace(points=max(min(lead.points, best.points), 0.0))
        return Duel(
            with_points(best.points - lead.points, trials.chances(move).draw), lead, trials.count(move)
        )

    def _duel(self, asked: Move, ranking: Ranking) -> None:
        """One play-out for the asked move or the best. Each duel starts from where the search ended."""
        best = ranking.best.move
        if asked not in self._duelling:
            self._duelling[asked] = self._trials.fork(best, asked)
        trials = self._duelling[asked]
        count = trials.count(asked)
        if count % _BATCH == 0 and count <= trials.count(best):
            lead = trials.lead(best, asked)
            if (
                (count >= LEAST_DEALS and _is_known(lead))
                or count >= MOST_DEALS
                or trials.work >= EFFORT.duel
            ):
                self._duels[asked] = self._behind(asked, ranking.chances[best], lead, trials)
                del self._duelling[asked]
                return
        trials.play(min(best, asked, key=trials.count))


def _is_known(lead: Lead) -> bool:
    """Whether the lead is surely worth a mark, and known well enough to state; or surely no mistake."""
    is_marked = lead.points - SURE * lead.error >= WORTH_A_MARK and lead.error <= 3.5
    return is_marked or lead.points + SURE * lead.error <= WORTH_A_MARK + 1
