"""The settings: the look, the help in a game, and the house rules."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from tutor.activities.core.actions import Action, Cycle
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.selectors import (
    NamedRules,
    Selector,
    cycle,
    language_selector,
    own_rules,
    rule_selector,
    rules_selector,
    setting_selector,
)
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.menus.family_lines import FamilyLines
from tutor.activities.menus.house_rules import AskHouseRules, RuleQuestion, RulesNamePage
from tutor.activities.menus.profiles import Profiles
from tutor.engine.rules import DECKS, SETTINGS, Rules
from tutor.learner.settings import THRESHOLDS
from tutor.words.house_rules import tell_given_way


class OpenProfiles(Action):
    """Lists the learners."""


class NameRules(Action):
    """Saves the present house rules under a name, or renames them."""


class OpenLines(Action):
    """Lists the family's own lines for the present table."""


class ForgetRules(Action):
    """Takes the present house rules off the saved list."""


SettingsAction = Cycle | OpenProfiles | AskHouseRules | NameRules | OpenLines | ForgetRules | Confirmed


class SettingsPage(Activity[SettingsAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.own = own_rules(session)
        """Kept while other rule sets are stepped through, so that unsaved rules are not lost on the way."""
        self.news = NOTHING

    def _choose(self, chosen: NamedRules) -> None:
        self.session.change(house_rules=chosen.rules, saved_name=chosen.name)

    def _set_rules(self, rules: Rules) -> None:
        """Changes the present rules, and their saved copy if they have a name."""
        settings = self.session.settings
        name = settings.own_name
        saved = {**settings.saved_rules, **({name: rules} if name else {})}
        self.session.change(house_rules=rules, saved_name=name, saved_rules=saved)
        self.own = own_rules(self.session)

    def _forget(self) -> None:
        settings = self.session.settings
        kept = {name: rules for name, rules in settings.saved_rules.items() if name != settings.own_name}
        self.session.change(saved_rules=kept, family_lines=settings.with_lines(settings.own_name, ()))
        self.own = own_rules(self.session)

    def selectors(self) -> list[Selector]:
        session, voice, rules = self.session, self.voice, self.session.settings.house_rules
        rule_sets = rules_selector(session, own_rules(session), self._choose, self.own)
        return [
            language_selector(session),
            setting_selector(session, "faces", ("", *DECKS)),
            *[setting_selector(session, "ascii")] * session.medium.is_terminal,
            setting_selector(session, "reduced_motion"),
            replace(setting_selector(session, "open_hands"), section=voice("ui.home.practice")),
            setting_selector(session, "auto_pass"),
            setting_selector(session, "cautions"),
            setting_selector(session, "threshold", THRESHOLDS),
            setting_selector(session, "tracker"),
            replace(rule_sets, section=voice("ui.settings.table")),
            *(rule_selector(self.voice, name, rules, self._set_rules) for name in SETTINGS),
        ]

    def view(self) -> Page[SettingsAction]:
        voice, session = self.voice, self.session
        has_lines = bool(session.settings.own_lines)
        items: list[Item[SettingsAction]] = [
            Item(
                voice("ui.profiles.title"),
                OpenProfiles(),
                session.name_of(session.profile),
                (voice("ui.profiles.help"),),
            ),
            *(selector.item() for selector in self.selectors()),
            described(voice, "house.lines.open", OpenLines(), named=bool(session.settings.own_name)),
            described(voice, "house.saved.add", AskHouseRules()),
        ]
        if session.is_confined:
            del items[0]
        if session.settings.own_name:
            items.append(described(voice, "house.saved.rename", NameRules()))
            items.append(described(voice, "house.saved.forget", ForgetRules(), lines=has_lines))
        else:
            items.append(described(voice, "house.saved.name", NameRules()))
        return Page(voice, voice("ui.home.settings"), tuple(items), status=self.news)

    def do(self, action: SettingsAction) -> Go | None:
        session, rules = self.session, self.session.settings.house_rules
        self.news = NOTHING
        match action:
            case Cycle(name):
                cycle(self.selectors(), action)
                self.news = tell_given_way(self.voice, rules, session.settings.house_rules, name)
            case OpenProfiles():
                return Go(Profiles(session), replace=True)
            case AskHouseRules():
                return Go(RuleQuestion(session))
            case NameRules():
                return Go(RulesNamePage(session, rules, session.settings.own_name))
            case OpenLines():
                # Lines are kept under the table's name, so it needs one first.
                is_named = session.settings.own_name
                return Go(FamilyLines(session) if is_named else RulesNamePage(session, rules, on_save=action))
            case ForgetRules():
                voice = self.voice
                question = voice("house.saved.forget-question", name=session.settings.own_name)
                warning = voice("house.saved.forget-detail", lines=bool(session.settings.own_lines))
                return Go(Confirmation(session, question, warning, voice("house.saved.forget"), action))
            case Confirmed():
                self._forget()
            case _:
                assert_never(action)
        return None
