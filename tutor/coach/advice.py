"""Hints, warnings and grades. All rest on one deliberation, so they never disagree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.coach.chances import Chances
from tutor.coach.deliberation import SURE, WORTH_A_MARK, deliberation
from tutor.coach.explanation import contrast, explanation, merit
from tutor.coach.facts import holding_after
from tutor.coach.hints import hint_for
from tutor.coach.levels import Level
from tutor.coach.player import ranked_as, ranking_at
from tutor.coach.ranking import Ranked, Ranking, candidates
from tutor.coach.reasons.open import Caution, Comparison, Costly, Explanation, Hint, MissesGoOut
from tutor.coach.spreads import best_after, idle
from tutor.coach.sure_results import Grade, grade, handed_over
from tutor.coach.trials import Lead, quick
from tutor.engine.faults import IllegalMoveError
from tutor.engine.moves import Move, Spread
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


LEAST_LOSS = {
    Mark.BEST: 0.0,
    Mark.GOOD: 0.5,
    Mark.DOUBTFUL: WORTH_A_MARK,
    Mark.MISTAKE: 8.0,
    Mark.BLUNDER: 18.0,
}
"""The loss, in points, at which each mark begins."""
MISTAKES = (Mark.MISTAKE, Mark.BLUNDER)
MARKED = (Mark.DOUBTFUL, *MISTAKES)
_LIKELY = 5
_SUSPECT = 5.0
"""An opponent's move is looked into if master's quick figures put it this many points behind."""


@dataclass(frozen=True)
class Assessment:
    mark: Mark
    loss: float
    """The chances given up against the best move, in points of win and half of draw: 0 to 100."""
    chances: Chances
    """The mover's, after the move."""
    best: Ranked
    comparison: Comparison


def think(position: Position, move: Move | None = None) -> Iterator[None]:
    """The slow part of all that follows, in small steps. What has been thought is remembered."""
    if isinstance(move, Spread):
        yield from deliberation(position).think()
        move = best_after(position, move, considered(position).moves).move
    yield from deliberation(position).think(move)


def think_ahead(position: Position) -> Iterator[None]:
    """About the moves that a learner is likeliest to try: the best few, and the best that melds most."""
    yield from think(position)
    moves = considered(position).moves
    eager = max(moves, key=lambda one: one.holding.table.bit_count())
    for one in (eager, *moves[:_LIKELY]):
        yield from think(position, one.move)


def considered(position: Position) -> Ranking:
    return deliberation(position).ranking()


def hint(position: Position) -> Hint:
    return hint_for(position, considered(position))


def assess(position: Position, move: Move) -> Assessment:
    """Grades a legal move on what the mover knows. Raises `IllegalMoveError`.

    Missing a go-out, or handing over the win needlessly, is a mistake however little it costs.
    """
    if isinstance(move, Spread):
        if fault := position.judge(move).fault:
            raise IllegalMoveError(fault)
        if considered(position).moves[0].holding != holding_after(position, move):
            return _assess_spread(position, move)
    duel, ranking = deliberation(position).duel(move), considered(position)
    best, loss = ranking.moves[0], max(duel.lead.points, 0.0)
    if duel.move is best:
        comparison = Comparison(move, explanation(position, ranking, best), 0.0, same=True)
        return Assessment(Mark.BEST if ranking.moves[1:] else Mark.ONLY, 0.0, quick(best), best, comparison)
    mark = mark_for(duel.lead)
    if mark not in MISTAKES and _sure_mistake(position, move):
        mark = Mark.MISTAKE
    close = mark is Mark.BEST or (mark is Mark.GOOD and (loss < 2 or loss < SURE * duel.lead.error))
    asked = replace(duel.move, move=move)
    better = contrast(position, ranking, best, asked, close)
    for_it = merit(position, ranking, asked, best) if close else None
    comparison = Comparison(move, better, loss, close=close, merit=for_it)
    return Assessment(mark, loss, quick(duel.move), best, comparison)


def _assess_spread(position: Position, spread: Spread) -> Assessment:
    """It loses what the best move that can follow it loses. It is marked only for what it rules out."""
    moves = considered(position).moves
    duel = deliberation(position).duel(best_after(position, spread, moves).move)
    loss, mark = max(duel.lead.points, 0.0), mark_for(duel.lead)
    told = Explanation(moves[0].move, position.middle, (idle(position, spread, moves),))
    mark = Mark.GOOD if mark is Mark.BEST else mark
    return Assessment(mark, loss, quick(duel.move), moves[0], Comparison(spread, told, loss))


def mark_for(lead: Lead) -> Mark:
    """By the loss, but no worse than is sure: a doubtful move surely loses something, and a mistake or a
    blunder surely three quarters of the loss at which it begins."""
    sure = lead.points - SURE * lead.error
    for mark in reversed(MISTAKES):
        if lead.points >= LEAST_LOSS[mark] and sure >= 0.75 * LEAST_LOSS[mark]:
            return mark
    if lead.points >= LEAST_LOSS[Mark.DOUBTFUL] and sure > 0:
        return Mark.DOUBTFUL
    return Mark.GOOD if lead.points >= LEAST_LOSS[Mark.GOOD] else Mark.BEST


def is_suspect(position: Position, move: Move) -> bool:
    """Whether an opponent's move is worth the play-outs. It takes none."""
    ranking = ranking_at(position, Level.MASTER, 0)
    loss = quick(ranking.moves[0]).points - quick(ranked_as(position, ranking, move)).points
    return loss >= _SUSPECT or _sure_mistake(position, move) is not None


def think_of_slip(position: Position, move: Move) -> Iterator[None]:
    if is_suspect(position, move):
        yield from think(position, move)


def slip(position: Position, move: Move) -> Comparison | None:
    """How an opponent's move went wrong, if it is surely a mistake."""
    if not is_suspect(position, move):
        return None
    graded = assess(position, move)
    return graded.comparison if graded.mark in MISTAKES else None


def why_not(position: Position, move: Move) -> Comparison:
    """How the coach's move compares with any legal move. Raises `IllegalMoveError`."""
    return assess(position, move).comparison


def caution(position: Position, move: Move, threshold: float | None = None) -> Caution | None:
    """What is wrong with a legal move, if it misses a go-out or gives away a win that another move keeps.

    With a threshold, also if it gets a mark that begins at that many points, or more.
    """
    if (mistake := _sure_mistake(position, move)) or threshold is None:
        return mistake
    graded = assess(position, move)
    is_costly = graded.mark in MARKED and LEAST_LOSS[graded.mark] >= threshold
    return Costly(graded.comparison) if is_costly else None


def _sure_mistake(position: Position, move: Move) -> Caution | None:
    graded = grade(position, move)
    if position.middle is None or graded is Grade.WINS or isinstance(move, Spread):
        return None
    if position.goes_out():
        return MissesGoOut(position.middle)
    if graded > Grade.PLAYS_ON and any(
        grade(position, one) is Grade.PLAYS_ON for one in candidates(position)
    ):
        return handed_over(position, move)
    return None
