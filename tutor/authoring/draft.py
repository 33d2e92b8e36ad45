"""A file as its author is working on it: its steps, sound or not, in order."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import Entry, Library
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.content.schema.salvage import LOST, is_lost
from tutor.engine.faults import ConquianError, Key
from tutor.engine.fields import fold, unknown


@dataclass(frozen=True)
class Stop:
    """A lesson's step or a puzzle, with all that is needed to set it."""

    entry: Entry[Any]
    step: Step
    key: Key

    @property
    def lesson(self) -> Lesson | None:
        return self.entry.item if isinstance(self.entry.item, Lesson) else None

    @property
    def lesson_rules(self) -> object:
        return self.lesson.rules if self.lesson else None

    @property
    def seed(self) -> str:
        return self.lesson.id if self.lesson else ""

    @property
    def name(self) -> str:
        return LOST if self.step.id.startswith(LOST) else self.step.id

    def fault(self, error: ConquianError) -> FileFault:
        return self.entry.document.fault(error, *self.key)


@dataclass(frozen=True)
class Draft:
    library: Library
    stops: list[Stop]

    @staticmethod
    def read(path: Path) -> Draft:
        library = Library().add("", [path], salvage=True)
        stops = [
            Stop(entry, step, ("steps", number))
            for entry in library.lessons
            for number, step in enumerate(entry.item.steps)
        ]
        stops += [Stop(entry, entry.item, entry.key) for entry in library.puzzles]
        return Draft(library, [stop for stop in stops if not is_lost(stop.step)])

    @property
    def faults(self) -> list[FileFault]:
        """Those of reading the file, warnings too. Validation finds the rest."""
        return self.library.faults

    def named(self, name: str) -> list[Stop]:
        """Raises if no step has this id, unless a fault may be hiding it."""
        found = [stop for stop in self.stops if stop.name == fold(name)]
        if not found and all(fault.warning for fault in self.faults):
            raise unknown("unknown-step", name, [stop.name for stop in self.stops])
        return found
