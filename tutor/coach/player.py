"""The computer player: its move, and its reason."""

from __future__ import annotations

from functools import lru_cache

from tutor.coach.candidates import candidates
from tutor.coach.counts.order import first_difference
from tutor.coach.explanation import Explanation, explanation
from tutor.coach.judge import route_weights
from tutor.coach.judge.estimates import estimates
from tutor.coach.judge.model import fitted
from tutor.coach.levels import STRONGEST, Level
from tutor.coach.ranking import Ranking, counted, overruled
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.engine.rules import HOUSE_RULES

VETO = 4.0
"""`master` leaves the counts where the judge puts another move this many points ahead."""


@lru_cache(maxsize=128)
def ranking_at(position: Position, level: Level, seed: int = 0) -> Ranking:
    """`seed` settles the ties of the levels below `master`. The judge settles its own."""
    if level is not Level.MASTER:
        return counted(position, level, seed)
    chances = estimates(position)
    return overruled(counted(position, level, ties=list(chances)), chances, VETO)


def choose(position: Position, level: Level = STRONGEST, seed: int = 0) -> Move:
    """Raises `IllegalMoveError` between offers, when there is nothing to decide."""
    moves = candidates(position)
    if not moves:
        raise IllegalMoveError(Fault(Rule.WRONG_PHASE))
    return ranking_at(position, level, seed).best.move if moves[1:] else moves[0]


def explain(position: Position, move: Move, level: Level) -> Explanation | None:
    """The level's own reason for a legal move.

    None if it would not make that move, as in a game that an earlier version played.
    """
    ranking = ranking_at(position, level)
    row = ranking.row_of(move)
    if ranking.is_idle(move) or row.move in ranking.ignored | ranking.worse:
        return None
    if row != ranking.best and (level is Level.MASTER or first_difference(ranking.counts, row, ranking.best)):
        return None
    return explanation(ranking, row)


def warm_up(*deals: int) -> None:
    """Builds the arrays and loads the weights, which the first decision would otherwise wait for.

    Each deal's arrays take megabytes. With none named, all are built.
    """
    for deal in deals or HOUSE_RULES["deal"].allowed:
        route_weights.build(deal + 1)
    fitted()
