"""Hints, warnings and grades. All rest on one deliberation, so they never disagree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.candidates import candidates
from tutor.coach.chances import Chances
from tutor.coach.counts.count import Row
from tutor.coach.counts.melded import melded
from tutor.coach.explanation import (
    Explanation,
    better_discard,
    contrast,
    explanation,
    idle_spread,
    rival_of,
    variations,
)
from tutor.coach.hints import Hint, hint_for
from tutor.coach.judge.estimates import estimates
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.playouts.deliberation import EQUAL, deliberation, is_clear
from tutor.coach.playouts.search import SURE, WORTH_A_MARK
from tutor.coach.playouts.trials import Lead
from tutor.coach.ranking import Ranking
from tutor.coach.sure_results import Grade, HandsOver, grade, handed_over
from tutor.coach.thought import Steps
from tutor.engine.cards import Card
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
    Mark.GOOD: EQUAL,
    Mark.DOUBTFUL: WORTH_A_MARK,
    Mark.MISTAKE: 8.0,
    Mark.BLUNDER: 18.0,
}
"""The loss, in points, at which each mark begins."""
MISTAKES = (Mark.MISTAKE, Mark.BLUNDER)
MARKED = (Mark.DOUBTFUL, *MISTAKES)
_LIKELY = 4
"""How many of the best moves are thought about before the learner tries one."""
_MOST_EQUALS = 2
"""How many more moves are played out, to see whether they belong to a tie."""
_SUSPECT = 5.0
"""An opponent's move is looked into if the judge puts it this many points behind."""


@dataclass(frozen=True)
class Assessment:
    """A move set against the best."""

    asked: Row
    best: Row
    mark: Mark
    loss: float
    """The chances given up, in points of win and half of draw: 0 to 100."""
    chances: Chances
    """The mover's, after the move."""
    why: Explanation
    """What separates a better move from this one; for the best move itself, its own reason."""

    @property
    def is_best(self) -> bool:
        return self.asked == self.best

    @property
    def is_tie(self) -> bool:
        """Whether the round is as good as over, and ends the same after another move."""
        is_over = not self.asked.position.stock or self.why.reason.case == "lost"
        return is_over and self.mark is Mark.BEST and self.why.reason.kind == "tie"


@dataclass(frozen=True)
class MissesGoOut:
    """The middle `card` wins the round, and the move does not."""

    card: Card


Caution = MissesGoOut | HandsOver | Assessment


def think(position: Position, move: Move | None = None) -> Steps:
    """The slow part of a hint, or of this legal move's grade, in small steps. It is remembered."""
    thought = deliberation(position)
    yield from thought.think()
    ranking = thought.ranking()
    if move and (row := ranking.row_of(move)) != ranking.best:
        yield from thought.think(row)
        if row.move in thought.ranking(row).worse:
            yield from thought.think(better_discard(ranking, row))
    else:
        for row in _compared(position):
            yield from thought.think(row)


def _compared(position: Position) -> Iterator[Row]:
    """The rows that a hint sets against the best move: its rival, and after a tie those that may join it."""
    thought = deliberation(position)
    ranking = thought.ranking()
    if ranking.rows and (rival := rival_of(ranking, ranking.best)):
        yield rival
        if rival.move in thought.ranking(rival).equal:
            least = ranking.chances[ranking.best.move].points - EQUAL
            near = (
                row for row in variations(ranking, ranking.best) if ranking.chances[row.move].points > least
            )
            yield from [row for row in near if row != rival and row.move not in ranking.equal][:_MOST_EQUALS]


def think_ahead(position: Position) -> Steps:
    """About the moves that a learner is likeliest to try: the best few, and the best that melds most."""
    yield from think(position)
    rows = considered(position).rows
    for row in (max(rows, key=melded), *rows[:_LIKELY]):
        yield from think(position, row.move)


def considered(position: Position, *moves: Move) -> Ranking:
    """The ranking behind a hint, with these moves well measured too."""
    thought = deliberation(position)
    return thought.ranking(*_compared(position), *map(thought.ranking().row_of, moves))


def hint(position: Position) -> Hint:
    return hint_for(considered(position))


def assess(position: Position, move: Move) -> Assessment:
    """Grades a legal move on what the mover knows. Raises `IllegalMoveError`.

    Missing a go-out, or handing over the win needlessly, is a mistake however little it costs. An idle spread
    is marked only for the move that it rules out.
    """
    thought = deliberation(position)
    row = thought.ranking().row_of(move)
    duel, ranking = thought.duel(row), thought.ranking(row)
    best, mark = ranking.best, mark_for(duel.lead)
    if ranking.is_idle(move):
        mark, why = Mark.GOOD if mark is Mark.BEST else mark, idle_spread(ranking, move)
        row = why.row
    elif row == best:
        mark, why = Mark.BEST if ranking.rows[1:] else Mark.ONLY, explanation(considered(position), best)
    else:
        why = _against(position, row)
        mark = Mark.GOOD if mark is Mark.BEST and row.move not in ranking.equal else mark
        if mark not in MISTAKES and _sure_mistake(position, move):
            mark = Mark.MISTAKE
    return Assessment(row, best, mark, max(duel.lead.points, 0.0), duel.chances, why)


def _against(position: Position, row: Row) -> Explanation:
    """If the learner's meld was as good as the best, and only the discard was not, it is about that."""
    thought = deliberation(position)
    ranking = thought.ranking(row)
    if row.move in ranking.worse and (other := better_discard(ranking, row)):
        ranking = thought.ranking(row, other)
        why = contrast(ranking, other, row)
        if other.move in ranking.equal and why.decided_by != "look-ahead":
            return why
    return contrast(ranking, ranking.best, row)


def mark_for(lead: Lead) -> Mark:
    """By the loss, but no worse than is sure: a doubtful move surely loses something, and a mistake or a
    blunder surely three quarters of the loss at which it begins."""
    sure = lead.points - SURE * lead.error
    for mark in reversed(MISTAKES):
        if lead.points >= LEAST_LOSS[mark] and sure >= 0.75 * LEAST_LOSS[mark]:
            return mark
    if is_clear(lead):
        return Mark.DOUBTFUL
    return Mark.GOOD if lead.points >= LEAST_LOSS[Mark.GOOD] else Mark.BEST


def quick_loss(position: Position, move: Move) -> float:
    """The points that a legal move gives up by the judge's estimate, with no play-outs."""
    chances = estimates(position)
    made = ranking_at(position, Level.MASTER).row_of(move).move
    return next(iter(chances.values())).points - chances[made].points


def is_suspect(position: Position, move: Move) -> bool:
    """Whether an opponent's move is worth the play-outs. It takes none."""
    return quick_loss(position, move) >= _SUSPECT or _sure_mistake(position, move) is not None


def think_of_slip(position: Position, move: Move) -> Steps:
    if is_suspect(position, move):
        yield from think(position, move)


def slip(position: Position, move: Move) -> Assessment | None:
    """How an opponent's move went wrong, if it is surely a mistake."""
    if not is_suspect(position, move):
        return None
    graded = assess(position, move)
    return graded if graded.mark in MISTAKES else None


def caution(position: Position, move: Move, threshold: float | None = None) -> Caution | None:
    """What is wrong with a legal move, if it misses a go-out or gives away a win that another move keeps.

    With a threshold, also if it gets a mark that begins at that many points, or more.
    """
    if (mistake := _sure_mistake(position, move)) or threshold is None:
        return mistake
    graded = assess(position, move)
    return graded if graded.mark in MARKED and LEAST_LOSS[graded.mark] >= threshold else None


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
