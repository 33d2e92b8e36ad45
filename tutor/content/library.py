"""Finds and loads lessons and puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import ValidationError

from tutor.content.schema import TRACKS, Lesson, Puzzle, PuzzleFile, errors_in
from tutor.content.yamlfile import Document, FileError, FileFault, read_document
from tutor.engine.faults import Key, UnreadableError

BUILT_IN = "built-in"
Item = TypeVar("Item", Lesson, Puzzle)


@dataclass(frozen=True)
class Entry(Generic[Item]):
    """A lesson or a puzzle, and where it was written."""

    pack: str
    item: Item
    document: Document
    key: Key = ()

    @property
    def id(self) -> tuple[str, str]:
        return self.pack, self.item.id


@dataclass
class Library:
    lessons: list[Entry[Lesson]] = field(default_factory=list)
    puzzles: list[Entry[Puzzle]] = field(default_factory=list)
    faults: list[FileFault] = field(default_factory=list)

    def add(self, pack: str, paths: Iterable[Path]) -> Library:
        """Loads files and folders. A file that cannot be loaded adds its faults instead."""
        for file in (file for path in paths for file in content_files(path)):
            try:
                self._add(pack, read_document(file))
            except FileError as error:
                self.faults += error.faults
        self.lessons.sort(
            key=lambda entry: (*TRACKS, None).index(entry.item.track if entry.pack == BUILT_IN else None)
        )
        return self

    def _add(self, pack: str, document: Document) -> None:
        data = document.data
        if not isinstance(data, Mapping):
            raise FileError(document.fault(UnreadableError("not-content")))
        model = PuzzleFile if "puzzles" in data or ("puzzle" in data and "steps" not in data) else Lesson
        try:
            loaded = model.model_validate(data)
        except ValidationError as failure:
            raise FileError(*map(document.fault, errors_in(failure, model))) from None
        if isinstance(loaded, Lesson):
            self.lessons.append(Entry(pack, loaded, document))
        elif isinstance(loaded, PuzzleFile):
            self.puzzles += (
                Entry(pack, puzzle, document, ("puzzles", n)) for n, puzzle in enumerate(loaded.puzzles)
            )

    def lesson(self, pack: str, name: str) -> Entry[Lesson] | None:
        return next((entry for entry in self.lessons if entry.id == (pack, name)), None)

    def puzzle(self, pack: str, name: str) -> Entry[Puzzle] | None:
        return next((entry for entry in self.puzzles if entry.id == (pack, name)), None)


def content_files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.suffix.lower() in (".yaml", ".yml") and not hidden and not file.is_dir():
            yield file


def built_in_folders() -> list[Path]:
    """A wheel carries the content inside the package; a checkout keeps it at the top."""
    package = Path(__file__).parent.parent
    root = package / "builtin" if (package / "builtin").is_dir() else package.parent
    return [root / "lessons", root / "puzzles"]


def built_in_library() -> Library:
    return Library().add(BUILT_IN, built_in_folders())
