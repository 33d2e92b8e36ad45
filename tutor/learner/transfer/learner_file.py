"""One learner as one JSON file, which any later version must read.

Format 2 is a list of rows, each `[kind, values]` and on a line of its own. The profile comes first, and last
the SHA-256 of all the other rows as compact JSON. Both formats are read row by row, so at any size.
"""

from __future__ import annotations

import hashlib
import io
import json
import os
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor import engine
from tutor.engine.errors import ConquianError
from tutor.learner.answers import Logged
from tutor.learner.storage.database import UNREADABLE
from tutor.learner.transfer.format_1 import rows_of_format_1
from tutor.learner.transfer.json_stream import JsonStream, TooLongError
from tutor.learner.transfer.rows import (
    LONGEST_ROW,
    AnswerRow,
    ExportedLearner,
    GameRow,
    MistakeRow,
    ProfileRow,
    Stepwise,
)

KIND, FORMAT = "conquian-learner", 2
_FIRST_LINE, _LAST_LINE = f'{{"kind": "{KIND}", "format": {FORMAT}, "rows": [', "]}"


def _compact(row: object) -> bytes:
    return json.dumps(row, separators=(",", ":")).encode()


class LearnerWriter:
    def __init__(self) -> None:
        self._file, self._checksum = io.BytesIO(), hashlib.sha256()
        self._file.write(f"{_FIRST_LINE}\n".encode())

    def add(self, kind: str, values: dict[str, Any]) -> None:
        line = _compact([kind, values])
        if len(line) + len(",\r\n") > LONGEST_ROW:
            raise ConquianError("store.learner-too-large", most=LONGEST_ROW // 2**20)
        self._checksum.update(line)
        self._file.write(line + b",\n")

    def finish(self) -> bytes:
        self._file.write(_compact(["sha256", self._checksum.hexdigest()]) + f"\n{_LAST_LINE}\n".encode())
        return self._file.getvalue()


class _NewerError(Exception):
    """The file holds what this version does not know."""


def read_learner(path: Path) -> Stepwise[ExportedLearner]:
    """The whole file, proved to be as it was written, or an error that says why not."""
    name, start = str(path), ""
    try:
        with path.open("rb") as file:
            encoding = json.detect_encoding(head := file.peek()[:400])
            start = head.decode(encoding, "replace")
            with io.TextIOWrapper(file, encoding) as text:
                return (
                    yield from _learner_in(JsonStream(text, LONGEST_ROW), os.fstat(file.fileno()).st_size)
                )
    except OSError as error:
        raise ConquianError("store.learner-file-unopened", path=name, cause=error.strerror) from None
    except _NewerError:
        raise ConquianError("store.learner-file-newer", path=name) from None
    except (*UNREADABLE, RecursionError) as error:
        if f'"{KIND}"' not in start and not _FIRST_LINE.startswith(start):
            raise ConquianError("store.learner-file-other", path=name) from None
        if isinstance(error, TooLongError):
            raise ConquianError("store.learner-file-long-row", path=name, most=LONGEST_ROW // 2**20) from None
        raise ConquianError("store.learner-file-damaged", path=name) from None


def _rows_in(stream: JsonStream) -> Iterator[Any]:
    """Of either format. It raises after the last unless they are as they were written."""
    head: dict[str, Any] = {}
    checksum = None
    for key in stream.keys({"kind", "format", "sha256", "learner", "rows"}):
        if key == "learner":
            checksum = yield from rows_of_format_1(stream)
        elif key == "rows":
            checksum, head["sha256"] = yield from _rows_of_format_2(stream)
        else:
            head[key] = stream.value()
        if head.get("kind") == KIND and head.get("format", 0) > FORMAT:
            raise _NewerError
    if head["kind"] != KIND or not checksum or head["sha256"] != checksum or stream.peek():
        raise ValueError("not as it was written")


def _rows_of_format_2(stream: JsonStream) -> Generator[Any, None, tuple[str, str]]:
    """Returns their checksum, and the one that the file states."""
    checksum, stated = hashlib.sha256(), ""
    for kind, values in stream.items():
        if kind == "sha256":
            stated = values
        else:
            checksum.update(_compact([kind, values]))
            yield [kind, values]
    return checksum.hexdigest(), stated


def _learner_in(stream: JsonStream, size: int) -> Stepwise[ExportedLearner]:
    learner, has_unknown = ExportedLearner(), False
    for number, (kind, values) in enumerate(_rows_in(stream)):
        try:
            _add_row(learner, kind, values)
        except ValidationError:
            raise
        except UNREADABLE:
            has_unknown = True
        if kind == "game" or number % 1000 == 0:
            # A pipe has no size.
            yield stream.position / max(size, stream.position)
    if has_unknown:
        # The file is as it was exported, so it holds a rule or a level that this version lacks.
        raise _NewerError
    if not hasattr(learner, "profile"):
        raise ValueError("no profile")
    return learner


def _add_row(learner: ExportedLearner, kind: str, values: object) -> None:
    if kind == "profile":
        learner.profile = ProfileRow.model_validate(values)
    elif kind == "answer":
        learner.answers.append(Logged(**vars(AnswerRow.model_validate(values))))
    elif kind == "game":
        learner.games.append(GameRow.model_validate(values).packed())
    elif kind == "mistake":
        mistake = MistakeRow.model_validate(values)
        learner.mistakes[mistake.id] = engine.read_position(mistake.position)
    else:
        raise LookupError(kind)
