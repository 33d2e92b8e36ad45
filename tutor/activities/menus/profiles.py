"""The learners who share this machine."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, assert_never

from tutor.activities.core.actions import Action, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described
from tutor.learner.names import LONGEST_NAME, learner_key, tidy_name
from tutor.learner.storage.pins import name_lock, rename_pin
from tutor.words import Text
from tutor.words.learner_names import plain_name


@dataclass(frozen=True)
class UseProfile(Action):
    profile: int


@dataclass(frozen=True)
class NameProfile(Action):
    """Adds a learner, or renames the present one."""

    is_new: bool


@dataclass(frozen=True)
class Manage(Action):
    """Opens a page that reaches other learners, or this computer's files."""

    page: Literal["class", "export", "import", "delete"]


ProfilesAction = UseProfile | NameProfile | Manage


def _open(session: Session, action: Manage) -> Activity:
    # The first frame must not wait for the content's imports.
    from tutor.activities.classroom.overview import ClassPage
    from tutor.activities.classroom.report import Reporter
    from tutor.activities.classroom.transfer_pages import DeleteLearner, ExportLearner, ImportLearner

    match action.page:
        case "class":
            return ClassPage(Reporter(session))
        case "export":
            return ExportLearner(session)
        case "import":
            return ImportLearner(session)
        case "delete":
            return DeleteLearner(session)


class Profiles(Activity[ProfilesAction]):
    def view(self) -> Page[ProfilesAction]:
        voice, session = self.voice, self.session
        if session.is_confined:
            return Page(voice, voice("ui.profiles.title"), (), empty=session.name_of(session.profile))
        items: list[Item[ProfilesAction]] = [
            Item(
                name,
                UseProfile(number),
                voice("ui.profiles.present") if number == session.profile.id else NOTHING,
                (voice("ui.profiles.help"),),
                is_name=True,
            )
            for number, name in sorted(session.shown_names().items())
        ]
        items.append(described(voice, "ui.profiles.add", NameProfile(is_new=True)))
        items.append(described(voice, "ui.profiles.rename", NameProfile(is_new=False)))
        items += (
            replace(described(voice, "classroom.open", Manage("class")), section=voice("classroom.title")),
            described(voice, "classroom.export.title", Manage("export")),
            described(voice, "classroom.import.title", Manage("import")),
            described(voice, "classroom.delete.title", Manage("delete")),
        )
        return Page(voice, voice("ui.profiles.title"), tuple(items))

    def do(self, action: ProfilesAction) -> Go | None:
        session = self.session
        if session.is_confined:
            return None
        match action:
            case UseProfile(number):
                session.switch_to(number)
                return BACK
            case Manage():
                return Go(_open(session, action))
            case NameProfile(is_new):
                return Go(profile_name_page(session, is_new), replace=True)
            case _:
                assert_never(action)


def name_problem(session: Session, own: int | None, name: str) -> str:
    """An entry of `ui.profiles`, if anyone but the profile `own` has this name."""
    others = (plain_name(session.voice, *one) for one in session.store.names().items() if one[0] != own)
    return "taken" if learner_key(name) in map(learner_key, others) else ""


class NamePage(Activity[EditText | Save]):
    def __init__(
        self,
        session: Session,
        title: str,
        typed: str,
        save: Callable[[str], Go | None],
        problem: Callable[[str], str] = lambda _: "",
        longest: int = LONGEST_NAME,
    ) -> None:
        """`title` is an entry of the catalogue."""
        super().__init__(session)
        self.title, self.typed, self.save, self.problem, self.longest = title, typed, save, problem, longest

    @property
    def name(self) -> str:
        return tidy_name(self.typed, self.longest)

    def _problem(self) -> str:
        return self.problem(self.name) if self.name else "empty"

    def view(self) -> Page[EditText | Save]:
        voice = self.voice
        detail = voice(f"ui.profiles.{self._problem() or 'ready'}")
        save = Item(voice("ui.profiles.save"), Save(), Text.of(self.name), (detail,))
        field = TextField(voice("ui.profiles.name"), EditText, self.typed, self.longest, is_name=True)
        return Page(voice, voice(self.title), (save,), field=field)

    def do(self, action: EditText | Save) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
                return None
            case Save():
                return None if self._problem() else self.save(self.name) or BACK
            case _:
                assert_never(action)


def profile_name_page(session: Session, is_new: bool) -> NamePage:
    """Adds a learner, or renames the present one."""
    before = session.profile

    def save(name: str) -> Go:
        if is_new:
            session.add_learner(name)
        else:
            with name_lock():
                session.use(replace(session.profile, name=name))
                rename_pin(before, name)
        # This also answers the page beneath, which asks who is here.
        return Go(then=UseProfile(session.profile.id))

    title, typed, own = ("add", "", None) if is_new else ("rename", before.name, before.id)
    return NamePage(session, f"ui.profiles.{title}", typed, save, partial(name_problem, session, own))
