"""The settings, and the learners who share this machine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.activities.activity import BACK, Activity, Go
from tutor.activities.desk import Desk
from tutor.activities.options import RULE_VALUES, Option, OptionPage, rule_option
from tutor.activities.views import NOTHING, Action, Entry, Item, Page
from tutor.engine.fields import fold
from tutor.engine.rules import DECKS, PRESETS, Rules
from tutor.learner.settings import Settings
from tutor.words import Text, Voice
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


def table_option(
    voice: Voice, tables: Sequence[Rules], table: Rules, choose: Callable[[Rules], None]
) -> Option:
    detail = tell_settings(voice, table, ("deal", "cambio", "forcing", "longest_run"))
    return Option(
        "table",
        list(dict.fromkeys(tables)),
        table,
        choose,
        lambda rules: rules_name(voice, rules),
        detail=detail,
    )


class SettingsPage(OptionPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.house = desk.settings.table
        """Kept while the presets are stepped through, so that house rules are not lost on the way."""

    def _set_house(self, table: Rules) -> None:
        self.desk.change(table=table)
        self.house = table

    def options(self) -> list[Option]:
        desk, voice, table = self.desk, self.voice, self.desk.settings.table
        language = replace(own_option(desk, "language", LANGUAGES, told=True), value=voice.language)
        tables = table_option(
            voice, [*PRESETS.values(), self.house], table, lambda rules: desk.change(table=rules)
        )
        return [
            language,
            own_option(desk, "faces", ("", *DECKS), told=True),
            own_option(desk, "ascii"),
            replace(own_option(desk, "open_hands", told=True), section=voice("ui.home.practice")),
            own_option(desk, "auto_pass"),
            own_option(desk, "cautions"),
            replace(tables, section=voice("ui.settings.table")),
            *(rule_option(name, table, self._set_house) for name in RULE_VALUES),
        ]

    def view(self) -> Page:
        voice = self.voice
        who = Item(
            voice("ui.profiles.title"),
            Action("open", "profiles"),
            self.desk.name_of(self.desk.profile),
            (voice("ui.profiles.help"),),
        )
        return Page(voice, voice("ui.home.settings"), (who, *self.items()))

    def do(self, action: Action) -> Go | None:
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
        return " ".join("".join(filter(str.isprintable, self.typed)).split())[:LONGEST_NAME]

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
            fresh = Settings(language=desk.settings.language, ascii=desk.settings.ascii)
            desk.use(
                desk.store.add_profile(self.name, fresh)
                if self.is_new
                else replace(desk.profile, name=self.name)
            )
            return BACK
        return None
