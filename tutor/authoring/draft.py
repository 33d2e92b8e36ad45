"""The steps of a file that its author is working on, in order, each with its place in the file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.content.files.yaml_reader import FileFault
from tutor.content.packs.library import Entry, Library
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.errors import ConquianError, Key
from tutor.engine.fields import fold, unknown


@dataclass(frozen=True)
class PlacedStep:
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
        return self.step.id

    def fault(self, error: ConquianError) -> FileFault:
        return self.entry.document.fault(error, *self.key)


def steps_in(library: Library) -> list[PlacedStep]:
    steps = [
        PlacedStep(entry, step, ("steps", number))
        for entry in library.lessons
        for number, step in enumerate(entry.item.steps)
    ]
    return steps + [PlacedStep(entry, entry.item, entry.key) for entry in library.puzzles]


@dataclass(frozen=True)
class Draft:
    library: Library
    steps: list[PlacedStep]

    @staticmethod
    def read(path: Path) -> Draft:
        library = Library().add("", [path])
        return Draft(library, steps_in(library))

    @property
    def faults(self) -> list[FileFault]:
        """Those of reading the file, warnings too. Validation finds the rest."""
        return self.library.faults

    def named(self, name: str) -> list[PlacedStep]:
        """Raises if no step has this id, unless a fault may be hiding it."""
        found = [placed for placed in self.steps if placed.name == fold(name)]
        if not found and all(fault.warning for fault in self.faults):
            raise unknown("unknown-step", name, [placed.name for placed in self.steps])
        return found
