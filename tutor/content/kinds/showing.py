"""Steps with no engine question: something to look at, a worked example, a question of fact."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.content.exercise import Answer, Exercise, Judgement
from tutor.content.remarks import Played, Remark, note
from tutor.content.schema import Option
from tutor.engine.faults import IllegalMoveError, UnreadableError
from tutor.engine.melds import Melds
from tutor.engine.moves import Move
from tutor.engine.position import Position


class Show(Exercise):
    """Cards or a table to look at. With a move, the learner then watches it being made."""

    graded = False

    def __init__(self, groups: Melds, position: Position | None, move: Move | None = None) -> None:
        self.groups, self.position, self.move = groups, position, move
        if position and move and (fault := position.judge(move).fault):
            raise IllegalMoveError(fault).at("move")

    def judge(self, answer: Answer) -> Judgement:
        if self.position is None or self.move is None:
            return Judgement(True)
        return Judgement(True, (Played(0, self.move, self.position.middle, self.position.rules.players),))


class Choice(Exercise):
    """The only kind with an answer key."""

    answered_by = "option"

    def __init__(
        self, options: Sequence[Option], groups: Melds, position: Position | None, random: Random
    ) -> None:
        if not 2 <= len(options) <= 5:
            raise UnreadableError("option-count").at("options")
        self.groups, self.position = groups, position
        self._options = dict(
            random.sample([(str(n), option) for n, option in enumerate(options, 1)], len(options))
        )

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(name, option.text) for name, option in self._options.items()]

    def judge(self, answer: Answer) -> Judgement:
        option = self._options[str(answer)]
        if option.say:
            return Judgement(option.right, (option.say,))
        return Judgement(option.right, (option.text if option.right else note("choice.wrong"),))
