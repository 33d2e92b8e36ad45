"""`best` with `goal: chances`: the learner finds a move that gives up next to nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tutor.coach import advice
from tutor.coach.advice import LEAST_LOSS, MARKED, MISTAKES, Assessment, Mark
from tutor.coach.chances import with_points
from tutor.coach.counts.count import Row
from tutor.coach.explanation import Explanation, contrast
from tutor.coach.hints import hint_for
from tutor.coach.judge.estimates import standing
from tutor.coach.levels import Level
from tutor.coach.player import ranking_at
from tutor.coach.playouts.deliberation import EQUAL
from tutor.coach.ranking import Ranking, counted, overruled
from tutor.coach.thought import Steps
from tutor.content.exercises.endgame_trap import most_tempting
from tutor.content.exercises.exercise import (
    Answer,
    Clue,
    CoachedExercise,
    Judgement,
    idle_spread,
    refusal,
)
from tutor.content.exercises.remarks import Reasoned, Remark, note
from tutor.content.packs.work_limit import COACHS_RANKING, spend
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.written_moves import in_notation
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import within
from tutor.engine.moves import Move
from tutor.engine.position import Position, Source

AS_GOOD, MISTAKE = LEAST_LOSS[Mark.DOUBTFUL], LEAST_LOSS[Mark.MISTAKE]


class BestChances(CoachedExercise):
    """A move is right if a review would not mark it. One that is only doubtful costs no try."""

    goal = "chances"
    answered_by = "move"
    position: Position

    def __init__(self, position: Position, losses: Mapping[Move, float] | None = None) -> None:
        """Without `losses`, one for each of the coach's moves, the coach plays the moves out now."""
        self.position, self._losses, self.is_slow = position, losses, losses is None

    @classmethod
    def from_step(cls, stated: Statement, position: Position) -> BestChances:
        if stated.step.losses is None:
            return cls(position)
        spend(COACHS_RANKING)
        ranking, losses = ranking_at(position, Level.MASTER), {}
        for text, loss in stated.step.losses.items():
            with within("losses", text):
                # The reader of files writes the spaces of any key as underscores.
                move = stated.move(in_notation(text.replace("_", " ")))
                losses[ranking.row_of(move).move] = float(loss)
        if missing := [one.move for one in ranking.rows if one.move not in losses]:
            raise UnreadableError("loss-missing", word=str(missing[0])).at("losses")
        least = min(losses.values())
        return cls(position, {move: loss - least for move, loss in losses.items()})

    @cached_property
    def ranking(self) -> Ranking:
        if self._losses is None:
            return advice.considered(self.position)
        return _ranking_by(self.position, self._losses)

    def _loss(self, move: Move) -> float:
        """Rough, unless the losses are stored."""
        ranking = self.ranking
        made = ranking.row_of(move).move
        if self._losses:
            return self._losses[made]
        return ranking.chances[ranking.best.move].points - ranking.chances[made].points

    def _assessed(self, move: Move) -> Assessment:
        if self._losses is None:
            return advice.assess(self.position, move)
        ranking, row, loss = self.ranking, self.ranking.row_of(move), self._loss(move)
        mark = Mark.MISTAKE if loss >= MISTAKE else Mark.DOUBTFUL if loss >= AS_GOOD else Mark.GOOD
        why = contrast(ranking, ranking.best, row)
        return Assessment(row, ranking.best, mark, loss, ranking.chances[row.move], why)

    def think(self, answer: Answer | None) -> Steps:
        if self.is_slow:
            yield from advice.think(self.position)
            if isinstance(answer, Move) and self.position.is_legal(answer):
                yield from advice.think(self.position, answer)
            # A right answer is set against this one.
            yield from advice.think(self.position, self.tempting)

    def question(self) -> Remark:
        return note(f"best.chances.{'give' if self.position.source is Source.CAMBIO else 'move'}")

    def candidates(self) -> Sequence[Move]:
        return [one.move for one in self.ranking.rows]

    @cached_property
    def accepted(self) -> Sequence[Answer]:
        return [move for move in self.candidates() if self._loss(move) < AS_GOOD]

    @cached_property
    def tempting(self) -> Move | None:
        """The most natural of the mistakes."""
        mistakes = [move for move in self.candidates() if self._loss(move) >= MISTAKE]
        return most_tempting(self.position, mistakes) if mistakes else None

    def is_clear(self) -> bool:
        return self.tempting is not None

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if refused := refusal(self.position, answer):
            return refused
        if self.ranking.is_idle(answer):
            return idle_spread(self.position)
        # A move that the rough figures accept is accepted, since the author may have been told so.
        if self._loss(answer) >= AS_GOOD and (graded := self._assessed(answer)).mark in MARKED:
            return Judgement(False, (Reasoned(graded),), counts=graded.mark in MISTAKES)
        why = self._why(self.ranking.row_of(answer))
        return Judgement(True, (Reasoned(why) if why else note("best.chances.right"),))

    def _why(self, row: Row) -> Explanation | None:
        """What a right move has over the tempting one."""
        if self.tempting is None or self.tempting == row.move:
            return None
        ranking = self.ranking if self._losses else advice.considered(self.position, self.tempting)
        return contrast(ranking, row, ranking.row_of(self.tempting))

    def idea(self, answer: Answer) -> str | None:
        why = self._why(self.ranking.row_of(answer) if isinstance(answer, Move) else self.ranking.best)
        return why.idea if why else None

    def clues(self) -> Sequence[Clue]:
        given = hint_for(self.ranking)
        return [Clue(Reasoned(given)), Clue(Reasoned(given, 2), given.cards)]

    def difficulty(self) -> int:
        """Easier with few moves, where the tempting one loses much, and where counting outs decides."""
        loss = self._loss(self.tempting) if self.tempting else 0
        wrong_moves = len(self.candidates()) - len(self.accepted)
        is_a_count = self.idea(self.candidates()[0]) == "outs"
        return 1050 + 45 * min(wrong_moves, 10) - 8 * min(round(loss), 30) - 200 * is_a_count


def _ranking_by(position: Position, losses: Mapping[Move, float]) -> Ranking:
    """With losses that were measured earlier in place of look-ahead."""
    moves, best = sorted(losses, key=losses.__getitem__), standing(position)
    points = max(best.points, *losses.values())
    chances = {move: with_points(points - losses[move], best.draw) for move in moves}
    ranking = overruled(counted(position, Level.MASTER, ties=moves), chances, AS_GOOD - 1e-6)
    worse = frozenset(move for move in moves if losses[move] >= AS_GOOD)
    equal = frozenset(move for move in moves if losses[move] < losses[ranking.best.move] + EQUAL)
    return replace(ranking, worse=worse, equal=equal - worse)
