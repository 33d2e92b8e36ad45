"""The learners who share this machine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tutor.activities.core.actions import Action, EditText, Save
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.selectors import tidy_name
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField, described
from tutor.engine.fields import fold
from tutor.learner.settings import Settings
from tutor.learner.storage.pins import rename_pin
from tutor.learner.storage.store import LONGEST_NAME
from tutor.words import Text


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
                session.name_of(profile),
                UseProfile(profile.id),
                voice("ui.profiles.present") if profile.id == session.profile.id else NOTHING,
                (voice("ui.profiles.help"),),
                is_name=True,
            )
            for profile in sorted(session.store.profiles(), key=lambda profile: profile.id)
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
        return tidy_name(self.typed, LONGEST_NAME)

    def _problem(self) -> str:
        others = [
            one for one in self.session.store.profiles() if self.is_new or one.id != self.session.profile.id
        ]
        if any(fold(str(self.session.name_of(one))) == fold(self.name) for one in others):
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
        session, own = self.session, self.session.settings
        if self.is_new:
            fresh = Settings(language=own.language, ascii=own.ascii, reduced_motion=own.reduced_motion)
            session.use(session.store.add_profile(self.name, fresh))
        else:
            before = session.profile
            session.use(replace(before, name=self.name))
            rename_pin(before, self.name)
        # The page that asked who is there has its answer.
        return Go(then=UseProfile(session.profile.id))
