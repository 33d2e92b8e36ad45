"""The one reader of users' YAML and JSON files: every scalar is a string, and keeps its place."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tutor.content.files.typography import parts_of, plain_spaces, straightened, without_tabs
from tutor.content.files.yaml_events import events_of
from tutor.content.files.yaml_slips import LineColumn, code_of, repairs, slip_behind
from tutor.content.files.zips import read_member, zip_around
from tutor.content.languages import LANGUAGES
from tutor.content.packs.work_limit import CHARACTERS_A_MOVE, LINES_A_MOVE, spend
from tutor.engine.faults import ConquianError, Key, UnreadableError
from tutor.engine.fields import brief, fold, printable

MOST_BYTES = 1_000_000
LONGEST_LINE = 100_000
DEEPEST = 20
MOST_VALUES = 40_000
_MOST_SLIPS = 20

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SENTENCE_KEYS = {"say", "title", "question", "after", "hints", "text"}
_OF_KEYS = ("unknown-key", "not-a-language", "key-unused", "key-needs-ask", "needs-value")
_OFFICE_PARTS = (b"[Content_Types].xml", b"opendocument", b".iwa")


@dataclass(frozen=True)
class FileFault:
    """What is wrong, and where. A warning is a fault of teaching: the file still loads."""

    path: Path
    line: int
    column: int
    error: ConquianError
    warning: bool = False

    @property
    def place(self) -> str:
        """`file:line:column`, as editors and other programs read it."""
        return f"{printable(str(self.path))}:{self.line}:{self.column}"


class FileError(Exception):
    def __init__(self, *faults: FileFault) -> None:
        super().__init__(*faults)
        self.faults = faults


@dataclass
class Document:
    path: Path
    data: object = None
    values: dict[Key, LineColumn] = field(default_factory=dict)
    keys: dict[Key, LineColumn] = field(default_factory=dict)
    faults: list[FileFault] = field(default_factory=list)
    """What could mean two things. Only a lenient reading returns a document that has any."""
    respelt: dict[Key, str] = field(default_factory=dict)
    """How a key was misspelt, where it has been read as meant."""
    guessed: set[int] = field(default_factory=set)
    """The lines that were guessed at to get past a slip. A further fault there would only echo it."""
    remnants: dict[Key, Any] = field(default_factory=dict)
    """The keys that can be read of each step that cannot be set up."""

    def fault(self, error: ConquianError, *under: str | int, warning: bool = False) -> FileFault:
        """The error at its key, or at the nearest place above it that the file has."""
        meant, key = (*under, *error.key), Key()
        for depth, part in enumerate(meant, 1):
            written = self.respelt.get(meant[:depth], part)
            # A list of one may be written as its item alone.
            if part != 0 or (*key, 0) in self.values:
                key = (*key, written)
        places = self.keys if error.problem in _OF_KEYS and key in self.keys else self.values
        while key and key not in places:
            key = key[:-1]
        return FileFault(self.path, *places.get(key, (1, 1)), error, warning)


def read_document(path: Path, lenient: bool = False, recover: bool = False) -> Document:
    """Raises `FileError` for a file that cannot be read safely or, unless lenient, could mean two things.

    With `recover`, a lenient reading also goes on past slips in the YAML itself.
    """
    return parse_document(read_text(path), path, lenient, recover)


def read_text(path: Path) -> str:
    try:
        if archive := zip_around(path):
            raw = read_member(archive, path, MOST_BYTES + 1)
        elif path.exists() and not path.is_file():
            raise _refusal(path, (1, 1), "not-a-file")
        else:
            with path.open("rb") as file:
                raw = file.read(MOST_BYTES + 1)
    except UnreadableError as error:
        raise FileError(FileFault(path, 1, 1, error)) from None
    except FileNotFoundError:
        raise _refusal(path, (1, 1), "no-such-file") from None
    except OSError as error:
        raise _refusal(path, (1, 1), "cannot-open", cause=error.strerror) from None
    # Whatever its name says: TextEdit saves rich text unless it is told not to.
    is_zip = raw.startswith(b"PK\x03\x04")
    if raw.startswith((b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")) or (
        is_zip and any(part in raw[:4096] for part in _OFFICE_PARTS)
    ):
        raise _refusal(path, (1, 1), "not-plain-text")
    if is_zip or raw.startswith((b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")):
        raise _refusal(path, (1, 1), "archive")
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
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_document(text: str, path: Path, lenient: bool = False, recover: bool = False) -> Document:
    faults: list[FileFault] = []
    for control in islice(_CONTROL.finditer(text), _MOST_SLIPS):
        start = control.start()
        place = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
        faults += _refusal(path, place, "control-character", code=code_of(control[0])).faults
    if len(faults) == _MOST_SLIPS:
        raise _refusal(path, (1, 1), "not-text")
    spend(len(text) // CHARACTERS_A_MOVE + text.count("\n") // LINES_A_MOVE)
    lines = _CONTROL.sub(" ", text).split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise _refusal(path, (number, LONGEST_LINE), "line-too-long", most=LONGEST_LINE)
    lines = ["" if line.startswith("```") else plain_spaces(line).rstrip(" \t") for line in lines]
    reading = _read(path, straightened(lines))
    if reading.slip and (tabbed := [n for n, line in enumerate(lines, 1) if "\t" in parts_of(line)[0]]):
        reading, is_sure = _read_tabs(path, lines, tabbed)
        for number in [] if is_sure else tabbed[:_MOST_SLIPS]:
            faults += _refusal(path, (number, lines[number - 1].index("\t") + 1), "tab-indent").faults
        if not is_sure and reading.slip:
            raise FileError(*faults)
    guessed: set[int] = set()
    while slip := reading.slip:
        faults.append(slip)
        repaired = _repaired(reading, slip, guessed) if recover and len(faults) < _MOST_SLIPS else None
        if repaired is None:
            raise FileError(*reading.document.faults, *faults)
        reading = repaired
    document = reading.document
    document.faults[:0], document.guessed = faults, guessed
    if not document.values:
        raise _refusal(path, (1, 1), "empty-file")
    if document.faults and not lenient:
        raise FileError(*document.faults)
    return document


class _Reading(NamedTuple):
    lines: list[str]
    document: Document
    slip: FileFault | None
    """What stopped it."""


def _read(path: Path, lines: list[str]) -> _Reading:
    document = Document(path)
    try:
        _Builder(document, lines).read(events_of(lines))
    except yaml.MarkedYAMLError as error:
        place, problem, facts = slip_behind(lines, error)
        return _Reading(lines, document, _refusal(path, place, problem, most=DEEPEST, **facts).faults[0])
    except FileError as error:
        return _Reading(lines, document, error.faults[0])
    return _Reading(lines, document, None)


def _read_tabs(path: Path, lines: list[str], tabbed: list[int]) -> tuple[_Reading, bool]:
    """The best reading, and whether it is sure: editors differ on how wide a tab is."""
    readings = [_read(path, straightened(without_tabs(lines, width))) for width in (2, 4, 8)]
    if whole := [one for one in readings if not one.slip]:
        return whole[0], all(one.document.data == whole[0].document.data for one in whole)
    best = max(readings, key=lambda one: one.slip.line if one.slip else 0)
    assert best.slip
    return best, best.slip.error.problem != "misaligned" or {best.slip.line, best.slip.line - 1}.isdisjoint(
        tabbed
    )


def _repaired(reading: _Reading, slip: FileFault, guessed: set[int]) -> _Reading | None:
    """A reading that gets past the slip."""
    if slip.error.problem in ("too-deep", "too-many-values", "two-documents"):
        return None
    for lines, is_guess in repairs(reading.lines, (slip.line, slip.column), slip.error.problem):
        further = _read(slip.path, lines)
        if further.slip is None or further.slip.line > slip.line:
            if is_guess:
                pairs = enumerate(zip(lines, reading.lines, strict=True), 1)
                guessed.update(number for number, (new, old) in pairs if new != old)
            return further
    return None


def _is_sentence(key: Key) -> bool:
    if key and key[-1] in LANGUAGES:
        key = key[:-1]
    return not _SENTENCE_KEYS.isdisjoint(key[-2:])


def _refusal(path: Path, place: LineColumn, problem: str, **facts: object) -> FileError:
    return FileError(FileFault(path, *place, UnreadableError(problem, **facts)))


class _Builder:
    """Builds data from parser events, which avoids YAML's guessed types and its alias bombs."""

    def __init__(self, document: Document, lines: list[str]) -> None:
        self.document, self.lines = document, lines
        self.count = 0

    def read(self, events: Iterator[Any]) -> None:
        self.events = events
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                start = next(events)
                if isinstance(start, yaml.ScalarEvent) and not start.value:
                    continue
                if self.document.values:
                    raise self._refusal(event, "two-documents")
                self.document.data = self._node(start, ())

    def _place(self, event: Any) -> LineColumn:
        return event.start_mark.line + 1, event.start_mark.column + 1

    def _refusal(self, event: Any, problem: str, **facts: object) -> FileError:
        return _refusal(self.document.path, self._place(event), problem, **facts)

    def _note(self, event: Any, problem: str, **facts: object) -> None:
        self.document.faults += self._refusal(event, problem, **facts).faults

    def _node(self, event: Any, key: Key) -> object:
        self.document.values[key] = self._place(event)
        self.count += 1
        if self.count > MOST_VALUES:
            raise self._refusal(event, "too-many-values", most=MOST_VALUES)
        if len(key) > DEEPEST:
            raise self._refusal(event, "too-deep", most=DEEPEST)
        if event.anchor:
            raise self._refusal(event, "alias")
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._refusal(event, "tag")
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, key)
        return self._mapping(event, key) if isinstance(event, yaml.MappingStartEvent) else self._list(key)

    def _list(self, key: Key) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self._node(event, (*key, len(items))))
        return items

    def _mapping(self, start: Any, key: Key) -> dict[str, object]:
        mapping: dict[str, object] = {}
        last = cut = ""
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "key-not-a-word")
            name = fold(self._scalar(event, ()) or "").replace("-", "_").replace(" ", "_")
            if name in mapping:
                self._note(event, "duplicate-key", word=brief(name))
            self.document.keys[(*key, name)] = self._place(event)
            value = self._node(next(self.events), (*key, name))
            if start.flow_style and last and value == "" and not self._after(event).lstrip().startswith(":"):
                if isinstance(before := mapping[last], str):
                    # Joined again, so that the cut causes no further faults.
                    mapping[last] = f"{before}, {event.value}"
                if last != cut:
                    self._note(event, "comma-cut", word=brief(cut := last))
            else:
                mapping[name], last = value, name
        return {name: value for name, value in mapping.items() if value is not None}

    def _after(self, event: Any) -> str:
        """How its line goes on."""
        mark = event.end_mark
        return self.lines[mark.line][mark.column : mark.column + 200] if mark.line < len(self.lines) else ""

    def _scalar(self, event: Any, key: Key) -> str | None:
        value: str = event.value
        if event.style == '"' and (control := _CONTROL.search(value)):
            self._note(event, "control-character", code=code_of(control[0]))
            return _CONTROL.sub(" ", value)
        if not event.style:
            if value in ("null", "Null", "NULL", "~"):
                return None
            if value and _is_sentence(key):
                rest = self._after(event)
                # A comment is set off by two spaces, or follows the end of a sentence.
                is_comment = re.match(r"\s\s+#(\s|$)" if value[-1] not in ".!?" else r"\s+#(\s|$)", rest)
                if rest.lstrip().startswith("#") and not is_comment:
                    self._note(event, "cut-short", word=brief(value))
        return value
