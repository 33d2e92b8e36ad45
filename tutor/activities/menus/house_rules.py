"""Finds a family's house rules by plain questions, and keeps them under a name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import assert_never

from tutor.activities.core.actions import Action, Back, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import RULE_VALUES, tidy_name
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, offer
from tutor.engine.rules import DECKS, PRESETS, SETTINGS, Rules
from tutor.learner.settings import name_key
from tutor.words import Text
from tutor.words.rulings import tell_settings

LONGEST_NAME = 20
ANSWERS = {
    "deck": DECKS,
    "players": RULE_VALUES["players"],
    "deal": RULE_VALUES["deal"],
    "cambio": (True, False),
    "forcing": (True, False),
    "rounds": RULE_VALUES["rounds"],
    "stake": (0, 1, 5, 10),
    "double_after_draw": (True, False),
}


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
        meaning = voice(f"house.ask.{self.name}.means", staked=voice.rules.stake > 0)
        return Item(
            label or voice(f"house.ask.{self.name}.answer", staked=voice.rules.stake > 0),
            AnswerRule(value, is_sure=label is None),
            detail=(voice("house.ask.assumed", meaning=meaning) if label else meaning,),
        )

    def view(self) -> Page[AnswerRule | Back]:
        voice, name = self.voice.under(Rules().changed(**self.answers)), self.name
        items = [self._item(value) for value in ANSWERS[name]]
        items.append(self._item(getattr(Rules(), name), voice("house.ask.unsure")))
        # The question on doubling follows up the last one.
        total = len(ANSWERS) - 1
        return Page(
            voice,
            voice("ui.settings.table"),
            tuple(items),
            "home",
            focus=len(items) - 1,
            status=voice("house.ask.step", number=min(len(self.answers) + 1, total), count=total),
            headline=(voice(f"house.ask.{name}.question"), voice(f"house.ask.{name}.clue")),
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
    return [
        name
        for name in ANSWERS
        if name not in answers and (name != "double_after_draw" or answers.get("stake"))
    ]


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
        shown = [name for name in SETTINGS if self.rules.stake or name not in ("stake", "double_after_draw")]
        summary = Text.join((tell_settings(voice, self.rules, [name]).capitalised() for name in shown), "\n")
        is_taken = self._is_taken(self.name)
        detail = voice("house.name.taken" if is_taken else "house.name.ready"), summary
        save = Item(voice("ui.profiles.save"), Save(), NOTHING if is_taken else Text.of(self.name), detail)
        return Page(
            voice,
            voice("house.name.title"),
            (save,),
            field=TextField(voice("house.name.prompt"), EditText, self.typed, LONGEST_NAME),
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
