"""The pages on which a teacher chooses the class's pack, and a worksheet to print."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Never
from urllib.parse import urlencode

from tutor.activities.classroom.course import ClassCourse
from tutor.activities.classroom.wording import item_title
from tutor.activities.core.actions import Action
from tutor.activities.core.activity import BACK, Activity, Go, StaticPage
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, FilePicker, Item, Page
from tutor.authoring.messages import tell_cause
from tutor.content.files.yaml_reader import FileError, FileFault
from tutor.content.packs.library import BUILT_IN, Library
from tutor.engine.fields import printable
from tutor.learner.paths import has_installed_packs
from tutor.words import Text, Voice
from tutor.words.exercises import skill_name, tell_remark

MOST_FAULTS = 20


@dataclass(frozen=True)
class TeachPacks(Action):
    packs: tuple[Path, ...]


@dataclass(frozen=True)
class UploadPack(Action):
    file: Path


def tell_left_out(voice: Voice, library: Library) -> Text:
    count = len(library.skipped)
    return voice("teacher.pack.left-out", count=count).styled("strong") if count else NOTHING


def _tell_faults(voice: Voice, faults: Iterable[FileFault]) -> Iterator[Text]:
    """Each with its file's own name, which is what its author knows it by."""
    for fault in islice(faults, MOST_FAULTS):
        place = voice("teacher.pack.place", file=fault.path.name, line=fault.line, whole=fault.line == 1)
        yield Text.join([place.styled("strong"), tell_cause(voice, fault)])


class PackPage(Activity[TeachPacks | UploadPack]):
    def __init__(self, session: Session, course: ClassCourse, on_change: Callable[[], None]) -> None:
        super().__init__(session)
        self.course, self.on_change = course, on_change
        self.refused: tuple[Text, ...] = ()

    def view(self) -> Page[TeachPacks | UploadPack]:
        voice, course = self.voice, self.course
        items: list[Item[TeachPacks | UploadPack]] = []
        if self.refused:
            items.append(Item(voice("teacher.pack.refused").styled("strong"), detail=self.refused))
        if left_out := tell_left_out(voice, course.library):
            faults = _tell_faults(voice, (fault for _, fault in course.library.skipped))
            items.append(Item(left_out, detail=tuple(faults)))
        used = [path.absolute() for path in course.packs]
        none = voice("teacher.pack.none", installed=has_installed_packs())
        for packs in (*((path,) for path in course.choices()), ()):
            label = Text.of(printable(packs[0].name)) if packs else none
            is_used = packs[0] in used if packs else not used
            items.append(Item(label, TeachPacks(packs), voice("teacher.pack.in-use") if is_used else NOTHING))
        picker = FilePicker(voice("teacher.pack.upload"), voice("teacher.pack.upload-detail"), UploadPack)
        return Page(voice, voice("teacher.pack.label"), tuple(items), focus=-1, picker=picker)

    def do(self, action: TeachPacks | UploadPack) -> Go | None:
        course, self.refused = self.course, ()
        try:
            packs = action.packs if isinstance(action, TeachPacks) else [course.upload(action.file)]
            course.change_to(packs, self.session.store)
        except FileError as error:
            self.refused = tuple(_tell_faults(self.voice, error.faults))
            return None
        self.on_change()
        return None if course.library.skipped else BACK


class WorksheetPage(StaticPage):
    def view(self) -> Page[Never]:
        voice, library, rules = self.voice, self.session.library, self.voice.rules
        lessons = [one for one in library.lessons if one.pack == BUILT_IN and one.item.applies_to(rules)]
        sections = {
            "pack": [(pack.id, tell_remark(voice, pack.title)) for pack in library.packs],
            "theme": [(theme, skill_name(voice, theme)) for theme in library.by_difficulty if theme],
            "lesson": [(entry.item.id, item_title(voice, entry)) for entry in lessons],
        }
        items = tuple(
            Item[Never](
                label,
                section=NOTHING if number else voice(f"teacher.worksheets.{kind}"),
                link="worksheet?" + urlencode({"kind": kind, "name": name}),
            )
            for kind, listed in sections.items()
            for number, (name, label) in enumerate(listed)
        )
        return Page(voice, voice("teacher.worksheets.title"), items)
