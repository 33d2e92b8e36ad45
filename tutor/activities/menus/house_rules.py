"""Finds a family's house rules by plain questions, and keeps them under a name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import assert_never

from tutor.activities.core.actions import Action, Back, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import tidy_name
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, offer
from tutor.engine.rules import HOUSE_RULES, PRESETS, Rules, settings_in_force
from tutor.learner.settings import name_key
from tutor.words import Text
from tutor.words.house_rules import rule_words, tell_settings

LONGEST_NAME = 20
QUESTIONS = sorted(
    (name for name, rule in HOUSE_RULES.items() if rule.question), key=lambda name: HOUSE_RULES[name].question
)
FOLLOW_UPS = [name for name in QUESTIONS if HOUSE_RULES[name].needs not in ("", name)]
"""Asked only after a certain answer, and so not counted."""
QUESTION_COUNT = len(QUESTIONS) - len(FOLLOW_UPS)


class AskHouseRules(Action):
    """Opens the first question."""


@dataclass(frozen=True)
class AnswerRule(Action):
    value: object
    is_sure: bool = True


class RuleQuestion(Activity[AnswerRule | Back]):
    """The first question without an answer. "I'm not sure" takes the default rule, and says so."""

    def __init__(
        self, session: Session, answers: Mapping[str, object] | None = None, saved: Action | None = None
    ) -> None:
        """`saved` goes to the activity beneath, once the rules have their name."""
        super().__init__(session)
        self.answers, self.saved = dict(answers or {}), saved
        self.name = _waiting(self.answers)[0]

    def _item(self, value: object, label: Text | None = None) -> Item[AnswerRule | Back]:
        voice = self.voice.under(Rules().changed(**{**self.answers, self.name: value}))
        meaning = rule_words(voice, self.name, "means")
        return Item(
            label or rule_words(voice, self.name, "answer"),
            AnswerRule(value, is_sure=label is None),
            detail=(voice("house.ask.assumed", meaning=meaning) if label else meaning,),
        )

    def view(self) -> Page[AnswerRule | Back]:
        voice, name = self.voice.under(Rules().changed(**self.answers)), self.name
        rule = HOUSE_RULES[name]
        items = [self._item(value) for value in rule.answers or rule.offered or rule.allowed]
        items.append(self._item(rule.default, voice("house.ask.unsure")))
        number = len({*self.answers, name}.difference(FOLLOW_UPS))
        return Page(
            voice,
            voice("ui.settings.table"),
            tuple(items),
            "home",
            focus=len(items) - 1,
            status=voice("house.ask.step", number=number, count=QUESTION_COUNT),
            headline=(rule_words(voice, name, "question"), rule_words(voice, name, "clue")),
            offers=(offer(voice, Back()),),
        )

    def do(self, action: AnswerRule | Back) -> Go:
        match action:
            case Back():
                return _step_back(self.session, self.answers, self.saved)
            case AnswerRule(value):
                answers = {**self.answers, self.name: value}
                if _waiting(answers):
                    return Go(RuleQuestion(self.session, answers, self.saved), replace=True)
                rules = Rules().changed(**answers)
                return Go(RulesNamePage(self.session, rules, "", answers, self.saved), replace=True)
            case _:
                assert_never(action)


def _waiting(answers: Mapping[str, object]) -> list[str]:
    asked = (name for name in QUESTIONS if name not in FOLLOW_UPS or answers.get(HOUSE_RULES[name].needs))
    return [name for name in asked if name not in answers]


def _step_back(session: Session, answers: Mapping[str, object], saved: Action | None) -> Go:
    return (
        Go(RuleQuestion(session, dict(list(answers.items())[:-1]), saved), replace=True) if answers else BACK
    )


class RulesNamePage(Activity[EditText | Save | Back]):
    """Saves rules under a name, in place of the `old` one if given, and makes them the learner's."""

    def __init__(
        self,
        session: Session,
        rules: Rules,
        old: str = "",
        answers: Mapping[str, object] | None = None,
        saved: Action | None = None,
    ) -> None:
        super().__init__(session)
        self.rules, self.typed, self.answers, self.saved = rules, old, answers or {}, saved
        self.others = {name: one for name, one in session.settings.saved_rules.items() if name != old}

    def _is_taken(self, name: str) -> bool:
        shown = (self.voice.plain(f"rules.preset.{preset}") for preset in PRESETS)
        return name_key(name) in map(name_key, (*self.others, *PRESETS, *shown))

    @property
    def name(self) -> str:
        if name_key(typed := tidy_name(self.typed, LONGEST_NAME)):
            return typed
        usual = self.voice.plain("house.name.usual")
        names = (f"{usual} {number}" if number > 1 else usual for number in count(1))
        return next(name for name in names if not self._is_taken(name))

    def view(self) -> Page[EditText | Save | Back]:
        voice = self.voice.under(self.rules)
        shown = settings_in_force(self.rules)
        summary = Text.join((tell_settings(voice, self.rules, [name]).capitalised() for name in shown), "\n")
        is_taken = self._is_taken(self.name)
        detail = voice("house.name.taken" if is_taken else "house.name.ready"), summary
        save = Item(voice("ui.profiles.save"), Save(), NOTHING if is_taken else Text.of(self.name), detail)
        return Page(
            voice,
            voice("house.name.title"),
            (save,),
            field=TextField(voice("house.name.prompt"), EditText, self.typed, LONGEST_NAME, is_name=True),
            offers=(offer(voice, Back()),),
        )

    def do(self, action: EditText | Save | Back) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
            case Save():
                if not self._is_taken(name := self.name):
                    saved_rules = {**self.others, name: self.rules}
                    self.session.change(saved_rules=saved_rules, house_rules=self.rules, saved_name=name)
                    return Go(then=self.saved)
            case Back():
                return _step_back(self.session, self.answers, self.saved)
            case _:
                assert_never(action)
        return None
