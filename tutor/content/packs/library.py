"""Finds and loads lessons and puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from tutor.content.files.folders import content_files
from tutor.content.files.yaml_reader import Document, FileError, FileFault, read_document
from tutor.content.packs.manifest import Pack, is_manifest, read_manifest
from tutor.content.schema.lesson_file import TRACKS, Lesson, Puzzle, PuzzleFile, errors_in
from tutor.content.schema.values import read_language
from tutor.engine.errors import Key, UnreadableError
from tutor.engine.rules import Rules

BUILT_IN = "built-in"
_CONTENT_KEYS = {"format", "id", "title", "steps", "step", "puzzles", "puzzle"}
Content = TypeVar("Content", Lesson, Puzzle)


@dataclass(frozen=True)
class Entry(Generic[Content]):
    """A lesson or a puzzle, and where it was written."""

    pack: str
    item: Content
    document: Document
    key: Key = ()

    @property
    def id(self) -> tuple[str, str]:
        return self.pack, self.item.id


class Skipped(NamedTuple):
    """A pack, or `pack/file`, and the first reason why it is not loaded."""

    pack: str
    fault: FileFault


@dataclass
class Library:
    lessons: list[Entry[Lesson]] = field(default_factory=list)
    puzzles: list[Entry[Puzzle]] = field(default_factory=list)
    faults: list[FileFault] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    packs: list[Pack] = field(default_factory=list)
    """Those that were loaded beside the built-in content."""
    former_ids: dict[str, str] = field(default_factory=dict, compare=False)
    """The id of a pack, by each name that its `pack.yaml` lists under `formerly`."""
    by_table: dict[Rules, dict[str, list[Entry[Puzzle]]]] = field(default_factory=dict, compare=False)
    """As `by_difficulty`, the puzzles that suit each table that has asked."""

    def add(self, pack: str, paths: Iterable[Path]) -> Library:
        """Loads files and folders. A file that cannot be loaded adds its faults instead."""
        files: dict[str, Path] = {}
        for path in paths:
            found, faults = content_files(path)
            self.faults += faults
            files |= {os.path.realpath(file): file for file in found}
        for file in files.values():
            try:
                self._add(pack, read_document(file, lenient=True))
            except FileError as error:
                self.faults += error.faults
        self.lessons.sort(
            key=lambda entry: (*TRACKS, None).index(entry.item.track if entry.pack == BUILT_IN else None)
        )
        return self

    def _add(self, pack: str, document: Document) -> None:
        if is_manifest(document):
            self.faults += read_manifest(document)[1]
        elif isinstance(loaded := _validated(document), Lesson):
            self.lessons.append(Entry(pack, loaded, document))
        else:
            self.puzzles += (
                Entry(pack, puzzle, document, ("puzzles", n)) for n, puzzle in enumerate(loaded.puzzles)
            )

    def without_places(self) -> Library:
        """Less each file's line numbers, which take too much memory to keep for all the content."""
        bare = {entry.document.path: Document(entry.document.path) for entry in self.entries}
        lessons = [replace(entry, document=bare[entry.document.path]) for entry in self.lessons]
        puzzles = [replace(entry, document=bare[entry.document.path]) for entry in self.puzzles]
        return Library(lessons, puzzles, self.faults)

    @property
    def entries(self) -> list[Entry[Any]]:
        return [*self.lessons, *self.puzzles]

    @property
    def course_rules(self) -> Rules | None:
        """Those that learners are given: the first pack's that has any."""
        return next((pack.rules for pack in self.packs if pack.rules), None)

    def extend(self, other: Library) -> None:
        """With its lessons and puzzles."""
        self.lessons += other.lessons
        self.puzzles += other.puzzles

    @cached_property
    def by_difficulty(self) -> dict[str, list[Entry[Puzzle]]]:
        """The puzzles of each theme, easiest first; all of them under "". Ask once loading is over."""
        themes: dict[str, list[Entry[Puzzle]]] = {}
        for entry in sorted(self.puzzles, key=lambda entry: entry.item.difficulty):
            for theme in ("", entry.item.theme):
                themes.setdefault(theme, []).append(entry)
        return themes

    def drop_puzzle(self, puzzle: object) -> None:
        for entries in (self.puzzles, *self.by_difficulty.values()):
            entries[:] = [entry for entry in entries if entry.item is not puzzle]
        self.by_table.clear()

    def rules_of(self, pack: str) -> Rules | None:
        return next((one.rules for one in self.packs if one.id == pack), None)

    def lesson(self, pack: str, name: str) -> Entry[Lesson] | None:
        """Or else the one that replaces it."""
        lessons = [entry for entry in self.lessons if entry.pack == self.former_ids.get(pack, pack)]
        named = [entry for entry in lessons if entry.item.id == name]
        return next(iter(named or [entry for entry in lessons if name in entry.item.formerly]), None)

    def puzzle(self, pack: str, name: str) -> Entry[Puzzle] | None:
        return self._puzzles_by_id.get((pack, name))

    @cached_property
    def _puzzles_by_id(self) -> dict[tuple[str, str], Entry[Puzzle]]:
        return {entry.id: entry for entry in reversed(self.puzzles)}


def _validated(document: Document) -> Lesson | PuzzleFile:
    """Raises `FileError` with every fault against the schema."""
    data = document.data
    if not isinstance(data, Mapping) or not _CONTENT_KEYS.intersection(data):
        raise FileError(*document.faults_with([UnreadableError("not-content")]))
    model = PuzzleFile if "steps" not in data and data.keys() & {"puzzles", "puzzle"} else Lesson
    language = ""
    # One that is unknown is reported with the other faults.
    with suppress(UnreadableError):
        language = read_language(data.get("language", ""))
    try:
        loaded = model.model_validate(data, context=language)
    except ValidationError as failure:
        raise FileError(*document.faults_with(errors_in(failure, model))) from None
    if document.faults:
        raise FileError(*document.faults)
    return loaded


def duplicate_ids(library: Library) -> Iterator[FileFault]:
    yield from _duplicates([(entry, entry.key, entry.item.id) for entry in library.lessons])
    yield from _duplicates([(entry, entry.key, entry.item.id) for entry in library.puzzles])
    for lesson in library.lessons:
        yield from _duplicates([(lesson, ("steps", n), step.id) for n, step in enumerate(lesson.item.steps)])


def _duplicates(named: list[tuple[Entry[Any], Key, str]]) -> Iterator[FileFault]:
    first: dict[tuple[str, str], FileFault] = {}
    for entry, key, name in named:
        fault = entry.document.fault(UnreadableError("duplicate-id"), *key, "id")
        if (before := first.setdefault((entry.pack, name), fault)) is not fault:
            place = f"{before.path}:{before.line}"
            yield replace(fault, error=UnreadableError("duplicate-id", word=name, place=place))


def built_in_folders() -> list[Path]:
    """A wheel carries the content inside the package; a checkout keeps it at the top."""
    package = Path(__file__).parents[2]
    root = package / "builtin" if (package / "builtin").is_dir() else package.parent
    return [root / "lessons", root / "puzzles"]


def built_in_library() -> Library:
    return Library().add(BUILT_IN, built_in_folders())
