"""The one reader of users' YAML and JSON files: every scalar is a string, and keeps its place."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import yaml
from charset_normalizer import from_bytes

from tutor.content.files.syntax_errors import KEY_WITHOUT_SPACE, LineColumn, explain
from tutor.content.files.typography import first_tab_indent, plain_spaces, straightened, without_tabs
from tutor.content.files.yaml_events import events_of
from tutor.content.files.zips import read_member, zip_around
from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError, Key, UnreadableError
from tutor.engine.fields import brief, fold, printable

MOST_BYTES = 1_000_000
LONGEST_LINE = 100_000
DEEPEST = 20
MOST_VALUES = 40_000
MOST_LINES = 100_000

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SENTENCE_KEYS = {"say", "title", "question", "after", "hints", "text"}
_MAPPING_KEYS = {"rules", "only", "unless", "position", "deal", "steps", "puzzles", "script", "opponents"}
_OF_KEYS = ("unknown-key", "not-a-language", "key-unused", "key-needs-ask", "needs-value")
"""The problems that are placed at a key, and not at its value."""
_OF_LIMITS = ("too-many-values", "too-deep")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENT_SIGNATURES = (b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"PK\x03\x04")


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

    def fault(self, error: ConquianError, *under: str | int, warning: bool = False) -> FileFault:
        """The error at its key, or at the nearest place above it that the file has."""
        key = Key()
        for part in (*under, *error.key):
            # A list of one may be written as its item alone.
            if part != 0 or (*key, 0) in self.values:
                key = (*key, part)
        places = self.keys if error.problem in _OF_KEYS and key in self.keys else self.values
        while key and key not in places:
            key = key[:-1]
        return FileFault(self.path, *places.get(key, (1, 1)), error, warning)

    def faults_with(self, errors: Iterable[ConquianError]) -> list[FileFault]:
        """Its own faults, and then these errors, unless one of its own is at the same place."""
        taken = {(fault.line, fault.column) for fault in self.faults}
        placed = map(self.fault, errors)
        return [*self.faults, *(fault for fault in placed if (fault.line, fault.column) not in taken)]


def read_document(path: Path, lenient: bool = False, stream: BinaryIO | None = None) -> Document:
    """Raises `FileError` for a file that cannot be read safely or, unless lenient, could mean two things."""
    return parse_document(read_text(path, stream), path, lenient)


def read_text(path: Path, stream: BinaryIO | None = None) -> str:
    """Given a `stream`, it reads that, and the path only names it."""
    try:
        raw = stream.read(MOST_BYTES + 1) if stream else _read_bytes(path)
        # Whatever its name says: TextEdit saves rich text unless it is told not to.
        if raw.startswith(_DOCUMENT_SIGNATURES):
            raise UnreadableError("not-plain-text")
        if len(raw) > MOST_BYTES:
            raise UnreadableError("file-too-big", most=MOST_BYTES // 1_000_000)
        return decode(raw)
    except UnreadableError as error:
        raise FileError(FileFault(path, 1, 1, error)) from None


def _read_bytes(path: Path) -> bytes:
    """At most one more than the limit."""
    try:
        if archive := zip_around(path):
            return read_member(archive, path, MOST_BYTES + 1)
        if path.exists() and not path.is_file():
            raise UnreadableError("not-a-file")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableError("no-such-file") from None
    except OSError as error:
        raise UnreadableError("cannot-open", cause=error.strerror) from None


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 with a byte order mark, or Windows-1252, with any line ending."""
    matches = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    # Not `best()`, which takes some valid UTF-8, such as "7Ψ", for Windows-1252.
    match = min(matches, key=lambda one: _ENCODINGS.index(one.encoding), default=None)
    if match is None:
        raise UnreadableError("not-text")
    return str(match).lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_document(text: str, path: Path, lenient: bool = False) -> Document:
    """Stops at the first error in the YAML itself."""
    lines = _lines_of(text, path)
    try:
        document = _parse(path, lines)
    except FileError as error:
        if error.faults[0].error.problem in _OF_LIMITS or not (tab := first_tab_indent(lines)):
            raise
        document = _parse_with_tabs(path, lines, tab)
    if not document.values:
        raise _refusal(path, (1, 1), "empty-file")
    if document.faults and not lenient:
        raise FileError(*document.faults)
    return document


