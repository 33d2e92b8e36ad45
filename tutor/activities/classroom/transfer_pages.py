"""The pages that export, import and delete a learner."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, assert_never

from tutor.activities.classroom.files import ENDING, learner_file_name
from tutor.activities.classroom.slow_work import Receipt, SlowWork
from tutor.activities.core.actions import Action, EditText
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.handover import save_export
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, FilePicker, Item, Page, TextField
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.review.typed_path import meant_path
from tutor.engine.fields import printable
from tutor.learner.names import free_name
from tutor.learner.paths import exports_folder
from tutor.learner.storage.store import Profile, StoreError
from tutor.learner.transfer.importer import Imported, Importer
from tutor.learner.transfer.learner_file import read_learner
from tutor.learner.transfer.rows import ExportedLearner, Stepwise
from tutor.words import Text, Voice
from tutor.words.learner_names import name_order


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


@dataclass(frozen=True, eq=False)
class PlaceLearner(Action):
    """Goes on with a file that has been read."""

    learner: ExportedLearner


def tell_import(voice: Voice, done: Imported, name: Text | str) -> Text:
    key = "added" if done.is_new else "merged" if done.has_changed else "same"
    return voice(f"classroom.import.{key}", name=name, answers=done.answers, games=done.games)


def _transfer(session: Session) -> closing[Importer]:
    if session.is_confined:
        raise PermissionError("a confined session keeps to its own profile")
    return closing(Importer(session.store.path, session.profile.id))


def _learners(session: Session, key: str, details: Mapping[int, Text]) -> Page[Any]:
    voice, names = session.voice, sorted(session.shown_names().items(), key=lambda one: name_order(one[1]))
    items = tuple(
        Item(name, ChooseLearner(n), detail=(details.get(n, voice(f"{key}-detail")),), is_name=True)
        for n, name in names
    )
    return Page(voice, voice(key), items)


class ExportLearner(Activity[ChooseLearner]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.saved: dict[int, Text] = {}

    def view(self) -> Page[ChooseLearner]:
        return _learners(self.session, "classroom.export.title", self.saved)

    def do(self, action: ChooseLearner) -> Go:
        return Go(
            SlowWork(self.session, "classroom.export.busy", self._export(action.profile), lambda _: BACK)
        )

    def _export(self, number: int) -> Stepwise[None]:
        session = self.session
        with _transfer(session) as transfer:
            name = learner_file_name(str(session.name_of(transfer.profile(number))))
            self.saved[number] = save_export(session, name, (yield from transfer.export(number)))


class DeleteLearner(Activity[ChooseLearner | Confirmed]):
    def view(self) -> Page[ChooseLearner | Confirmed]:
        return _learners(self.session, "classroom.delete.title", {})

    def do(self, action: ChooseLearner | Confirmed) -> Go | None:
        session, voice = self.session, self.voice
        chosen = action.action if isinstance(action, Confirmed) else action
        assert isinstance(chosen, ChooseLearner)
        with _transfer(session) as transfer:
            profile = transfer.profile(chosen.profile)
            name = session.name_of(profile)
            if not isinstance(action, Confirmed):
                if session.profile.id:
                    transfer.require_free(profile)
                words = voice("classroom.delete.warning"), voice("classroom.delete.yes")
                return Go(
                    Confirmation(session, voice("classroom.delete.question", name=name), *words, action)
                )
            session.make_way(profile.id)
            transfer.delete(profile)
        if profile.id == session.profile.id:
            self._move_on()
        # A teacher's page is nobody's profile.
        own = session.profile
        now = voice("classroom.delete.now", name=session.name_of(own)) if own.id else NOTHING
        return Go(Receipt(session, voice("classroom.delete.done", name=name), now), replace=True)

    def _move_on(self) -> None:
        """The window needs a learner: the latest who is free, or else a new one."""
        session = self.session
        for profile in session.store.profiles():
            with suppress(StoreError):
                session.use(profile)
                return
        session.add_learner("")


def _import(session: Session, learner: ExportedLearner, into: Profile | None, name: str | None = None) -> Go:
    def work() -> Stepwise[Imported]:
        if into:
            session.make_way(into.id)
        with _transfer(session) as importer:
            return (yield from importer.merge(learner, into) if into else importer.add(learner, name))

    return Go(SlowWork(session, "classroom.import.busy", work(), partial(_imported, session)), replace=True)


def _imported(session: Session, done: Imported) -> Go:
    if done.profile.id == session.profile.id:
        session.reread(done.profile)
    name = session.name_of(done.profile)
    pin = session.voice("teacher.learner.needs-pin") if done.is_new and not session.profile.id else NOTHING
    return Go(Receipt(session, name, Text.join([tell_import(session.voice, done, name), pin])), replace=True)


ImportLearnerAction = EditText | ReadLearner | PlaceLearner


class ImportLearner(Activity[ImportLearnerAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.typed = ""
        self.files: list[Path] = []
        with suppress(OSError):
            self.files = sorted(exports_folder().glob(f"*{ENDING}"), key=lambda path: name_order(path.stem))

    def view(self) -> Page[ImportLearnerAction]:
        voice = self.voice
        if self.session.download:
            picker = FilePicker(voice("web.choose-file"), voice("classroom.import.title-detail"), ReadLearner)
            return Page(voice, voice("classroom.import.title"), (), picker=picker)
        first = Item(
            voice("classroom.import.open"), ReadLearner(), detail=(voice("classroom.import.title-detail"),)
        )
        listed = (
            Item(Text.of(printable(path.name)), ReadLearner(path), detail=(Text.of(printable(str(path))),))
            for path in ([] if self.typed else self.files)
        )
        field = TextField(voice("classroom.import.path"), EditText, self.typed, 1000)
        return Page(voice, voice("classroom.import.title"), (first, *listed), field=field)

    def do(self, action: ImportLearnerAction) -> Go | None:
        match action:
            case EditText(text):
                self.typed = text
            case ReadLearner(path):
                if path or self.typed.strip():
                    work = read_learner(path or meant_path(self.typed, exports_folder()))
                    return Go(SlowWork(self.session, "classroom.import.reading", work, self._read))
            case PlaceLearner(learner):
                with _transfer(self.session) as importer:
                    same, other = importer.recognise(learner), importer.namesake(learner.profile.name)
                if other and not same:
                    return Go(Namesake(self.session, learner, other), replace=True)
                return _import(self.session, learner, same)
            case _:
                assert_never(action)
        return None

    def _read(self, learner: ExportedLearner) -> Go:
        return Go(then=PlaceLearner(learner))


class Namesake(Activity[SettleNamesake]):
    """Asks whether a learner with the same name is the same person. It opens on no, which can be undone."""

    def __init__(self, session: Session, learner: ExportedLearner, other: Profile) -> None:
        super().__init__(session)
        self.learner, self.other = learner, other
        self.name = free_name(other.name, session.store.names().values())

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
