"""Writes the commented files that an author starts from."""

from __future__ import annotations

import json
import re
from pathlib import Path
from string import Template

from tutor.content.folders import SUFFIXES
from tutor.content.library import BUILT_IN
from tutor.engine.faults import UnreadableError
from tutor.engine.fields import brief, fold
from tutor.words import wrap
from tutor.words.catalogue import entry


def scaffold(kind: str, name: Path, language: str) -> list[Path]:
    """Writes a `lesson`, a `puzzle` file or a `pack`, and returns the files. Nothing is overwritten."""
    if not re.search(r"\w", name.name) or not str(name).isprintable():
        raise UnreadableError("bad-name", word=brief(ascii(str(name))))
    if kind == "pack":
        if fold(name.name) == BUILT_IN:
            raise UnreadableError("pack-name-taken", word=name.name)
        names = {one: entry(language, f"authoring.new.{one}-file") for one in ("lesson", "puzzle")}
        files = {name / file: one for one, file in names.items()}
    else:
        files = {name if name.suffix.lower() in SUFFIXES else name.with_name(name.name + ".yaml"): kind}
    try:
        if taken := next((file for file in files if file.exists()), None):
            raise UnreadableError("file-exists", path=str(taken))
        for file, one in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8") as stream:
                stream.write(_text(one, name.name if kind == "pack" else file.stem, language))
    except OSError as error:
        raise UnreadableError("cannot-write", path=str(name), cause=error.strerror) from None
    return list(files)


def _text(kind: str, name: str, language: str) -> str:
    # A number in front only orders the files, and may change.
    name = re.sub(r"^\d+[-_. ]+(?=\w)", "", name)
    title = re.sub(r"[-_ ]+", " ", name).strip()
    while wrap.cells(title) > wrap.TITLE_WIDTH:
        title = title[:-1]
    title = title[:1].upper() + title[1:].replace("<", "<<") if title[:1].isalnum() else kind
    return Template(entry(language, f"authoring.new.{kind}") + "\n").substitute(
        id="-".join(re.findall(r"[a-z0-9]+", fold(name)))[:56] or kind,
        title=json.dumps(title, ensure_ascii=False),
    )
