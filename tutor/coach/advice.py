"""Hints, warnings and grades. All rest on master's ranking, so they never disagree."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.coach.chances import Chances
from tutor.coach.comparison import Case
from tutor.coach.explanation import contrast, explanation
from tutor.coach.hints import hint_for
from tutor.coach.levels import Level
from tutor.coach.player import ranked_as, ranking_at
from tutor.coach.ranking import Ranked, candidates
from tutor.coach.reasons.open import Caution, Comparison, Costly, Hint, MissesGoOut
from tutor.coach.sure_results import Grade, grade, handed_over
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Mark(StrEnum):
    """A move's grade in words."""

    ONLY = "only"
    """There was no real choice."""
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS = {Mark.BEST: 0.0, Mark.GOOD: 0.5, Mark.DOUBTFUL: 4.0, Mark.MISTAKE: 8.0, Mark.BLUNDER: 18.0}
"""The loss, in points, at which each mark begins."""


@dataclass(frozen=True)
class Assessment:
    mark: Mark
    loss: float
    """The chances given up against the best move, in points of win and half of draw: 0 to 100."""
    chances: Chances
    """The mover's, after the move."""
    best: Ranked
    comparison: Comparison


def hint(position: Position) -> Hint:
    return hint_for(position, ranking_at(position, Level.MASTER, 0))


def assess(position: Position, move: Move) -> Assessment:
    """Grades a legal move on what the mover knows. Raises `IllegalMoveError`.

    Missing a go-out, or handing over the win needlessly, is a mistake however little it costs.
    """
    ranking = ranking_at(position, Level.MASTER, 0)
    asked, comparison = ranked_as(position, ranking, move), why_not(position, move)
    assert asked.chances is not None
    marked = max(comparison.loss, LEAST_LOSS[Mark.MISTAKE] if _sure_mistake(position, move) else 0)
    mark = (
        [mark for mark, least in LEAST_LOSS.items() if marked >= least][-1]
        if ranking.moves[1:]
        else Mark.ONLY
    )
    return Assessment(mark, comparison.loss, asked.chances, ranking.moves[0], comparison)


def why_not(position: Position, move: Move) -> Comparison:
    """How the coach's move compares with any legal move. Raises `IllegalMoveError`."""
    ranking = ranking_at(position, Level.MASTER, 0)
    asked, best = ranked_as(position, ranking, move), ranking.moves[0]
    if asked is best:
        return Comparison(move, explanation(position, ranking, best), 0.0, same=True)
    assert best.chances is not None
    assert asked.chances is not None
    loss = max(best.chances.points - asked.chances.points, 0.0)
    close = Case(position, ranking, best).is_close(asked)
    return Comparison(
        move, contrast(position, ranking, best, replace(asked, move=move), close), loss, close=close
    )


def caution(position: Position, move: Move, threshold: float | None = None) -> Caution | None:
    """What is wrong with a legal move, if it misses a go-out or gives away a win that another move keeps.

    With a threshold, also if it loses at least that many points. A move too close to call never does.
    """
    if (mistake := _sure_mistake(position, move)) or threshold is None:
        return mistake
    comparison = why_not(position, move)
    return (
        Costly(comparison)
        if comparison.loss >= threshold and not (comparison.same or comparison.close)
        else None
    )


def _sure_mistake(position: Position, move: Move) -> Caution | None:
    graded = grade(position, move)
    if position.middle is None or graded is Grade.WINS:
        return None
    if position.goes_out():
        return MissesGoOut(position.middle)
    if graded > Grade.PLAYS_ON and any(
        grade(position, one) is Grade.PLAYS_ON for one in candidates(position)
    ):
        return handed_over(position, move)
    return None
