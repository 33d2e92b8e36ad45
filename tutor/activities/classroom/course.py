"""What a class is taught from. It is checked whole before anything is stored, and then kept for next time."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.authoring.installed import installed_library
from tutor.content.files.folders import bare_name, fault_of, is_content
from tutor.content.files.yaml_reader import FileError
from tutor.content.files.zips import is_zip
from tutor.content.packs.library import Library
from tutor.content.packs.loader import packs_in
from tutor.disk import make_folder, write_whole
from tutor.engine.fields import fold
from tutor.learner.names import tidy_name
from tutor.learner.paths import home, packs_folder
from tutor.learner.storage.renames import carry_over
from tutor.learner.storage.served_packs import keep_served, last_served
from tutor.learner.storage.store import Store
from tutor.words import Text, Voice
from tutor.words.exercises import tell_remark

LONGEST_CLASS_NAME = 40


def checked_library(packs: Sequence[Path]) -> Library:
    """Raises `FileError` if a pack is missing or empty, or a `pack.yaml`, with its rules, has a fault."""
    library = installed_library(packs)
    faults = [fault for _, fault in library.skipped]
    fatal = [fault for fault in faults if fold(bare_name(fault.path)) == "pack"]
    loaded = {os.path.realpath(pack.path) for pack in library.packs}
    for path in packs:
        if os.path.realpath(path) not in loaded:
            own = [fault for fault in faults if path in (fault.path, *fault.path.parents)]
            fatal += own or [fault_of(path, "teacher.pack.twice", folder=str(packs_folder()))]
    if fatal:
        raise FileError(*dict.fromkeys(fatal))
    return library


def _read(file: Path) -> str:
    with suppress(OSError, ValueError):
        return file.read_text("utf-8")
    return ""


class ClassCourse:
    def __init__(self, packs: Sequence[Path]) -> None:
        """With no `packs`, it has the upload that was last chosen on the teacher's page, if any."""
        self._uploads, self._name_file = home() / "class-packs", home() / "class-name.txt"
        self._choice_file, self.earlier = home() / "class-pack.txt", last_served()
        packs = packs or [one for one in packs_in(self._uploads) if str(one) == _read(self._choice_file)]
        self.packs, self.library = list(packs), checked_library(packs)

    def begin(self, store: Store) -> None:
        keep_served(self.packs)
        carry_over(store, self.library.former_ids)

    def change_to(self, packs: Sequence[Path], store: Store) -> None:
        library = checked_library(packs)
        write_whole(self._choice_file, "".join(map(str, packs)).encode(errors="replace"))
        self.library, self.earlier, self.packs = library, self.choices(), list(packs)
        self.begin(store)

    def choices(self) -> list[Path]:
        """The packs that it has, or had the last time, and those that were uploaded."""
        known = *self.packs, *self.earlier, *packs_in(self._uploads)
        return list(dict.fromkeys(path.absolute() for path in known if os.path.exists(path)))

    def upload(self, file: Path) -> Path:
        """Keeps a sound pack, in place of an earlier upload of its name. Raises `FileError`."""
        if not (is_zip(file) or is_content(file)):
            raise FileError(fault_of(file, "teacher.pack.other-kind"))
        checked_library([file])
        write_whole(kept := make_folder(self._uploads) / file.name, file.read_bytes())
        return kept

    def titles(self, voice: Voice) -> Text:
        return Text.join((tell_remark(voice, pack.title) for pack in self.library.packs), ", ")

    def name(self, voice: Voice) -> Text:
        """The one that the teacher gave, or else its pack's."""
        given = tidy_name(_read(self._name_file), LONGEST_CLASS_NAME)
        return Text.of(given) or self.titles(voice) or voice("teacher.unnamed")

    def rename(self, name: str) -> None:
        write_whole(self._name_file, name.encode())
