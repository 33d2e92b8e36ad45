"""Loads the built-in content, and each pack that can be played."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from tutor.content.files.folders import fault_of, is_content, is_litter
from tutor.content.files.yaml_reader import FileFault
from tutor.content.files.zips import is_zip
from tutor.content.packs import work_limit
from tutor.content.packs.cache import indexed
from tutor.content.packs.library import (
    BUILT_IN,
    Entry,
    Library,
    Skipped,
    built_in_folders,
    built_in_library,
    duplicate_ids,
)
from tutor.content.packs.manifest import Pack, open_pack
from tutor.content.packs.order import in_order
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.faults import ConquianError
from tutor.engine.fields import fold, printable
from tutor.engine.rules import Rules

MOST_NAMED = 10
"""The unread files of one pack that the app names. `validate` names them all."""


class Proof(Protocol):
    def __call__(self, entry: Entry[Any], rules: Rules) -> Iterator[ConquianError]:
        """Finds what would stop a lesson or a puzzle from being played, starting from these rules."""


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
    """Never raises for a pack: what is broken is named in `skipped`. `index` is a folder for the cache."""
    library = indexed(index, BUILT_IN, built_in_folders(), built_in_library)
    taken: dict[str, list[object]] = {BUILT_IN: []}
    # A zip often lies beside the folder that came out of it, and then the folder counts.
    for path in sorted({os.path.realpath(path): path for path in packs}.values(), key=is_zip):
        pack, loaded = load_pack(path, index, proof)
        items: list[object] = [entry.item for entry in in_order(pack, loaded)]
        if items and fold(pack.id) in taken:
            is_copy = is_zip(path) and taken[fold(pack.id)] == items
            loaded = Library(faults=[] if is_copy else [fault_of(path, "pack-name-taken", word=pack.id)])
        elif items:
            taken[fold(pack.id)] = items
            library.packs.append(pack)
        library.skipped += _notices(pack, loaded.faults)
        library.extend(replace(loaded, faults=[]))
    return library


def _notices(pack: Pack, faults: list[FileFault]) -> Iterator[Skipped]:
    """The first error of each file, and then some of the files that are not read."""
    errors: dict[Path, FileFault] = {}
    for fault in faults:
        if not fault.warning:
            errors.setdefault(fault.path, fault)
    path = pack.path
    whole = pack.name if is_content(path) or not os.path.exists(path) else printable(path.name)
    for fault in (*errors.values(), *[fault for fault in faults if fault.warning][:MOST_NAMED]):
        yield Skipped(whole if fault.path == path else f"{pack.name}/{printable(fault.path.name)}", fault)


def load_pack(path: Path, index: Path, proof: Proof) -> tuple[Pack, Library]:
    """A file with an error is left out. Each is indexed by itself, so a save proves only that file again."""
    pack, files, faults = open_pack(path)
    loaded, rules = Library(faults=faults), pack.rules or Rules()
    # The proof is made under the pack's rules, so it is void when they change.
    described = [pack.document.path] if pack.document and pack.rules else []
    owners: dict[tuple[type, str], Path] = {}
    for file in files:
        load = partial(_load_file, pack.id, file, partial(proof, rules=rules))
        read = indexed(index, pack.id, [file, *described], load)
        # The index keeps each file's effort, so the verdict is the same with it and without.
        loaded.effort += read.effort
        if loaded.effort > work_limit.MOST_FOR_PACK:
            loaded.faults.append(fault_of(file, "pack-too-slow", most=work_limit.MOST_FOR_PACK))
            break
        entries = read.entries
        ids = [(type(entry.item), entry.item.id) for entry in entries]
        rivals = [owners[one] for one in ids if one in owners]
        if not read.faults and (rivals or any(duplicate_ids(read))):
            # The index keeps no line numbers, so the files are read again.
            read.faults += duplicate_ids(Library().add(pack.id, [*rivals[:1], file]))
        loaded.faults += read.faults
        if not read.faults:
            owners |= dict.fromkeys(ids, file)
            loaded.extend(replace(read, effort=0))
    loaded.lessons = [entry for entry in in_order(pack, loaded) if isinstance(entry.item, Lesson)]
    return pack, loaded


def _load_file(name: str, file: Path, proof: Callable[[Entry[Any]], Iterator[ConquianError]]) -> Library:
    library = Library()
    # Past the limit, the effort itself is the refusal.
    with work_limit.metered(work_limit.MOST_FOR_PACK) as meter, suppress(work_limit.OverLimitError):
        read = Library().add(name, [file])
        entries = read.entries
        faults = (entry.document.fault(error, *entry.key) for entry in entries for error in proof(entry))
        read.faults += islice(faults, 1)
        library = read
    return replace(library, effort=meter.spent)
