"""Which topics of the method a choice put to the test, and whether the move got each right."""

from __future__ import annotations

from tutor.coach.levels import Level
from tutor.coach.method import Topic, topic_of
from tutor.coach.player import ranking_at
from tutor.coach.playouts.deliberation import EQUAL
from tutor.engine.moves import Move
from tutor.engine.position import Position


def tested_topics(position: Position, move: Move, loss: float) -> dict[Topic, bool]:
    """A count is tested where the judge finds that it matters, among moves level by the counts before it.

    A move that fails a count is held to that one alone, and to none unless its graded `loss` is real.
    """
    ranking = ranking_at(position, Level.MASTER)
    own, level, tested = ranking.row_of(move), list(ranking.rows), {}
    level.sort(key=lambda row: -ranking.chances[row.move].points)
    for count in ranking.counts:
        best = min(level, key=lambda row: row.cost(count))
        is_right = own.cost(count) == best.cost(count)
        worse = next((row for row in level if row.cost(count) != best.cost(count)), None) if is_right else own
        if worse and (topic := topic_of(count.reason(best, worse))):
            gap = ranking.chances[best.move].points - ranking.chances[worse.move].points
            if gap >= EQUAL and (is_right or loss >= EQUAL):
                tested[topic] = is_right
        if not is_right:
            break
        level = [row for row in level if row.cost(count) == own.cost(count)]
    return tested
