"""A disposable copy of loaded content, kept until its files or the program change."""

from __future__ import annotations

import hashlib
import os
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from tutor.coach.levels import Level
from tutor.content import schema
from tutor.content.folders import stamp
from tutor.content.library import Entry, Library
from tutor.content.remarks import Prose
from tutor.content.yamlfile import Document
from tutor.engine.faults import Rule
from tutor.engine.position import Source

_MODELS = (schema.Lesson, schema.Puzzle, schema.Step, schema.Setting, schema.Feedback, schema.Option)
_DATA = (*_MODELS, schema.Deal, schema.Cue, Prose, Level, Rule, Source)


class _DataOnly(pickle.Unpickler):
    """Builds content and nothing else, whoever wrote the file."""

    def find_class(self, module: str, name: str) -> type:
        return {(kind.__module__, kind.__name__): kind for kind in _DATA}[module, name]


@cache
def _program() -> object:
    package = Path(__file__).parent.parent
    files = (file for part in ("engine", "content", "authoring") for file in (package / part).rglob("*.py"))
    return pydantic.VERSION, [stamp(file) for file in sorted(files)]


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


def indexed(folder: Path, pack: str, paths: Sequence[Path], load: Callable[[], Library]) -> Library:
    """What `load` gives, less the places within its files. Content with faults is loaded afresh each time."""
    file = folder / f"{_digest((pack, [os.path.abspath(path) for path in paths]))}.index"
    version = _digest((_program(), [stamp(path) for path in paths]))
    # A missing or damaged index can fail in any way, and is simply made again.
    with suppress(Exception), file.open("rb") as stream:
        if stream.read(len(version)) == version.encode():
            lessons, puzzles = _DataOnly(stream).load()
            return Library(_entries(pack, lessons), _entries(pack, puzzles))
    library = load()
    if library.faults:
        return library
    rows = [_rows(library.lessons), _rows(library.puzzles)]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(version.encode() + pickle.dumps(rows))
        draft.replace(file)
    return replace(library, lessons=_entries(pack, rows[0]), puzzles=_entries(pack, rows[1]))


def _rows(entries: Sequence[Entry[Any]]) -> list[Any]:
    return [(entry.item, str(entry.document.path), entry.key) for entry in entries]


def _entries(pack: str, rows: list[Any]) -> list[Entry[Any]]:
    documents = {path: Document(Path(path)) for path in {path for _, path, _ in rows}}
    return [Entry(pack, item, documents[path], key) for item, path, key in rows]
