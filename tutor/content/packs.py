"""Loads the built-in content, and each pack that can be played."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from tutor.content.folders import SUFFIXES, content_files, fault_of, is_hidden
from tutor.content.index import indexed
from tutor.content.library import (
    BUILT_IN,
    Entry,
    Library,
    Skipped,
    built_in_folders,
    built_in_library,
    duplicate_ids,
)
from tutor.engine.faults import ConquianError
from tutor.engine.fields import fold, printable

Proof = Callable[[Entry[Any]], Iterator[ConquianError]]
"""Finds what would stop a lesson or a puzzle from being played."""


def pack_name(path: Path) -> str:
    """A pack is known by its folder's name, and a file on its own by its name without the ending."""
    whole = Path(os.path.abspath(path))
    return printable(whole.name if os.path.isdir(whole) else whole.stem)


def packs_in(folder: Path) -> list[Path]:
    try:
        entries = sorted(entry for entry in folder.iterdir() if not is_hidden(entry.name))
    except OSError:
        return []
    return [entry for entry in entries if os.path.isdir(entry) or entry.suffix.lower() in SUFFIXES]


def load_library(packs: Sequence[Path], index: Path, proof: Proof) -> Library:
    """Never raises for a pack: a broken one is named in `skipped`. `index` is a folder for the cache."""
    library = indexed(index, BUILT_IN, built_in_folders(), built_in_library)
    taken = {BUILT_IN}
    for path in {os.path.realpath(path): path for path in packs}.values():
        name = pack_name(path)
        if fold(name) in taken:
            pack = Library(faults=[fault_of(path, "pack-name-taken", word=name)])
        else:
            pack = _load_pack(name, path, index, proof)
        if pack.faults:
            library.skipped.append(Skipped(name, pack.faults[0]))
        else:
            taken.add(fold(name))
            library.extend(pack)
    return library


def _load_pack(name: str, path: Path, index: Path, proof: Proof) -> Library:
    """Stops at the first fault. Each file is indexed by itself, so a save proves only that file again."""
    files, faults = content_files(path)
    pack = Library(faults=faults)
    for file in files:
        if not pack.faults:
            pack.extend(indexed(index, name, [file], partial(_load_file, name, file, proof)))
    if not pack.faults and any(duplicate_ids(pack)):
        # The index keeps no line numbers.
        pack.faults += duplicate_ids(Library().add(name, files))
    return pack


def _load_file(name: str, file: Path, proof: Proof) -> Library:
    library = Library().add(name, [file])
    entries: list[Entry[Any]] = [*library.lessons, *library.puzzles]
    faults = (entry.document.fault(error, *entry.key) for entry in entries for error in proof(entry))
    library.faults += islice(faults, 1)
    return library
