"""The settings, and the learners who share this machine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import RULE_VALUES, Option, OptionPage, rule_option, tidy_name
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, TextField
from tutor.activities.menus.house_rules import Question, TableNaming
from tutor.engine.fields import fold
from tutor.engine.rules import DECKS, PRESETS, Rules
from tutor.learner.settings import Settings
from tutor.words import Text
from tutor.words.catalogue import LANGUAGES
from tutor.words.rulings import rules_name, tell_settings

LONGEST_NAME = 20


def own_option(
    session: Session, name: str, values: Sequence[object] = (True, False), told: bool = False
) -> Option:
    """An option for the learner's setting of this name. If `told`, the catalogue names each value."""

    def tell(value: object) -> Text:
        return session.voice(f"ui.option.{name}.is.{str(value).lower() or 'auto'}")

    return Option(
        name,
        values,
        getattr(session.settings, name),
        lambda value: session.change(**{name: value}),
        tell if told else None,
    )


class NamedRules(NamedTuple):
    name: str
    """Empty for a preset, and for house rules that are not saved."""
    rules: Rules


def own_table(session: Session) -> NamedRules:
    return NamedRules(session.settings.own_name, session.settings.house_rules)


def table_option(
    session: Session, table: NamedRules, choose: Callable[[NamedRules], None], *unsaved: NamedRules
) -> Option:
    """Steps through the presets, the saved tables and any others given."""
    tables = [NamedRules("", rules) for rules in PRESETS.values()]
    tables += starmap(NamedRules, session.settings.saved_rules.items())
    return Option(
        "table",
        list(dict.fromkeys([*tables, *(one for one in unsaved if not one.name)])),
        table,
        choose,
        lambda one: rules_name(session.voice, one.rules, one.name),
        detail=tell_settings(session.voice, table.rules, ("deal", "cambio", "forcing", "longest_run")),
    )


class SettingsPage(OptionPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.house = own_table(session)
        """Kept while the other tables are stepped through, so that unsaved rules are not lost on the way."""

    def _choose_table(self, table: NamedRules) -> None:
        self.session.change(house_rules=table.rules, saved_name=table.name)

    def _set_house(self, table: Rules) -> None:
        """A saved table keeps the change."""
        settings = self.session.settings
        name = settings.own_name
        self.session.change(
            house_rules=table,
            saved_name=name,
            saved_rules={**settings.saved_rules, **({name: table} if name else {})},
        )
        self.house = own_table(self.session)

    def _table_items(self) -> list[Item]:
        voice = self.voice
        names = ("add", "rename", "forget") if self.session.settings.own_name else ("add", "name")
        return [
            Item(
                voice(f"house.saved.{name}"),
                Action("table", name),
                detail=(voice(f"house.saved.{name}-help"),),
            )
            for name in names
        ]

    def _manage_table(self, what: object) -> Go | None:
        session, (name, rules) = self.session, own_table(self.session)
        if what == "add":
            return Go(Question(session))
        if what != "forget":
            return Go(TableNaming(session, rules, name))
        session.change(
            saved_rules={one: table for one, table in session.settings.saved_rules.items() if one != name}
        )
        self.house = own_table(session)
        return None

    def options(self) -> list[Option]:
        session, voice, table = self.session, self.voice, self.session.settings.house_rules
        language = replace(own_option(session, "language", LANGUAGES, told=True), value=voice.language)
        tables = table_option(session, own_table(session), self._choose_table, self.house)
        return [
            language,
            own_option(session, "faces", ("", *DECKS), told=True),
            own_option(session, "ascii"),
            own_option(session, "reduced_motion"),
            replace(own_option(session, "open_hands", told=True), section=voice("ui.home.practice")),
            own_option(session, "auto_pass"),
            own_option(session, "cautions"),
            own_option(session, "threshold", ("certain", "blunder", "mistake", "doubtful"), told=True),
            own_option(session, "tracker"),
            replace(tables, section=voice("ui.settings.table")),
            *(rule_option(name, table, self._set_house) for name in RULE_VALUES),
            Option(
                "deck",
                DECKS,
                table.deck,
                lambda deck: self._set_house(table.changed(deck=deck)),
                lambda deck: voice(f"ui.option.faces.is.{deck}"),
                words="house.saved.deck",
            ),
        ]

    def view(self) -> Page:
        voice = self.voice
        who = Item(
            voice("ui.profiles.title"),
            Action("open", "profiles"),
            self.session.name_of(self.session.profile),
            (voice("ui.profiles.help"),),
        )
        return Page(voice, voice("ui.home.settings"), (who, *self.items(), *self._table_items()))

    def do(self, action: Action) -> Go | None:
        if action.name == "table":
            return self._manage_table(action.value)
        return Go(Profiles(self.session), replace=True) if action.name == "open" else super().do(action)


class Profiles(Activity):
    def view(self) -> Page:
        voice, session = self.voice, self.session
        items = [
            Item(
                session.name_of(profile),
                Action("use", profile.id),
                voice("ui.profiles.present") if profile.id == session.profile.id else NOTHING,
                (voice("ui.profiles.help"),),
            )
            for profile in sorted(session.store.profiles(), key=lambda profile: profile.id)
        ]
        items += (
            Item(voice(f"ui.profiles.{name}"), Action(name), detail=(voice(f"ui.profiles.{name}-help"),))
            for name in ("add", "rename")
        )
        return Page(voice, voice("ui.profiles.title"), tuple(items))

    def do(self, action: Action) -> Go | None:
        if action.name in ("add", "rename"):
            return Go(Naming(self.session, action.name == "add"), replace=True)
        for profile in self.session.store.profiles():
            if action == Action("use", profile.id):
                self.session.use(profile)
                return BACK
        return None


class Naming(Activity):
    def __init__(self, session: Session, is_new: bool) -> None:
        super().__init__(session)
        self.is_new = is_new
        self.typed = "" if is_new else session.profile.name

    @property
    def name(self) -> str:
        return tidy_name(self.typed, LONGEST_NAME)

    def _problem(self) -> str:
        others = [
            one for one in self.session.store.profiles() if self.is_new or one.id != self.session.profile.id
        ]
        if any(fold(str(self.session.name_of(one))) == fold(self.name) for one in others):
            return "taken"
        return "" if self.name else "empty"

    def view(self) -> Page:
        voice, problem = self.voice, self._problem()
        save = Item(
            voice("ui.profiles.save"),
            Action("save"),
            Text.of(self.name),
            (voice(f"ui.profiles.{problem or 'ready'}"),),
        )
        title = voice("ui.profiles.add" if self.is_new else "ui.profiles.rename")
        return Page(
            voice, title, (save,), entry=TextField(voice("ui.profiles.name"), self.typed, LONGEST_NAME)
        )

    def do(self, action: Action) -> Go | None:
        session = self.session
        if action.name == "type":
            self.typed = str(action.value)
        elif action.name == "save" and not self._problem():
            own = session.settings
            fresh = Settings(language=own.language, ascii=own.ascii, reduced_motion=own.reduced_motion)
            session.use(
                session.store.add_profile(self.name, fresh)
                if self.is_new
                else replace(session.profile, name=self.name)
            )
            return BACK
        return None
