"""Keeps loaded content on the disk until its files or the program change."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import pydantic

from tutor.cache import cached, code_version, digest
from tutor.coach.levels import Level
from tutor.content.exercises.remarks import Prose
from tutor.content.files.folders import stamp
from tutor.content.files.yaml_reader import Document, FileFault
from tutor.content.languages import LANGUAGES
from tutor.content.packs.library import Entry, Library
from tutor.content.schema.lesson_file import Lesson, Puzzle, Step
from tutor.content.schema.step_keys import Deal, Feedback, Option, ScriptLine, Setting
from tutor.engine.cards import Card
from tutor.engine.errors import ConquianError, ImpossibleError, UnreadableError, blank_error
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.position import Source
from tutor.engine.rules import Rules

_MODELS = (Lesson, Puzzle, Step, Setting, Feedback, Option, Deal, ScriptLine)
_ERRORS = (FileFault, ConquianError, UnreadableError, ImpossibleError, IllegalMoveError, blank_error)
_VALUES = (Prose, Level, Rule, Source, Card, Fault, Rules, type(Path()))
_DATA = (Library, Entry, Document, *_MODELS, *_ERRORS, *_VALUES)


def cached_library(folder: Path, pack: str, paths: Sequence[Path], load: Callable[[], Library]) -> Library:
    """What `load` gives, less the places within its files."""
    file = folder / f"{digest((pack, [os.path.abspath(path) for path in paths]))}.index"
    program = pydantic.VERSION, LANGUAGES, code_version("engine", "content", "authoring")
    version = program, [stamp(path) for path in paths]
    return cached(file, version, _DATA, lambda: load().without_places(), _is_lasting)


def _is_lasting(library: Library) -> bool:
    """A file that could not be opened may open the next time."""
    return all(fault.error.problem != "cannot-open" for fault in library.faults)
