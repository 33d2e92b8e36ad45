"""The pages that export, import and delete a learner."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import assert_never

from tutor.activities.classroom.files import ENDING, exports_folder, hand_over, learner_file_name
from tutor.activities.core.actions import Action, EditText, Leave
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.review.typed_path import meant_path
from tutor.engine.faults import ConquianError
from tutor.engine.fields import fold, printable
from tutor.learner.settings import Settings
from tutor.learner.storage.store import LONGEST_NAME, Profile, StoreError
from tutor.learner.transfer.learner_file import LearnerFile, read_learner, write_learner
from tutor.learner.transfer.transfer import Imported, Transfer
from tutor.words import Text, Voice
from tutor.words.errors import tell_error


@dataclass(frozen=True)
class ChooseLearner(Action):
    profile: int


@dataclass(frozen=True)
class ReadLearner(Action):
    path: Path | None = None
    """None for the one that was typed."""


@dataclass(frozen=True)
class SettleNamesake(Action):
    is_same: bool


def namesake(profiles: Sequence[Profile], name: str) -> Profile | None:
    return next((one for one in profiles if name and fold(one.name) == fold(name)), None)


def free_name(profiles: Sequence[Profile], name: str) -> str:
    names = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(one for one in names if not namesake(profiles, one))


def tell_import(voice: Voice, done: Imported, name: Text | str) -> Text:
    key = "added" if done.is_new else "merged" if done.has_changed else "same"
    return voice(f"classroom.import.{key}", name=name, answers=done.answers, games=done.games)


def _transfer(session: Session) -> closing[Transfer]:
    if session.is_confined:
        raise PermissionError("a confined session keeps to its own profile")
    return closing(Transfer(session.store.path, session.profile.id))


def _learners(session: Session) -> list[Profile]:
    return sorted(session.store.profiles(), key=lambda one: fold(str(session.name_of(one))))


class ExportLearner(Activity[ChooseLearner]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.saved: dict[int, Text] = {}

    def view(self) -> Page[ChooseLearner]:
        voice, session = self.voice, self.session
        about = voice("classroom.export.title-detail")
        items = tuple(
            Item(
                session.name_of(one),
                ChooseLearner(one.id),
                detail=(self.saved.get(one.id, about),),
                is_name=True,
            )
            for one in _learners(session)
        )
        return Page(voice, voice("classroom.export.title"), items)

    def do(self, action: ChooseLearner) -> None:
        session = self.session
        with _transfer(session) as transfer:
            name = learner_file_name(str(session.name_of(transfer.profile(action.profile))))
            data = write_learner(transfer.export(action.profile)).encode()
        self.saved[action.profile] = hand_over(session, name, data)


class DeleteLearner(Activity[ChooseLearner | Confirmed]):
    def view(self) -> Page[ChooseLearner | Confirmed]:
        voice, session = self.voice, self.session
        about = voice("classroom.delete.title-detail")
        items = tuple(
            Item(session.name_of(one), ChooseLearner(one.id), detail=(about,), is_name=True)
            for one in _learners(session)
        )
        return Page(voice, voice("classroom.delete.title"), items)

    def do(self, action: ChooseLearner | Confirmed) -> Go | None:
        session, voice = self.session, self.voice
        chosen = action.action if isinstance(action, Confirmed) else action
        assert isinstance(chosen, ChooseLearner)
        with _transfer(session) as transfer:
            profile = transfer.profile(chosen.profile)
            name = session.name_of(profile)
            if not isinstance(action, Confirmed):
                transfer.require_free(profile)
                words = voice("classroom.delete.warning"), voice("classroom.delete.yes")
                return Go(
                    Confirmation(session, voice("classroom.delete.question", name=name), *words, action)
                )
            transfer.delete(profile)
        if profile.id == session.profile.id:
            self._move_on()
        now = voice("classroom.delete.now", name=session.name_of(session.profile))
        return Go(Receipt(session, voice("classroom.delete.done", name=name), now), replace=True)

    def _move_on(self) -> None:
        """The window needs a learner: the latest who is free, or else a new one."""
        session, own = self.session, self.session.settings
        for profile in session.store.profiles():
            with suppress(StoreError):
                session.use(profile)
                return
        fresh = Settings(language=own.language, ascii=own.ascii, reduced_motion=own.reduced_motion)
        session.use(session.store.add_profile("", fresh))


class Receipt(Activity[Leave]):
    def __init__(self, session: Session, heading: Text, words: Text) -> None:
        super().__init__(session)
        self.headline = heading, words

    def view(self) -> Page[Leave]:
        items = (Item[Leave](self.voice("ui.do.back"), Leave()),)
        return Page(self.voice, NOTHING, items, "home", headline=self.headline)

    def do(self, action: Leave) -> Go:
        return Go()


def _import(session: Session, learner: LearnerFile, into: Profile | None, name: str | None = None) -> Go:
    with _transfer(session) as transfer:
        done = transfer.merge(learner, into) if into else transfer.add(learner, name)
    if done.profile.id == session.profile.id:
        session.reread(done.profile)
    words = tell_import(session.voice, done, session.name_of(done.profile))
    return Go(Receipt(session, session.name_of(done.profile), words), replace=True)


class ImportLearner(Activity[EditText | ReadLearner]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.typed = ""
        self.problems: dict[Path | None, Text] = {}
        self.files: list[Path] = []
        with suppress(OSError):
            self.files = sorted(exports_folder().glob(f"*{ENDING}"))

    def view(self) -> Page[EditText | ReadLearner]:
        voice = self.voice
        first = Item(
            voice("classroom.import.open"), ReadLearner(), detail=(voice("classroom.import.title-detail"),)
        )
        listed = (
            Item(Text.of(printable(path.name)), ReadLearner(path), detail=(Text.of(printable(str(path))),))
            for path in ([] if self.typed else self.files)
        )
        items = tuple(
            replace(item, detail=(self.problems[path],)) if path in self.problems else item
            for item, path in zip((first, *listed), (None, *self.files), strict=False)
        )
        # A browser takes a dragged file for itself.
        prompt = voice("classroom.import.served-path" if self.session.download else "classroom.import.path")
        field = TextField(prompt, EditText, self.typed, 1000)
        return Page(voice, voice("classroom.import.title"), items, field=field)

    def do(self, action: EditText | ReadLearner) -> Go | None:
        match action:
            case EditText(text):
                self.typed, self.problems = text, {}
            case ReadLearner(path):
                try:
                    if path or self.typed.strip():
                        return self._read(path or meant_path(self.typed, exports_folder()))
                except ConquianError as error:
                    self.problems[path] = tell_error(self.voice, error)
            case _:
                assert_never(action)
        return None

    def _read(self, path: Path) -> Go:
        session = self.session
        with _transfer(session) as transfer:
            same = transfer.recognise(learner := read_learner(path))
        if same is None and (other := namesake(session.store.profiles(), learner.name)):
            return Go(Namesake(session, learner, other), replace=True)
        return _import(session, learner, same)


class Namesake(Activity[SettleNamesake]):
    """Only a person can tell two Anas from one who began twice. It opens on the answer that can be undone."""

    def __init__(self, session: Session, learner: LearnerFile, other: Profile) -> None:
        super().__init__(session)
        self.learner, self.other = learner, other
        self.name = free_name(session.store.profiles(), other.name)

    def view(self) -> Page[SettleNamesake]:
        voice = self.voice
        items = (
            Item(voice("classroom.import.apart", name=self.name), SettleNamesake(False)),
            Item(voice("classroom.import.together"), SettleNamesake(True)),
        )
        headline = voice("classroom.import.question", name=self.other.name), voice("classroom.import.why")
        return Page(voice, NOTHING, items, "home", headline=headline)

    def do(self, action: SettleNamesake) -> Go:
        return _import(self.session, self.learner, self.other if action.is_same else None, self.name)
