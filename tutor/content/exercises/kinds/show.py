"""A step with no `ask`: something to look at, or a worked example."""

from __future__ import annotations

from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Played
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.step_keys import StepKeys
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import IllegalMoveError
from tutor.engine.melds import Melds
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Show(Kind):
    """Cards or a position to look at. With a move, the learner then watches it being made."""

    may_have = ("show", "position", "move", "picture")
    graded = False

    def __init__(self, groups: Melds, position: Position | None, move: Move | None = None) -> None:
        self.groups, self.position, self.move = groups, position, move
        if position and move and (fault := position.judge(move).fault):
            raise IllegalMoveError(fault).at("move")

    @classmethod
    def check_keys(cls, step: StepKeys) -> None:
        super().check_keys(step)
        if step.say is None or (step.move and step.position is None):
            raise UnreadableError("missing-key", word="position" if step.say else "say")

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = None if stated.step.position is None else stated.position()
        move = stated.shown_move(position) if position else None
        return cls(stated.groups(), position, move)

    def judge(self, answer: Answer) -> Judgement:
        if self.position is None or self.move is None:
            return Judgement(True)
        return Judgement(True, (Played(0, self.move, self.position),))
