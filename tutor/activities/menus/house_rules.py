"""Finds a family's house rules by plain questions, and keeps them under a name."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import assert_never

from tutor.activities.core.actions import Action, Back, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described, offer
from tutor.activities.menus.rule_questions import DEAL_FOR_FOUR, MORE, RARE_QUESTIONS, Interview, RuleAnswer
from tutor.engine.rules import PRESETS, Rules, settings_in_force
from tutor.learner.names import tidy_name
from tutor.learner.settings import name_key
from tutor.words import Text
from tutor.words.house_rules import RulePart, rule_words, worth_stating

LONGEST_NAME = 20
NO_ANSWERS = Interview()


class AskHouseRules(Action):
    """Opens the first question."""


@dataclass(frozen=True)
class AnswerRule(Action):
    value: object
    is_sure: bool = True
    """Keeps "I am not sure" a different action from the usual answer that it stands for."""
    setting: str = ""
    """Empty for the one that was asked about."""


class RuleQuestion(Activity[AnswerRule | Back]):
    """The first question without an answer. "I'm not sure" takes the usual rule, and says so."""

    def __init__(
        self, session: Session, interview: Interview = NO_ANSWERS, on_save: Action | None = None
    ) -> None:
        """`on_save` is sent to the activity beneath, once the rules are saved under a name."""
        super().__init__(session)
        self.interview, self.on_save = interview, on_save

    def _item(self, answer: RuleAnswer, label: Text | None = None) -> Item[AnswerRule | Back]:
        voice, (name, value) = self.voice.under(self.interview.then(answer).rules), answer
        meaning = rule_words(voice, name, "means")
        return Item(
            label or rule_words(voice, name, "answer"),
            AnswerRule(value, label is None, "" if name == self.interview.question else name),
            detail=(voice("house.ask.assumed", meaning=meaning) if label else meaning,),
        )

    def view(self) -> Page[AnswerRule | Back]:
        interview = self.interview
        voice, name, (number, count) = self.voice.under(interview.rules), interview.question, interview.place
        items: list[Item[AnswerRule | Back]]
        if name == MORE:
            headline = voice("house.more.question"), voice("house.more.clue")
            items = [
                described(voice, "house.more.ask", AnswerRule(True), count=len(RARE_QUESTIONS)),
                described(voice, "house.more.done", AnswerRule(False)),
            ]
        else:
            headline = rule_words(voice, name, "question"), rule_words(voice, name, "clue")
            items = [
                *map(self._item, interview.choices),
                self._item(interview.usual, voice("house.ask.unsure")),
            ]
        step = "house.more.step" if name in RARE_QUESTIONS else "house.ask.step"
        return Page(
            voice,
            voice("ui.settings.table"),
            tuple(items),
            "home",
            focus=0 if interview.usual == RuleAnswer("deal", DEAL_FOR_FOUR) else len(items) - 1,
            status=voice(step, number=number, count=count),
            headline=headline,
            offers=(offer(voice, Back()),),
        )

    def do(self, action: AnswerRule | Back) -> Go | None:
        match action:
            case Back():
                return _step_back(self.session, self.interview, self.on_save)
            case AnswerRule(value, _, name):
                answer = RuleAnswer(name or self.interview.question, value)
                if answer not in (*self.interview.choices, self.interview.usual):
                    return None
                interview = self.interview.then(answer)
                if interview.question:
                    return Go(RuleQuestion(self.session, interview, self.on_save), replace=True)
                return Go(
                    RulesNamePage(self.session, interview.rules, "", interview, self.on_save), replace=True
                )
            case _:
                assert_never(action)


def _step_back(session: Session, interview: Interview, on_save: Action | None) -> Go:
    return Go(RuleQuestion(session, interview.before, on_save), replace=True) if interview.answers else BACK


class RulesNamePage(Activity[EditText | Save | Back]):
    """Saves rules under a name, in place of the `old` one if given, and makes them the learner's."""

    def __init__(
        self,
        session: Session,
        rules: Rules,
        old: str = "",
        interview: Interview = NO_ANSWERS,
        on_save: Action | None = None,
    ) -> None:
        super().__init__(session)
        self.rules, self.typed, self.interview, self.on_save = rules, old, interview, on_save
        self.old = old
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
        # Whoever has just answered the questions may know no word of the game, nor any other rule.
        asked = worth_stating(self.rules, (name for name, _ in self.interview.answers if name != MORE))
        part: RulePart = "summary" if asked else "stated"
        lines = (rule_words(voice, name, part) for name in asked or settings_in_force(self.rules))
        summary = Text.join((line.capitalised() for line in lines), "\n")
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

    def _save(self, name: str) -> None:
        lines = dict(self.session.settings.family_lines)
        # The lines go with a table that is renamed, and a new table inherits none.
        own = lines.pop(self.old, ())
        lines.pop(name, None)
        self.session.change(
            saved_rules={**self.others, name: self.rules},
            house_rules=self.rules,
            saved_name=name,
            family_lines=lines | ({name: own} if own else {}),
        )

    def do(self, action: EditText | Save | Back) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
            case Save():
                if not self._is_taken(name := self.name):
                    self._save(name)
                    return Go(then=self.on_save)
            case Back():
                return _step_back(self.session, self.interview, self.on_save)
            case _:
                assert_never(action)
        return None
