"""`choice`: the learner answers a question of fact."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Remark, note
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.step_keys import Option
from tutor.content.schema.written_moves import in_notation
from tutor.engine.faults import UnreadableError
from tutor.engine.fields import brief, fold, unknown
from tutor.engine.melds import Melds
from tutor.engine.position import Position


class Choice(Kind):
    """The only kind with an answer key."""

    ask = "choice"
    needs = ("options",)
    may_have = ("show", "position", "picture")
    # The answer turns on the author's words, which cannot follow a change of suits.
    changes_suits = False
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

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = None if stated.step.position is None else stated.position()
        return cls(stated.step.options, stated.groups(), position, Random(stated.seed))

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(name, option.text) for name, option in self._options.items()]

    def option_named(self, text: str) -> str | None:
        """An option's words come before its number, since the words may be numbers."""
        for name, option in sorted(self._options.items()):
            if _gist(text) in map(_gist, option.text.texts.values()):
                return name
        if fold(text) not in self._options:
            known = [words for _, one in sorted(self._options.items()) for words in one.text.texts.values()]
            raise unknown("unknown-word", text, [brief(words) for words in known])
        return fold(text)

    def judge(self, answer: Answer) -> Judgement:
        option = self._options[str(answer)]
        if option.say:
            return Judgement(option.right, (option.say,))
        return Judgement(option.right, (option.text if option.right else note("choice.wrong"),))


def _gist(text: str) -> str:
    # An `expect` that looks like a move has been put into the notation.
    return " ".join(fold(in_notation(text)).strip(".!?¡¿").split())
