"""Loads the built-in content, and each pack that can be played."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from tutor.content import effort
from tutor.content.folders import bare_name, content_files, fault_of, is_content, is_litter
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
MOST_NAMED = 10
"""The unread files of one pack that the app names. `validate` names them all."""


def pack_name(path: Path) -> str:
    """A pack is known by its folder's name, and a file on its own by its name without the ending."""
    whole = Path(os.path.abspath(path))
    return printable(whole.name if os.path.isdir(whole) else bare_name(whole))


def packs_in(folder: Path) -> list[Path]:
    """Whatever someone has put there, so that what is no pack is named too."""
    try:
        return sorted(entry for entry in folder.iterdir() if not is_litter(entry))
    except FileNotFoundError:
        return []
    except OSError:
        # As a pack, it is named with its cause.
        return [folder] if os.path.lexists(folder) else []


def load_library(packs: Sequence[Path], index: Path, proof: Proof) -> Library:
    """Never raises for a pack: a broken one is named in `skipped`. `index` is a folder for the cache."""
    library = indexed(index, BUILT_IN, built_in_folders(), built_in_library)
    taken = {BUILT_IN}
    for path in {os.path.realpath(path): path for path in packs}.values():
        name = pack_name(path)
        pack = load_pack(name, path, index, proof)
        # Only a sound pack can clash: a zip often lies beside the folder that came out of it.
        if fold(name) in taken and (pack.lessons or pack.puzzles):
            pack = Library(faults=[fault_of(path, "pack-name-taken", word=name)])
        errors = [fault for fault in pack.faults if not fault.warning]
        unread = [fault for fault in pack.faults if fault.warning][:MOST_NAMED]
        shown = name if is_content(path) or not os.path.exists(path) else printable(path.name)
        library.skipped += (Skipped(shown, fault) for fault in errors[:1])
        library.skipped += (Skipped(f"{name}/{printable(fault.path.name)}", fault) for fault in unread)
        if not errors:
            taken.add(fold(name))
            library.extend(replace(pack, faults=[]))
    return library


def load_pack(name: str, path: Path, index: Path, proof: Proof) -> Library:
    """Stops at the first error. Each file is indexed by itself, so a save proves only that file again."""
    files, faults = content_files(path)
    pack = Library(faults=[fault for fault in faults if not fault.warning])
    for file in files:
        if not pack.faults:
            pack.extend(indexed(index, name, [file], partial(_load_file, name, file, proof)))
        # The index keeps each file's effort, so the verdict is the same with it and without.
        if not pack.faults and pack.effort > effort.MOST_FOR_PACK:
            pack.faults.append(fault_of(file, "pack-too-slow", most=effort.MOST_FOR_PACK))
    if not pack.faults and (twice := next(duplicate_ids(pack), None)):
        # The index keeps no line numbers, so the two files are read again.
        first = str(twice.error.facts["place"]).rpartition(":")[0]
        pack.faults += duplicate_ids(Library().add(name, [Path(first), twice.path]))
    pack.faults += (fault for fault in faults if fault.warning)
    return pack


def _load_file(name: str, file: Path, proof: Proof) -> Library:
    library = Library()
    # Past the limit, the effort itself is the refusal.
    with effort.metered(effort.MOST_FOR_PACK) as meter, suppress(effort.OverLimitError):
        read = Library().add(name, [file])
        entries: list[Entry[Any]] = [*read.lessons, *read.puzzles]
        faults = (entry.document.fault(error, *entry.key) for entry in entries for error in proof(entry))
        read.faults += islice(faults, 1)
        library = read
    return replace(library, effort=meter.spent)
