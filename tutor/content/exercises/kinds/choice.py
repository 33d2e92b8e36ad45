"""`choice`: the learner answers a question of fact."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from random import Random

from tutor.content.catalogue_values import catalogue_values
from tutor.content.exercises.exercise import Answer, Exercise, Judgement
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Prose, Remark, note
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.step_keys import Option
from tutor.content.schema.written_moves import in_notation
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold, unknown
from tutor.engine.melds import Melds
from tutor.engine.position import Position


class Choice(Kind):
    """The only kind with an answer key. An option's id is its number in the file."""

    ask = "choice"
    needs = ("options",)
    may_have = ("show", "position", "picture")
    # The answer turns on the author's words, which cannot follow a change of suits.
    changes_suits = False
    answered_by = "option"

    def __init__(
        self, options: Sequence[Option], groups: Melds, position: Position | None, random: Random | None
    ) -> None:
        """Without `random`, the options keep their order."""
        if not 2 <= len(options) <= 5:
            raise UnreadableError("option-count").at("options")
        self.groups, self.position = groups, position
        numbered = [(str(number), option) for number, option in enumerate(options, 1)]
        self._options = dict(random.sample(numbered, len(numbered)) if random else numbered)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        step = stated.step
        position = None if step.position is None else stated.position()
        shuffles = step.shuffle
        if shuffles is None:
            shuffles = not any(_refers_to_others(option.text) for option in step.options[1:])
        return cls(step.options, stated.groups(), position, Random(stated.seed) if shuffles else None)

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [(name, option.text) for name, option in self._options.items()]

    def option_named(self, text: str) -> str | None:
        """An option's words come before its number, since the words may be numbers."""
        for name, option in sorted(self._options.items()):
            if _as_expected(text) in map(_as_expected, option.text.texts.values()):
                return name
        if fold(text) not in self._options:
            known = [words for _, one in sorted(self._options.items()) for words in one.text.texts.values()]
            raise unknown("unknown-word", text, [brief(words) for words in known])
        return fold(text)

    def judge(self, answer: Answer) -> Judgement:
        chosen = self._options[str(answer)]
        # Validation refuses two equal options, but a learner who meets them cannot tell them apart.
        equal = (one for one in self._options.values() if _wording(one) == _wording(chosen))
        option = chosen if chosen.right else next((one for one in equal if one.right), chosen)
        if option.say:
            return Judgement(option.right, (option.say,))
        return Judgement(option.right, (option.text if option.right else note("choice.wrong"),))


def bare_words(text: str) -> str:
    """Without what does not tell two options apart. Accents do: "paso" is not "pasó"."""
    return unicodedata.normalize("NFC", text).casefold().strip(" .!¡")


def _wording(option: Option) -> dict[str, str]:
    return {language: bare_words(text) for language, text in option.text.texts.items()}


def _as_expected(text: str) -> str:
    # An `expect` that looks like a move has been put into the notation.
    return " ".join(fold(in_notation(text)).strip(".!?¡¿").split())


@cache
def _references() -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.VERBOSE) for pattern in catalogue_values("language", "other-options")]


def _refers_to_others(text: Prose) -> bool:
    """As "All of the above" and "Ninguna de las dos" do."""
    wordings = (fold(bare_words(words)) for words in text.texts.values())
    return any(pattern.search(words) for words in wordings for pattern in _references())
