"""`pack.yaml`: a pack's id, former names, title, house rules and order."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from tutor.content.exercises.remarks import Prose
from tutor.content.files.folders import bare_name, content_files, fault_of, top_folder
from tutor.content.files.yaml_reader import (
    Document,
    FileError,
    FileFault,
    parse_document,
    read_text,
)
from tutor.content.files.zips import is_zip
from tutor.content.schema.lesson_file import FORMAT, Format, errors_in
from tutor.content.schema.step_keys import Strict
from tutor.content.schema.values import Many, Name, OneString, RuleSet, Wording
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import fold, printable
from tutor.engine.rules import Rules, read_rules

MANIFEST = "pack.yaml"
_ID_LINE = re.compile(r"^id *:.*", re.MULTILINE | re.IGNORECASE)
_SHORT = 10_000
"""In characters. A longer file with a syntax error is not worth reading again."""
_CONTENT_LINE = re.compile(r"\b(steps|puzzles)\W*:", re.IGNORECASE)


class Manifest(Strict):
    format: Format = FORMAT
    id: Name | None = None
    formerly: Annotated[list[OneString], Many] = Field(default_factory=list)
    title: Wording | None = None
    rules: RuleSet | None = None
    order: Annotated[list[OneString], Many] = Field(default_factory=list)


@dataclass(frozen=True)
class Pack:
    """A folder, zip or file of content. Its name stands in for an id or title that it does not declare."""

    path: Path
    name: str
    """That of its folder or file."""
    manifest: Manifest = field(default_factory=Manifest)
    document: Document | None = field(default=None, compare=False)
    """Its `pack.yaml`."""

    @property
    def id(self) -> str:
        """Progress is saved under this."""
        return self.manifest.id or self.name

    @property
    def title(self) -> Prose:
        return self.manifest.title or Prose({"": self.name.replace("<", "<<")})

    @property
    def rules(self) -> Rules | None:
        return read_rules(self.manifest.rules) if self.manifest.rules else None


def is_manifest(document: Document) -> bool:
    """A lesson or puzzle file may be called `pack.yaml` too."""
    data = document.data if isinstance(document.data, Mapping) else {}
    # A list of names under such a key is an `order` by the wrong name.
    holds_content = any(key in data and not _is_names(data[key]) for key in ("steps", "puzzles"))
    return _is_named_pack(document.path) and not holds_content


def _is_names(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, str) for one in value)


def _is_named_pack(file: Path) -> bool:
    return fold(bare_name(file)) == "pack"


def read_manifest(document: Document) -> tuple[Manifest, list[FileFault]]:
    """A faulty key costs only itself, so that a bad title does not part a pack from its progress."""
    if not isinstance(data := document.data, Mapping):
        error = UnreadableError("not-a-mapping", known=", ".join(Manifest.model_fields))
        return Manifest(), document.faults_with([error])
    try:
        return Manifest.model_validate(data), list(document.faults)
    except ValidationError as failure:
        errors = errors_in(failure, Manifest)
    faulty = {error.key[0] for error in errors}
    sound = Manifest.model_validate({key: value for key, value in data.items() if key not in faulty})
    return sound, document.faults_with(errors)


def _manifest_in(file: Path) -> Document | None:
    """None also for a file that is no text, which is refused when it is loaded as content."""
    try:
        text = read_text(file)
    except FileError:
        return None
    try:
        document = parse_document(text, file, lenient=True)
    except FileError as error:
        if _CONTENT_LINE.search(text):
            return None
        document = Document(file, _sound_entries(text, file), faults=list(error.faults))
    return document if is_manifest(document) else None


def _sound_entries(text: str, file: Path) -> dict[str, object]:
    """Reads each top-level key by itself, so that `title: Week 1: runs` loses neither id nor rules."""
    entries: dict[str, object] = {}
    for part in (*_ID_LINE.findall(text), *re.split(r"\n(?=\w)", text)) if len(text) < _SHORT else ():
        with suppress(FileError):
            data = parse_document(part, file).data
            entries |= data if isinstance(data, dict) else {}
    return entries


def open_pack(path: Path) -> tuple[Pack, list[Path], list[FileFault]]:
    """The pack, its lesson and puzzle files, and what is wrong before those are read."""
    files, faults = content_files(path)
    documents = list(filter(None, map(_manifest_in, filter(_is_named_pack, files))))
    top = top_folder(path, files)
    if not is_zip(path) and top not in (document.path.parent for document in documents):
        # Unzipping may put a pack one folder deeper, but only its `pack.yaml` can tell.
        top = path
    whole = Path(os.path.abspath(top))
    pack = Pack(path, printable(bare_name(whole) if top == path and not os.path.isdir(path) else whole.name))
    for document in documents:
        files.remove(document.path)
        if pack.document or document.path.parent != top:
            faults.append(fault_of(document.path, "manifest-misplaced"))
        else:
            manifest, own = read_manifest(document)
            pack = Pack(path, pack.name, manifest, document)
            faults += own
    if pack.document and not files:
        faults.append(fault_of(path, "manifest-alone"))
    return pack, files, faults


def rules_around(path: Path) -> Rules | None:
    """The house rules of a pack, or of the pack that a file or a folder lies in."""
    if (os.path.isdir(path) or is_zip(path)) and (pack := open_pack(path)[0]).document:
        return pack.rules
    names = (MANIFEST, "pack.yml", f"{MANIFEST}.txt")
    files = (folder / name for folder in Path(os.path.abspath(path)).parents for name in names)
    document = next(filter(None, map(_manifest_in, files)), None)
    return Pack(path, "", read_manifest(document)[0]).rules if document else None
