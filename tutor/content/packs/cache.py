"""Keeps loaded content on the disk until its files or the program change. It can be deleted at any time."""

from __future__ import annotations

import hashlib
import os
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from tutor.coach.levels import Level
from tutor.content.exercises.remarks import Prose
from tutor.content.files.folders import stamp
from tutor.content.files.yaml_reader import Document, FileFault
from tutor.content.languages import LANGUAGES
from tutor.content.packs.library import Entry, Library
from tutor.content.schema.lesson_file import Lesson, Puzzle, Step
from tutor.content.schema.step_keys import Deal, Feedback, Option, ScriptLine, Setting
from tutor.disk import WriteError, make_folder, write_whole
from tutor.engine.cards import Card
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.position import Source
from tutor.engine.rules import Rules

_MODELS = (Lesson, Puzzle, Step, Setting, Feedback, Option, Deal, ScriptLine)
_DATA = (*_MODELS, Prose, Level, Rule, Source, Card, Fault, Rules)


class _DataOnly(pickle.Unpickler):
    """Builds content and nothing else, whoever wrote the file."""

    def find_class(self, module: str, name: str) -> type:
        return {(kind.__module__, kind.__name__): kind for kind in _DATA}[module, name]


@cache
def _program() -> object:
    package = Path(__file__).parents[2]
    files = (file for part in ("engine", "content", "authoring") for file in (package / part).rglob("*.py"))
    return pydantic.VERSION, LANGUAGES, [stamp(file) for file in sorted(files)]


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


def cached(folder: Path, pack: str, paths: Sequence[Path], load: Callable[[], Library]) -> Library:
    """What `load` gives, less the places within its files."""
    file = folder / f"{_digest((pack, [os.path.abspath(path) for path in paths]))}.index"
    version = _digest((_program(), [stamp(path) for path in paths])).encode()
    # A missing or damaged copy can fail in any way, and is simply made again.
    with suppress(Exception), file.open("rb") as stream:
        if stream.read(len(version)) == version:
            return _library(pack, *_DataOnly(stream).load())
    library = load()
    rows = _rows(library.lessons), _rows(library.puzzles), list(map(_fault_row, library.faults))
    # A file that could not be opened may open the next time.
    if all(fault.error.problem != "cannot-open" for fault in library.faults):
        with suppress(WriteError):
            make_folder(file.parent)
            write_whole(file, version + pickle.dumps(rows))
    return _library(pack, *rows)


def _library(pack: str, lessons: list[Any], puzzles: list[Any], faults: list[Any]) -> Library:
    found = [
        FileFault(Path(path), line, column, ConquianError(problem, **facts), warning)
        for path, line, column, problem, facts, warning in faults
    ]
    return Library(_entries(pack, lessons), _entries(pack, puzzles), found)


def _fault_row(fault: FileFault) -> object:
    error = fault.error
    facts = {**error.facts, "fault": error.fault} if isinstance(error, IllegalMoveError) else error.facts
    return str(fault.path), fault.line, fault.column, error.problem, facts, fault.warning


def _rows(entries: Sequence[Entry[Any]]) -> list[Any]:
    return [(entry.item, str(entry.document.path), entry.key) for entry in entries]


def _entries(pack: str, rows: list[Any]) -> list[Entry[Any]]:
    documents = {path: Document(Path(path)) for path in {path for _, path, _ in rows}}
    return [Entry(pack, item, documents[path], key) for item, path, key in rows]
