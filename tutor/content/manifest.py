"""`pack.yaml`: a pack's id, title, house rules and order."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from tutor.content.archives import is_zip
from tutor.content.folders import bare_name, content_files, fault_of, top_folder
from tutor.content.remarks import Prose
from tutor.content.schema import FORMAT, Format, errors_in
from tutor.content.step_keys import Strict
from tutor.content.values import Many, Name, OneString, RuleSet, Wording
from tutor.content.yamlfile import Document, FileError, FileFault, read_document
from tutor.engine.faults import UnreadableError
from tutor.engine.fields import fold, printable
from tutor.engine.rules import Rules, read_rules

MANIFEST = "pack.yaml"


class Manifest(Strict):
    format: Format = FORMAT
    id: Name | None = None
    title: Wording | None = None
    rules: RuleSet | None = None
    order: Annotated[list[OneString], Many] = Field(default_factory=list)


@dataclass(frozen=True)
class Pack:
    """What a pack says of itself, or else what its folder's name does."""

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
    keys = list(document.data) if isinstance(document.data, Mapping) else []
    holds_content = any(get_close_matches(word, keys, cutoff=0.8) for word in ("steps", "puzzles"))
    return _has_its_name(document.path) and not holds_content


def _has_its_name(file: Path) -> bool:
    return fold(bare_name(file)) == "pack"


def read_manifest(document: Document) -> tuple[Manifest, list[FileFault]]:
    """A faulty key costs only itself, so that a slip in the title does not part a pack from its progress."""
    if not isinstance(data := document.data, Mapping):
        error = UnreadableError("not-a-mapping", known=", ".join(Manifest.model_fields))
        return Manifest(), [*document.faults, document.fault(error)]
    try:
        return Manifest.model_validate(data), list(document.faults)
    except ValidationError as failure:
        errors = list(errors_in(failure, Manifest))
    faulty = {error.key[0] for error in errors}
    faults = [fault for fault in map(document.fault, errors) if fault.line not in document.guessed]
    sound = Manifest.model_validate({key: value for key, value in data.items() if key not in faulty})
    return sound, [*document.faults, *faults]


def _manifest_in(file: Path) -> Document | None:
    """None also for a file that cannot be read at all, which is refused when it is loaded as content."""
    try:
        document = read_document(file, lenient=True, recover=True)
    except FileError:
        return None
    return document if is_manifest(document) else None


def open_pack(path: Path) -> tuple[Pack, list[Path], list[FileFault]]:
    """The pack, its lesson and puzzle files, and what is wrong before those are read."""
    files, faults = content_files(path)
    top = top_folder(path, files)
    whole = Path(os.path.abspath(top))
    pack = Pack(path, printable(bare_name(whole) if top == path and not os.path.isdir(path) else whole.name))
    for document in filter(None, map(_manifest_in, list(filter(_has_its_name, files)))):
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
