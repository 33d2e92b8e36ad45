"""A position from a game, dealt afresh or met again, in which the learner finds a good move."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tutor.coach.advice import MARKED, Assessment, assess, considered, hint, think, think_ahead
from tutor.coach.explanation import Explanation, contrast
from tutor.coach.hints import hint_for
from tutor.coach.thought import Steps
from tutor.content.exercises.exercise import Answer, Clue, CoachedExercise, Judgement, refusal
from tutor.content.exercises.remarks import Note, Reasoned, Remark, note
from tutor.engine.moves import Move
from tutor.engine.position import Position, Source


class FindMove(CoachedExercise):
    """The one grader judges it, so any move that a review would not question is accepted."""

    answered_by = "move"
    position: Position

    def __init__(self, position: Position, tempting: Move | None = None) -> None:
        """A right answer is set against the `tempting` move. With none, it is the learner's own mistake."""
        self.position, self.tempting = position, tempting
        self.ideas: dict[Answer, str | None] = {}

    def think(self, answer: Answer | None) -> Steps:
        yield from think(self.position)
        yield from think(self.position, self.tempting)
        if isinstance(answer, Move) and self.position.is_legal(answer):
            yield from think(self.position, answer)

    def think_ahead(self) -> Steps:
        yield from self.think(None)
        yield from think_ahead(self.position)

    def idea(self, answer: Answer) -> str | None:
        return self.ideas.get(answer)

    def question(self) -> Remark:
        if self.tempting is None:
            return Note("review.retry.question")
        return note(f"best.chances.{'give' if self.position.source is Source.CAMBIO else 'move'}")

    def candidates(self) -> Sequence[Answer]:
        return self.position.legal_moves()

    @cached_property
    def accepted(self) -> Sequence[Answer]:
        return [hint(self.position).move]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if refused := refusal(self.position, answer):
            return refused
        graded = assess(self.position, answer)
        is_marked = graded.mark in MARKED
        # After an idle spread, the choice is still to be made.
        is_right = not is_marked and graded.why.reason.kind != "spread"
        said = self._praise(graded) if is_right else graded
        self.ideas[answer] = (said if isinstance(said, Explanation) else said.why).idea
        return Judgement(is_right, (Reasoned(said),), counts=is_right or is_marked)

    def _praise(self, graded: Assessment) -> Explanation | Assessment:
        if self.tempting is None or not (graded.is_best or graded.why.reason.kind == "tie"):
            return graded.why if graded.is_best else graded
        ranking = considered(self.position, self.tempting, graded.asked.move)
        return contrast(ranking, graded.asked, ranking.row_of(self.tempting))

    def clues(self) -> Sequence[Clue]:
        ranking = considered(self.position, *filter(None, [self.tempting]))
        given = hint_for(ranking, ranking.row_of(self.tempting) if self.tempting else None)
        return [Clue(Reasoned(given)), Clue(Reasoned(given, 2), given.cards)]

    def difficulty(self) -> int:
        """Harder with more cards in hand, and more moves to weigh."""
        return 650 + 40 * len(self.position.hand) + 25 * min(len(self.candidates()), 12)
