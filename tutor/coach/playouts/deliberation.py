"""Look-ahead for one position: first whether any move is clearly better than the counts' own, then how any
other move compares with the best."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from typing import NamedTuple

from tutor.coach.chances import Chances, with_points
from tutor.coach.counts.count import Row
from tutor.coach.counts.need import NEED
from tutor.coach.counts.order import first_difference
from tutor.coach.counts.safety import SAFETY
from tutor.coach.counts.teams import TEAMS
from tutor.coach.facts import are_hands_open
from tutor.coach.judge.estimates import estimates
from tutor.coach.levels import Level
from tutor.coach.playouts.search import (
    LEAST_DEALS,
    SURE,
    WORTH_A_MARK,
    Duelled,
    Searched,
    duel,
    is_known,
    search,
)
from tutor.coach.playouts.trials import Evidence, Lead, Trials, trials_of
from tutor.coach.ranking import Ranking, counted
from tutor.coach.sure_results import Grade, grade
from tutor.coach.thought import Steps, Thought
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Effort(NamedTuple):
    """Limits on `Trials.work`."""

    search: int = 1200
    duel: int = 800


EFFORT = Effort()

EQUAL = 2.0
"""Moves within this many points are about equal."""
# By whether the hands are open: how many moves challenge the counts' own, and the least lead over it that the
# judge must give them. The judge makes little use of an open hand, so there it rules nothing out.
_CHALLENGERS = {True: (6, -100.0), False: (3, EQUAL)}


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


@lru_cache(maxsize=256)
def deliberation(position: Position) -> Deliberation:
    """Enough are remembered for a round of every game in a class."""
    return Deliberation(position)


class Deliberation:
    def __init__(self, position: Position) -> None:
        self.position, self._quick, self._is_open = position, estimates(position), are_hands_open(position)
        self._counted = counted(position, Level.MASTER, ties=list(self._quick))
        self._grades = {move: grade(position, move) for move in self._quick}
        self._search = self._first_thought() if self._quick else None
        self._verdict: tuple[Ranking, dict[Move, Duel]] | None = None
        self._duels: dict[Move, Thought[Duelled]] = {}

    def _first_thought(self) -> Thought[Searched]:
        own, leader = self._counted.best.move, next(iter(self._quick))
        thought = Thought(partial(search, self.position, own, self._challengers(), EFFORT.search))
        if self._is_exact(own) or len(self._quick) == 1:
            lead = Lead(self._quick[leader].points - self._quick[own].points, 0.0)
            thought.keep(Searched(leader, lead, Evidence({}, {})))
        return thought

    def think(self, row: Row | None = None) -> Steps:
        """Until the best move is found, and this one is set against it."""
        if self._search:
            yield from self._search.steps()
        if row and row.move not in self._settled[1]:
            yield from self._duel_of(row.move).steps()

    def _duel_of(self, asked: Move) -> Thought[Duelled]:
        assert self._search is not None
        evidence, best = self._search.result().evidence, self._settled[0].best.move
        return self._duels.setdefault(
            asked, Thought(partial(duel, self.position, evidence, best, asked, EFFORT.duel))
        )

    def duel(self, row: Row) -> Duel:
        ranking, duels = self._settled
        if row.move in duels:
            return duels[row.move]
        return _behind(ranking.chances[ranking.best.move], self._duel_of(row.move).result())

    def ranking(self, *rows: Row) -> Ranking:
        """Best first. The figures of these rows are well measured, and those of the others rough."""
        return reduce(lambda found, row: self._with(found, row.move, self.duel(row)), rows, self._settled[0])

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

    def _challengers(self) -> list[Move]:
        own, (most, least_lead) = self._counted.best.move, _CHALLENGERS[self._is_open]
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

    @property
    def _settled(self) -> tuple[Ranking, dict[Move, Duel]]:
        """The ranking after the search, and the verdict on the moves that need no duel."""
        self._verdict = self._verdict or self._settle()
        return self._verdict

    def _settle(self) -> tuple[Ranking, dict[Move, Duel]]:
        if self._search is None:
            return self._counted, {}
        leader, lead, evidence = self._search.result()
        trials, own = trials_of(self.position, evidence), self._counted.best.move
        best = leader if is_clear(lead) else own
        chances = self._quick[best] if self._is_exact(best) else trials.chances(best)
        duels = {best: Duel(chances, Lead(0.0, 0.0))}
        if best != own:
            duels[own] = _behind(chances, _so_far(own, lead, trials))
        rough = {}
        for move in self._quick.keys() - duels.keys():
            if self._is_exact(move):
                duels[move] = Duel(self._quick[move], Lead(chances.points - self._quick[move].points, 0.0))
                continue
            gap = trials.lead(best, move)
            if best != own and not trials.count(move):
                gap = gap._replace(points=lead.points + self._quick[own].points - self._quick[move].points)
            rough[move] = _behind(chances, _so_far(move, gap, trials))
            is_measured = is_known(gap) and (trials.count(move) >= LEAST_DEALS or not trials.is_open)
            if gap.points < EQUAL and (is_measured or self._are_alike(best, move)):
                duels[move] = rough[move]
        every = {move: duel.chances for move, duel in (rough | duels).items()}
        ranking = self._counted.led_by(self._counted.row_of(best), every)
        return reduce(lambda found, move: self._with(found, move, duels[move]), duels, ranking), duels

    def _are_alike(self, one: Move, other: Move) -> bool:
        """Whether they differ only in which spare card goes, which with closed hands needs no play-outs."""
        rows = self._counted.row_of(one), self._counted.row_of(other)
        count = first_difference(self._counted.counts, *rows)
        return not self._is_open and count in (TEAMS, SAFETY, None)


def _so_far(move: Move, lead: Lead, trials: Trials) -> Duelled:
    return Duelled(lead, trials.chances(move).draw, trials.count(move))


def _behind(best: Chances, duelled: Duelled) -> Duel:
    # No move scores under nothing, and none is shown above the best.
    lead = duelled.lead._replace(points=max(min(duelled.lead.points, best.points), 0.0))
    return Duel(with_points(best.points - lead.points, duelled.draw), lead, duelled.deals)
