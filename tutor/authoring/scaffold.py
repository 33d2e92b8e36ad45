"""Writes the commented files that an author starts from."""

from __future__ import annotations

import json
import os
import re
from itertools import count
from pathlib import Path
from string import Template

from tutor.authoring.file_set import write_together
from tutor.authoring.names import id_for, portable_path, title_for
from tutor.content.files.folders import SUFFIXES, is_content, is_litter
from tutor.content.packs.library import BUILT_IN, Library
from tutor.content.packs.manifest import MANIFEST
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold, text_of
from tutor.engine.rules import PRESETS, Rules, write_rules
from tutor.words.catalogue import entry


def scaffold(kind: str, name: Path, language: str, rules: Rules | None = None) -> list[Path]:
    """Writes a `lesson`, a `puzzle` file or a `pack`, and returns the files. Nothing is overwritten.

    A pack gets these house rules.
    """
    if not re.search(r"\w", name.name) or not str(name).isprintable():
        raise UnreadableError("bad-name", word=brief(ascii(str(name))))
    if kind == "pack":
        if fold(name.name) == BUILT_IN:
            raise UnreadableError("pack-name-taken", word=name.name)
        names = {one: entry(language, f"authoring.new.{one}-file") for one in ("lesson", "puzzle")}
        files = {portable_path(name) / file: one for one, file in names.items()}
        words = name.name
        files[portable_path(name) / MANIFEST] = "pack"
    else:
        whole = name if name.suffix.lower() in SUFFIXES else name.with_name(name.name + ".yaml")
        files, words = {portable_path(whole): kind}, whole.stem
        # A name that is too long has lost its ending.
        if any(is_litter(file) or not is_content(file) for file in files):
            raise UnreadableError("bad-name", word=brief(name.name))
    if taken := next(filter(os.path.lexists, files), None):
        raise UnreadableError("file-exists", path=str(taken))
    manifest = _manifest(words, rules or Rules(), language)
    write_together(
        {
            file: manifest if one == "pack" else _text(one, words, file, language)
            for file, one in files.items()
        }
    )
    return list(files)


def _text(kind: str, name: str, file: Path, language: str) -> str:
    # A number in front only orders the files, and may change.
    name = re.sub(r"^\d+[-_. ]+(?=\w)", "", name)
    title = title_for(re.sub(r"[-_ ]+", " ", name)) or kind
    return Template(entry(language, f"authoring.new.{kind}") + "\n").substitute(
        id=_free_id(id_for(name, kind), kind, file), title=json.dumps(title, ensure_ascii=False)
    )


def pack_id_for(name: str) -> str:
    wanted = id_for(name, "pack")
    return f"{wanted}-2" if wanted == BUILT_IN else wanted


def _manifest(name: str, rules: Rules, language: str) -> str:
    title = title_for(re.sub(r"[-_ ]+", " ", name)) or "pack"
    settings = ", ".join(f"{key}: {text_of(value)}" for key, value in write_rules(rules).items())
    return Template(entry(language, "pack.new") + "\n").substitute(
        id=pack_id_for(name),
        title=json.dumps(title, ensure_ascii=False),
        rules=next((preset for preset, one in PRESETS.items() if one == rules), f"{{{settings}}}"),
        order=", ".join(entry(language, f"authoring.new.{one}-file") for one in ("lesson", "puzzle")),
    )


def _free_id(wanted: str, kind: str, file: Path) -> str:
    """An id that no file beside this one has: `1-runs` and `2-runs` would otherwise break their pack."""
    beside = [one for one in file.parent.glob("*") if one.is_file() and is_content(one)]
    library = Library().add("", beside)
    taken = {entry.item.id for entry in library.lessons}
    if kind == "puzzle":
        taken = {entry.item.id.rpartition("-")[0] for entry in library.puzzles}
    return next(one for n in count(1) if (one := wanted + f"-{n}" * (n > 1)) not in taken)
