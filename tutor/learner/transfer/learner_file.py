"""One learner as one JSON file, which any later version must read.

Format 2 is a list of rows, each `[kind, values]` and on a line of its own, so that a file of any size is read
line by line. The profile comes first, and last the SHA-256 of all the other rows as compact JSON.
"""

from __future__ import annotations

import hashlib
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from pydantic import ValidationError

from tutor import engine
from tutor.engine.errors import ConquianError
from tutor.learner.answers import Logged
from tutor.learner.storage.database import UNREADABLE
from tutor.learner.transfer.format_1 import rows_of_format_1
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
MOST_MEGABYTES, MOST_LISTS, MOST_VALUES = 50, 1_000_000, 6_000_000
"""The limits on a file that must be read whole: one of format 1, or one whose lines were laid out anew."""
_FIRST_LINE, _LAST_LINE = f'{{"kind": "{KIND}", "format": {FORMAT}, "rows": [', "]}"

_Rows = Iterator[tuple[float, Any]]
"""Each row, after the share of the file that has been read."""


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


class _RefusedError(Exception):
    def __init__(self, why: str, **facts: object) -> None:
        self.why, self.facts = why, facts


def read_learner(path: Path) -> Stepwise[ExportedLearner]:
    """The whole file, proved to be as it was written, or an error that says why not."""
    try:
        with path.open("rb") as file:
            return (yield from _learner_of(_rows_in(file)))
    except OSError as error:
        raise ConquianError("store.learner-file-unopened", path=str(path), cause=error.strerror) from None
    except _RefusedError as error:
        raise ConquianError(f"store.learner-file-{error.why}", path=str(path), **error.facts) from None
    except (*UNREADABLE, RecursionError):
        raise ConquianError("store.learner-file-damaged", path=str(path)) from None


def _rows_in(file: io.BufferedReader) -> _Rows:
    head = file.peek()[:400]
    encoding = json.detect_encoding(head)
    start = head.decode(encoding, "replace")
    if (version := re.match(rf"\W*kind\W+{KIND}\W+format\W+(\d+)", start)) and int(version[1]) > FORMAT:
        raise _RefusedError("newer")
    if start.partition("\n")[0].strip() == _FIRST_LINE:
        with io.TextIOWrapper(file, encoding) as text:
            yield from _checked(_rows_by_line(text, os.fstat(file.fileno()).st_size))
        return
    data = _read_whole(file, encoding)
    if data["format"] == 1:
        yield from rows_of_format_1(data)
    else:
        yield from _checked((n / len(data["rows"]), row) for n, row in enumerate(data["rows"]))


def _rows_by_line(text: TextIO, size: int) -> _Rows:
    read = 0
    text.readline(LONGEST_ROW)
    while line := text.readline(LONGEST_ROW + 1):
        if len(line) > LONGEST_ROW:
            raise _RefusedError("long-line", most=LONGEST_ROW // 2**20)
        read += len(line)
        if line.strip() not in ("", _LAST_LINE):
            # A pipe has no size.
            yield read / max(size, read), json.loads(line.rstrip().removesuffix(","))


def _read_whole(file: io.BufferedReader, encoding: str) -> dict[str, Any]:
    raw = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(raw) > MOST_MEGABYTES * 2**20:
        raise _RefusedError("large", most=MOST_MEGABYTES)
    # Parsed, a few bytes can take a hundred.
    if raw.count(b"[") + raw.count(b"{") > MOST_LISTS or raw.count(b",") > MOST_VALUES:
        raise _RefusedError("dense", lists=f"{MOST_LISTS:,}", values=f"{MOST_VALUES:,}")
    text = raw.decode(encoding, "replace")
    del raw
    if f'"{KIND}"' not in text:
        raise _RefusedError("damaged" if _FIRST_LINE.startswith(text) else "other")
    data: dict[str, Any] = json.loads(text)
    if data["kind"] != KIND:
        raise _RefusedError("other")
    return data


def _checked(rows: _Rows) -> _Rows:
    """All but the last, which must be their checksum."""
    checksum = hashlib.sha256()
    for share, row in rows:
        if row == ["sha256", checksum.hexdigest()] and next(rows, None) is None:
            return
        checksum.update(_compact(row))
        yield share, row
    raise _RefusedError("damaged")


def _learner_of(rows: _Rows) -> Stepwise[ExportedLearner]:
    _, (_, profile) = next(rows, (0, (None, None)))
    learner, has_unknown = ExportedLearner(ProfileRow.model_validate(profile)), False
    for number, (share, (kind, values)) in enumerate(rows):
        try:
            _add_row(learner, kind, values)
        except ValidationError:
            raise
        except UNREADABLE:
            has_unknown = True
        if kind == "game" or number % 1000 == 0:
            yield share
    if has_unknown:
        # The file is as it was exported, so it holds a rule or a level that this version lacks.
        raise _RefusedError("newer")
    return learner


def _add_row(learner: ExportedLearner, kind: str, values: object) -> None:
    if kind == "answer":
        learner.answers.append(Logged(**vars(AnswerRow.model_validate(values))))
    elif kind == "game":
        learner.games.append(GameRow.model_validate(values).packed())
    elif kind == "mistake":
        mistake = MistakeRow.model_validate(values)
        learner.mistakes[mistake.id] = engine.read_position(mistake.position)
    else:
        raise LookupError(kind)
