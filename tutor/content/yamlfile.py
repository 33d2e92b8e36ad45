"""The one reader of users' YAML and JSON files: every scalar is a string, and keeps its place."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from tutor.engine.faults import ConquianError, Key, UnreadableError
from tutor.engine.fields import brief, fold

MOST_BYTES = 1_000_000
LONGEST_LINE = 10_000
DEEPEST = 20

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SENTENCE_KEYS = {"say", "title", "question", "after", "hints", "text", "en", "es"}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Place = tuple[int, int]


@dataclass(frozen=True)
class FileFault:
    """What is wrong, and where. A warning is a fault of teaching: the file still loads."""

    path: Path
    line: int
    column: int
    error: ConquianError
    warning: bool = False


class FileError(Exception):
    def __init__(self, *faults: FileFault) -> None:
        super().__init__(*faults)
        self.faults = faults


@dataclass
class Document:
    path: Path
    data: object = None
    values: dict[Key, Place] = field(default_factory=dict)
    keys: dict[Key, Place] = field(default_factory=dict)

    def fault(self, error: ConquianError, *under: str | int, warning: bool = False) -> FileFault:
        """The error at its key, or at the nearest place above it that the file has."""
        key = (*under, *error.key)
        places = self.keys if error.problem == "unknown-key" and key in self.keys else self.values
        while key and key not in places:
            key = key[:-1]
        return FileFault(self.path, *places.get(key, (1, 1)), error, warning)


def read_document(path: Path) -> Document:
    """Raises `FileError` for a file that cannot be read safely or could mean two things."""
    return parse_document(read_text(path), path)


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise _refusal(path, (1, 1), "not-a-file")
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise _refusal(path, (1, 1), "no-such-file") from None
    except OSError as error:
        raise _refusal(path, (1, 1), "cannot-open", cause=error.strerror) from None
    if len(raw) > MOST_BYTES:
        raise _refusal(path, (1, 1), "file-too-big", most=MOST_BYTES // 1_000_000)
    try:
        return decode(raw)
    except UnicodeDecodeError:
        raise _refusal(path, (1, 1), "not-text") from None


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16")
    elif len(raw) >= 4 and raw[:4:2].count(0) + raw[1:4:2].count(0) == 2 and raw[0] * raw[1] == 0:
        text = raw.decode("utf-16-le" if raw[0] else "utf-16-be")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_document(text: str, path: Path) -> Document:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise _refusal(path, (number, LONGEST_LINE), "line-too-long", most=LONGEST_LINE)
        if control := _CONTROL.search(line):
            raise _refusal(path, (number, control.start() + 1), "control-character", code=_code(control[0]))
    builder = _Builder(Document(path), lines)
    try:
        builder.read(yaml.parse(text, _Loader))
    except yaml.MarkedYAMLError as error:
        raise _syntax_refusal(path, lines, error) from None
    if builder.faults:
        raise FileError(*builder.faults)
    return builder.document


def _code(character: str) -> str:
    return f"U+{ord(character):04X}"


def _refusal(path: Path, place: Place, problem: str, **facts: object) -> FileError:
    return FileError(FileFault(path, *place, UnreadableError(problem, **facts)))


def _syntax_refusal(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> FileError:
    mark = error.problem_mark or error.context_mark
    place = (mark.line + 1, mark.column + 1) if mark else (1, 1)
    line = lines[min(place[0], len(lines)) - 1]
    if re.match(r" *\t", line):
        return _refusal(path, (place[0], line.index("\t") + 1), "tab-indent")
    if "mapping values are not allowed" in str(error.problem):
        return _refusal(path, place, "stray-colon")
    return _refusal(path, place, "not-yaml", cause=str(error.problem))


class _Builder:
    """Builds data from parser events, which avoids YAML's guessed types and its alias bombs."""

    def __init__(self, document: Document, lines: list[str]) -> None:
        self.document, self.lines = document, lines
        self.faults: list[FileFault] = []

    def read(self, events: Iterator[Any]) -> None:
        self.events = events
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                start = next(events)
                if isinstance(start, yaml.ScalarEvent) and not start.value:
                    continue
                if self.document.values:
                    raise _refusal(self.document.path, self._place(event), "two-documents")
                self.document.data = self._node(start, ())

    def _place(self, event: Any) -> Place:
        return event.start_mark.line + 1, event.start_mark.column + 1

    def _note(self, event: Any, problem: str, **facts: object) -> None:
        self.faults += _refusal(self.document.path, self._place(event), problem, **facts).faults

    def _admit(self, event: Any, key: Key) -> None:
        if event.anchor:
            raise _refusal(self.document.path, self._place(event), "alias")
        if event.tag:
            raise _refusal(self.document.path, self._place(event), "tag")
        if len(key) > DEEPEST:
            raise _refusal(self.document.path, self._place(event), "too-deep", most=DEEPEST)

    def _node(self, event: Any, key: Key) -> object:
        self._admit(event, key)
        self.document.values[key] = self._place(event)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, key)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(key)
        items: list[object] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self._node(event, (*key, len(items))))
        return items

    def _mapping(self, key: Key) -> dict[str, object]:
        mapping: dict[str, object] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            self._admit(event, key)
            if not isinstance(event, yaml.ScalarEvent):
                raise _refusal(self.document.path, self._place(event), "key-not-a-word")
            name = fold(self._scalar(event, ()) or "").replace("-", "_").replace(" ", "_")
            if name in mapping:
                self._note(event, "duplicate-key", word=brief(name))
            self.document.keys[(*key, name)] = self._place(event)
            mapping[name] = self._node(next(self.events), (*key, name))
        return {name: value for name, value in mapping.items() if value is not None}

    def _scalar(self, event: Any, key: Key) -> str | None:
        value: str = event.value
        if event.style == '"' and (control := _CONTROL.search(value)):
            self._note(event, "control-character", code=_code(control[0]))
            return ""
        if not event.style:
            if value in ("null", "~"):
                return None
            if _SENTENCE_KEYS.intersection(key[-2:]) and event.end_mark.line < len(self.lines):
                rest = self.lines[event.end_mark.line][event.end_mark.column :]
                is_comment = re.match(r"\s+# ", rest) and value.endswith((".", "!", "?"))
                if value and rest.lstrip().startswith("#") and not is_comment:
                    self._note(event, "cut-short", word=brief(value))
        return value
