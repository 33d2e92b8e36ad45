"""Which question about a family's rules comes next, and the answers that it may have."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.engine.rules import HOUSE_RULES, Rules
from tutor.words.house_rules import offered_values

MORE = "more"
"""The last of the usual questions: whether to ask the rare ones."""
DEAL_FOR_FOUR = 7
"""What the programs that seat four deal them. The usual nine would leave four cards to turn."""
ASKED_WITH = {"add_after_draw": "double_after_draw"}
"""Rules that exclude each other are answers to one question."""

_ASKED = sorted(
    (name for name, rule in HOUSE_RULES.items() if rule.question and name not in ASKED_WITH),
    key=lambda name: HOUSE_RULES[name].question,
)
USUAL_QUESTIONS = (*(name for name in _ASKED if not HOUSE_RULES[name].rare), MORE)
RARE_QUESTIONS = tuple(name for name in _ASKED if HOUSE_RULES[name].rare)
FOLLOW_UPS = {name: rule.needs for name, rule in HOUSE_RULES.items() if rule.needs not in ("", name)}
"""Asked only once the setting that each needs is on, and so not counted."""
QUESTION_COUNT = sum(name not in FOLLOW_UPS for name in USUAL_QUESTIONS)


class RuleAnswer(NamedTuple):
    name: str
    """The setting that it sets, or `MORE`."""
    value: Any


def answers_to(name: str, rules: Rules) -> list[RuleAnswer]:
    if name == MORE:
        return [RuleAnswer(MORE, False), RuleAnswer(MORE, True)]
    own = [RuleAnswer(name, value) for value in HOUSE_RULES[name].answers or offered_values(rules, name)]
    others = [RuleAnswer(other, True) for other, host in ASKED_WITH.items() if host == name]
    return [*own[:-1], *others, own[-1]]


@dataclass(frozen=True)
class Interview:
    """The answers so far, in order."""

    answers: tuple[RuleAnswer, ...] = ()

    def then(self, answer: RuleAnswer) -> Interview:
        return Interview((*self.answers, answer))

    @property
    def before(self) -> Interview:
        return Interview(self.answers[:-1])

    @property
    def rules(self) -> Rules:
        return Rules().changed(**{name: value for name, value in self.answers if name != MORE})

    @property
    def _answered(self) -> set[str]:
        return {ASKED_WITH.get(answer.name, answer.name) for answer in self.answers}

    @property
    def question(self) -> str:
        """Empty when all are answered."""
        rules, wants_more = self.rules, RuleAnswer(MORE, True) in self.answers
        asked = USUAL_QUESTIONS + RARE_QUESTIONS if wants_more else USUAL_QUESTIONS
        due = (name for name in asked if name not in FOLLOW_UPS or getattr(rules, FOLLOW_UPS[name]))
        return next((name for name in due if name not in self._answered), "")

    @property
    def place(self) -> tuple[int, int]:
        """The question's number, and how many there are. The rare ones are counted apart."""
        group = RARE_QUESTIONS if self.question in RARE_QUESTIONS else USUAL_QUESTIONS
        counted = set(group).difference(FOLLOW_UPS)
        return len(counted & {*self._answered, self.question}), len(counted)

    @property
    def choices(self) -> list[RuleAnswer]:
        """Only those that go with the answers so far."""
        return answers_to(self.question, self.rules)

    @property
    def usual(self) -> RuleAnswer:
        """For someone who is not sure."""
        name = self.question
        if name == "deal" and self.rules.players == 4:
            return RuleAnswer(name, DEAL_FOR_FOUR)
        return RuleAnswer(name, name != MORE and HOUSE_RULES[name].default)