def _lines_of(text: str, path: Path) -> list[str]:
    if "\0" in text:
        raise _refusal(path, (1, 1), "not-text")
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise _refusal(path, (MOST_LINES, 1), "too-many-lines", most=MOST_LINES)
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise _refusal(path, (number, LONGEST_LINE), "line-too-long", most=LONGEST_LINE)
        if control := _CONTROL.search(line):
            raise _refusal(path, (number, control.end()), "control-character", code=_code_of(control[0]))
    # A lesson that was copied from a chat or a web page may keep its code fence.
    return ["" if line.startswith("```") else plain_spaces(line).rstrip(" \t") for line in lines]


def _parse(path: Path, lines: list[str]) -> Document:
    document, lines = Document(path), straightened(lines)
    try:
        _Builder(document, lines).read(events_of(lines))
    except yaml.MarkedYAMLError as error:
        place, cause = explain(lines, error, DEEPEST)
        raise FileError(FileFault(path, *place, cause)) from None
    return document


def _parse_with_tabs(path: Path, lines: list[str], first_tab: LineColumn) -> Document:
    """Editors differ on how wide a tab is, so every width that can be read must mean the same."""
    documents: list[Document] = []
    faults: list[FileFault] = []
    for width in (2, 4, 8):
        try:
            documents.append(_parse(path, without_tabs(lines, width)))
        except FileError as error:
            if error.faults[0].error.problem in _OF_LIMITS:
                raise
            faults += error.faults
    if not documents:
        raise FileError(max(faults, key=lambda fault: fault.line))
    if any(document.data != documents[0].data for document in documents):
        raise _refusal(path, first_tab, "tab-indent")
    return documents[0]


def _code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def _last_word(key: Key) -> str:
    return next((part for part in reversed(key) if isinstance(part, str)), "")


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
            is_bare = start.flow_style and value == "" and not self._after(event).lstrip().startswith(":")
            if is_bare and not self._note_missing_space(event) and last:
                if isinstance(before := mapping[last], str):
                    # Joined again, so that the cut causes no further faults.
                    mapping[last] = f"{before}, {event.value}"
                if last != cut:
                    self._note(event, "comma-cut", word=brief(cut := last))
            else:
                mapping[name], last = value, name
        return {name: value for name, value in mapping.items() if value is not None}

    def _note_missing_space(self, event: Any) -> bool:
        """YAML reads `deal:8` as one word."""
        if tight := KEY_WITHOUT_SPACE.match(event.value):
            self._note(event, "no-space", word=brief(tight[1]))
        return bool(tight)

    def _after(self, event: Any) -> str:
        """The rest of its line."""
        mark = event.end_mark
        return self.lines[mark.line][mark.column : mark.column + 200] if mark.line < len(self.lines) else ""

    def _scalar(self, event: Any, key: Key) -> str | None:
        value: str = event.value
        if event.style == '"' and (control := _CONTROL.search(value)):
            self._note(event, "control-character", code=_code_of(control[0]))
            return _CONTROL.sub(" ", value)
        if not event.style:
            if value in ("null", "Null", "NULL", "~"):
                return None
            if ":" in value and _last_word(key) in _MAPPING_KEYS:
                self._note_missing_space(event)
            if value and _is_sentence(key):
                rest = self._after(event)
                # A comment is set off by two spaces, or follows the end of a sentence.
                is_comment = re.match(r"\s\s+#(\s|$)" if value[-1] not in ".!?" else r"\s+#(\s|$)", rest)
                if rest.lstrip().startswith("#") and not is_comment:
                    self._note(event, "cut-short", word=brief(value))
        return value
