"""Loads the built-in content, and each pack that can be played."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from tutor.content.files.folders import fault_of, is_content, is_litter
from tutor.content.files.yaml_reader import FileFault
from tutor.content.files.zips import is_zip
from tutor.content.packs import work_limit
from tutor.content.packs.cache import cached_library
from tutor.content.packs.library import (
    BUILT_IN,
    Library,
    Skipped,
    built_in_folders,
    built_in_library,
    duplicate_ids,
)
from tutor.content.packs.manifest import Pack, open_pack
from tutor.content.packs.order import in_order
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.fields import fold, printable
from tutor.engine.rules import Rules

Proof = Callable[[Library, Rules | None], Iterator[FileFault]]
"""Finds what would stop a file from being played. Given no rules, it checks only the texts."""


def packs_in(folder: Path) -> list[Path]:
    """Whatever someone has put there, so that what is no pack is named too."""
    try:
        return sorted(entry for entry in folder.iterdir() if not is_litter(entry))
    except FileNotFoundError:
        return []
    except OSError:
        # As a pack, it is named with its cause.
        return [folder] if os.path.lexists(folder) else []


def load_library(packs: Sequence[Path], cache: Path, proof: Proof) -> Library:
    """Never raises for a pack: what is broken is named in `skipped`. `cache` is a folder."""
    library = cached_library(cache, BUILT_IN, built_in_folders(), built_in_library)
    taken: dict[str, list[object]] = {BUILT_IN: []}
    # A zip often lies beside the folder that came out of it, and then the folder counts.
    for path in sorted({os.path.realpath(path): path for path in packs}.values(), key=is_zip):
        pack, loaded = load_pack(path, cache, proof)
        items: list[object] = [entry.item for entry in in_order(pack, loaded)]
        if items and fold(pack.id) in taken:
            is_copy = is_zip(path) and taken[fold(pack.id)] == items
            loaded = Library(faults=[] if is_copy else [fault_of(path, "pack-name-taken", word=pack.id)])
        elif items:
            taken[fold(pack.id)] = items
            library.packs.append(pack)
        library.skipped += _notices(pack, loaded.faults)
        library.extend(loaded)
    # A name that a loaded pack still has keeps its progress.
    ids = {BUILT_IN, *(pack.id for pack in library.packs)}
    for pack in reversed(library.packs):
        library.former_ids |= {name: pack.id for name in pack.manifest.formerly if name not in ids}
    return library


def _notices(pack: Pack, faults: list[FileFault]) -> Iterator[Skipped]:
    """The first fault of each file that is left out. Errors come before the files of other kinds."""
    first: dict[Path, FileFault] = {}
    for fault in sorted(faults, key=lambda fault: fault.warning):
        first.setdefault(fault.path, fault)
    path = pack.path
    whole = pack.name if is_content(path) or not os.path.exists(path) else printable(path.name)
    for fault in first.values():
        yield Skipped(whole if fault.path == path else f"{pack.name}/{printable(fault.path.name)}", fault)


def load_pack(path: Path, cache: Path, proof: Proof) -> tuple[Pack, Library]:
    pack, files, faults = open_pack(path)
    loaded = cached_library(cache, pack.id, [path], partial(_load_files, pack, files, proof))
    loaded.faults[:0] = faults
    loaded.lessons = [entry for entry in in_order(pack, loaded) if isinstance(entry.item, Lesson)]
    return pack, loaded


def _load_files(pack: Pack, files: Sequence[Path], proof: Proof) -> Library:
    """A file with an error is left out."""
    loaded, rules = Library(), pack.rules or Rules()
    owners: dict[tuple[type, str], Path] = {}
    with work_limit.metered(work_limit.MOST_AT_LOADING) as meter:
        for file in files:
            read = Library().add(pack.id, [file])
            with suppress(work_limit.OverLimitError):
                read.faults += islice(proof(read, rules if meter.spent < meter.most else None), 1)
            ids = [(type(entry.item), entry.item.id) for entry in read.entries]
            rivals = [owners[one] for one in ids if one in owners]
            # The earlier file is read again for its line numbers.
            read.faults += duplicate_ids(Library().add(pack.id, [rivals[0], file]) if rivals else read)
            loaded.faults += read.faults
            if not read.faults:
                owners |= dict.fromkeys(ids, file)
                loaded.extend(read.without_places())
    return loaded
