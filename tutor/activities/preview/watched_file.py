"""The file that is previewed: as it was last saved, and the step that its author is at."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.authoring.draft import Draft, PlacedStep
from tutor.authoring.validate import RULE_SETS, course_skills, validate
from tutor.content.files.folders import Stamp, stamp
from tutor.content.files.yaml_reader import FileError, FileFault, read_text
from tutor.content.packs.manifest import rules_around

_NOT_SHOWN = ("outside-pack", "not-read", "archive", "not-plain-text")
"""Faults of files that are not opened."""


@dataclass(frozen=True)
class Version:
    """The file as it was at one save."""

    stamp: Stamp
    draft: Draft
    faults: list[FileFault]
    lines: dict[Path, list[str]]

    @property
    def errors(self) -> list[FileFault]:
        return [fault for fault in self.faults if not fault.warning]


class WatchedFile:
    """What the preview's screens share: the latest version, and the step that the author is at."""

    def __init__(self, path: Path, name: str | None) -> None:
        self.path, self.course = path, course_skills()
        self.version = self._read()
        self.place = ("", "", 0)
        """The lesson and step to stay at, and their number in case they are renamed."""
        if name:
            found = self.version.draft.named(name)
            self.place = found[0].seed if found else "", found[0].name if found else name, 0
        elif self.steps:
            self.go_to(0)

    @property
    def steps(self) -> list[PlacedStep]:
        return self.version.draft.steps

    @property
    def index(self) -> int:
        seed, name, number = self.place
        same = [n for n, placed in enumerate(self.steps) if placed.name == name]
        nearest = max(0, min(number, len(self.steps) - 1))
        return min(same, key=lambda n: (self.steps[n].seed != seed, abs(n - number)), default=nearest)

    def go_to(self, index: int) -> None:
        self.place = self.steps[index].seed, self.steps[index].name, index

    def _read(self) -> Version:
        # Stamped first, so that a save during the reading is seen at the next look.
        now, draft = stamp(self.path), Draft.read(self.path)
        rules = rules_around(self.path)
        faults = validate(draft.library, self.course, [rules] if rules else RULE_SETS)
        lines = {}
        for path in {fault.path for fault in faults if fault.error.problem not in _NOT_SHOWN}:
            with suppress(FileError):
                lines[path] = read_text(path).split("\n")
        return Version(now, draft, faults, lines)

    def look(self) -> Version | None:
        """A new version, if the file has been saved since the last."""
        return self._read() if stamp(self.path) != self.version.stamp else None
