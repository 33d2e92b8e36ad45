"""The learners who share this machine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tutor.activities.core.actions import Action, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described
from tutor.learner.names import LONGEST_NAME, learner_key, tidy_name
from tutor.learner.storage.pins import rename_pin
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
                return Go(ProfileNamePage(session, is_new), replace=True)
            case _:
                assert_never(action)


class ProfileNamePage(Activity[EditText | Save]):
    def __init__(self, session: Session, is_new: bool) -> None:
        super().__init__(session)
        self.is_new = is_new
        self.typed = "" if is_new else session.profile.name

    @property
    def name(self) -> str:
        return tidy_name(self.typed)

    def _problem(self) -> str:
        voice, names = self.voice, self.session.store.names()
        if not self.is_new:
            names.pop(self.session.profile.id, None)
        if learner_key(self.name) in {learner_key(plain_name(voice, *one)) for one in names.items()}:
            return "taken"
        return "" if self.name else "empty"

    def view(self) -> Page[EditText | Save]:
        voice, problem = self.voice, self._problem()
        save = Item(
            voice("ui.profiles.save"),
            Save(),
            Text.of(self.name),
            (voice(f"ui.profiles.{problem or 'ready'}"),),
        )
        title = voice("ui.profiles.add" if self.is_new else "ui.profiles.rename")
        return Page(
            voice,
            title,
            (save,),
            field=TextField(voice("ui.profiles.name"), EditText, self.typed, LONGEST_NAME, is_name=True),
        )

    def do(self, action: EditText | Save) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
                return None
            case Save():
                return None if self._problem() else self._save()
            case _:
                assert_never(action)

    def _save(self) -> Go:
        session = self.session
        if self.is_new:
            session.add_learner(self.name)
        else:
            before = session.profile
            session.use(replace(before, name=self.name))
            rename_pin(before, self.name)
        # This also answers the page beneath, which asks who is here.
        return Go(then=UseProfile(session.profile.id))
