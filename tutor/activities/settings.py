"""The settings, and the learners who share this machine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from tutor.activities.activity import BACK, Activity, Go
from tutor.activities.desk import Desk
from tutor.activities.house_rules import Question, TableNaming
from tutor.activities.options import RULE_VALUES, Option, OptionPage, rule_option, tidy_name
from tutor.activities.views import NOTHING, Action, Entry, Item, Page
from tutor.engine.fields import fold
from tutor.engine.rules import DECKS, PRESETS, Rules
from tutor.learner.settings import Settings
from tutor.words import Text
from tutor.words.catalogue import LANGUAGES
from tutor.words.rulings import rules_name, tell_settings

LONGEST_NAME = 20


def own_option(desk: Desk, name: str, values: Sequence[object] = (True, False), told: bool = False) -> Option:
    """An option for the learner's setting of this name. If `told`, the catalogue names each value."""

    def tell(value: object) -> Text:
        return desk.voice(f"ui.option.{name}.is.{str(value).lower() or 'auto'}")

    return Option(
        name,
        values,
        getattr(desk.settings, name),
        lambda value: desk.change(**{name: value}),
        tell if told else None,
    )


class NamedRules(NamedTuple):
    name: str
    """Empty for a preset, and for house rules that are not saved."""
    rules: Rules


def own_table(desk: Desk) -> NamedRules:
    return NamedRules(desk.settings.own_name, desk.settings.table)


def table_option(
    desk: Desk, table: NamedRules, choose: Callable[[NamedRules], None], *unsaved: NamedRules
) -> Option:
    """Steps through the presets, the saved tables and any others given."""
    tables = [NamedRules("", rules) for rules in PRESETS.values()]
    tables += starmap(NamedRules, desk.settings.tables.items())
    return Option(
        "table",
        list(dict.fromkeys([*tables, *(one for one in unsaved if not one.name)])),
        table,
        choose,
        lambda one: rules_name(desk.voice, one.rules, one.name),
        detail=tell_settings(desk.voice, table.rules, ("deal", "cambio", "forcing", "longest_run")),
    )


class SettingsPage(OptionPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.house = own_table(desk)
        """Kept while the other tables are stepped through, so that unsaved rules are not lost on the way."""

    def _choose_table(self, table: NamedRules) -> None:
        self.desk.change(table=table.rules, table_name=table.name)

    def _set_house(self, table: Rules) -> None:
        """A saved table keeps the change."""
        settings = self.desk.settings
        name = settings.own_name
        self.desk.change(
            table=table, table_name=name, tables={**settings.tables, **({name: table} if name else {})}
        )
        self.house = own_table(self.desk)

    def _table_items(self) -> list[Item]:
        voice = self.voice
        names = ("add", "rename", "forget") if self.desk.settings.own_name else ("add", "name")
        return [
            Item(
                voice(f"table.tables.{name}"),
                Action("table", name),
                detail=(voice(f"table.tables.{name}-help"),),
            )
            for name in names
        ]

    def _manage_table(self, what: object) -> Go | None:
        desk, (name, rules) = self.desk, own_table(self.desk)
        if what == "add":
            return Go(Question(desk))
        if what != "forget":
            return Go(TableNaming(desk, rules, name))
        desk.change(tables={one: table for one, table in desk.settings.tables.items() if one != name})
        self.house = own_table(desk)
        return None

    def options(self) -> list[Option]:
        desk, voice, table = self.desk, self.voice, self.desk.settings.table
        language = replace(own_option(desk, "language", LANGUAGES, told=True), value=voice.language)
        tables = table_option(desk, own_table(desk), self._choose_table, self.house)
        return [
            language,
            own_option(desk, "faces", ("", *DECKS), told=True),
            own_option(desk, "ascii"),
            own_option(desk, "reduced_motion"),
            replace(own_option(desk, "open_hands", told=True), section=voice("ui.home.practice")),
            own_option(desk, "auto_pass"),
            own_option(desk, "cautions"),
            own_option(desk, "threshold", ("certain", "blunder", "mistake", "doubtful"), told=True),
            own_option(desk, "tracker"),
            replace(tables, section=voice("ui.settings.table")),
            *(rule_option(name, table, self._set_house) for name in RULE_VALUES),
            Option(
                "deck",
                DECKS,
                table.deck,
                lambda deck: self._set_house(table.changed(deck=deck)),
                lambda deck: voice(f"ui.option.faces.is.{deck}"),
                words="table.tables.deck",
            ),
        ]

    def view(self) -> Page:
        voice = self.voice
        who = Item(
            voice("ui.profiles.title"),
            Action("open", "profiles"),
            self.desk.name_of(self.desk.profile),
            (voice("ui.profiles.help"),),
        )
        return Page(voice, voice("ui.home.settings"), (who, *self.items(), *self._table_items()))

    def do(self, action: Action) -> Go | None:
        if action.name == "table":
            return self._manage_table(action.value)
        return Go(Profiles(self.desk), replace=True) if action.name == "open" else super().do(action)


class Profiles(Activity):
    def view(self) -> Page:
        voice, desk = self.voice, self.desk
        items = [
            Item(
                desk.name_of(profile),
                Action("use", profile.id),
                voice("ui.profiles.present") if profile.id == desk.profile.id else NOTHING,
                (voice("ui.profiles.help"),),
            )
            for profile in sorted(desk.store.profiles(), key=lambda profile: profile.id)
        ]
        items += (
            Item(voice(f"ui.profiles.{name}"), Action(name), detail=(voice(f"ui.profiles.{name}-help"),))
            for name in ("add", "rename")
        )
        return Page(voice, voice("ui.profiles.title"), tuple(items))

    def do(self, action: Action) -> Go | None:
        if action.name in ("add", "rename"):
            return Go(Naming(self.desk, action.name == "add"), replace=True)
        for profile in self.desk.store.profiles():
            if action == Action("use", profile.id):
                self.desk.use(profile)
                return BACK
        return None


class Naming(Activity):
    def __init__(self, desk: Desk, is_new: bool) -> None:
        super().__init__(desk)
        self.is_new = is_new
        self.typed = "" if is_new else desk.profile.name

    @property
    def name(self) -> str:
        return tidy_name(self.typed, LONGEST_NAME)

    def _problem(self) -> str:
        others = [one for one in self.desk.store.profiles() if self.is_new or one.id != self.desk.profile.id]
        if any(fold(str(self.desk.name_of(one))) == fold(self.name) for one in others):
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
        return Page(voice, title, (save,), entry=Entry(voice("ui.profiles.name"), self.typed, LONGEST_NAME))

    def do(self, action: Action) -> Go | None:
        desk = self.desk
        if action.name == "type":
            self.typed = str(action.value)
        elif action.name == "save" and not self._problem():
            own = desk.settings
            fresh = Settings(language=own.language, ascii=own.ascii, reduced_motion=own.reduced_motion)
            desk.use(
                desk.store.add_profile(self.name, fresh)
                if self.is_new
                else replace(desk.profile, name=self.name)
            )
            return BACK
        return None
