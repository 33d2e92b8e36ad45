"""Validates the packs and files that someone names, each under the rules that it will be played by."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.authoring.installed import title_faults
from tutor.content.files.folders import fault_of
from tutor.content.files.yaml_reader import FileFault
from tutor.content.files.zips import is_zip
from tutor.content.packs.library import BUILT_IN, Library, built_in_folders
from tutor.content.packs.manifest import Pack, open_pack, rules_around
from tutor.content.packs.order import order_faults
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import fold
from tutor.engine.rules import Rules


def check_paths(paths: Sequence[Path], with_built_in: bool) -> tuple[int, int, list[FileFault]]:
    """How many lessons and puzzles there are, and every fault."""
    lessons, puzzles, faults = 0, 0, []
    for library, rules in _libraries(paths, with_built_in):
        lessons, puzzles = lessons + len(library.lessons), puzzles + len(library.puzzles)
        if library.lessons or library.puzzles:
            # Only now, so that a file past the limits is refused at once.
            from tutor.authoring.validate import RULE_SETS, course_skills, validate

            faults += validate(library, course_skills(), [rules] if rules else RULE_SETS)
        else:
            faults += library.faults
    return lessons, puzzles, faults


def packs_without_id(paths: Sequence[Path]) -> list[Pack]:
    """The folders and zips whose progress hangs on their names."""
    opened = (open_pack(path) for path in paths if os.path.isdir(path) or is_zip(path))
    return [pack for pack, files, _ in opened if files and not pack.manifest.id]


def _libraries(paths: Sequence[Path], with_built_in: bool) -> Iterator[tuple[Library, Rules | None]]:
    if with_built_in:
        yield Library().add(BUILT_IN, built_in_folders()), None
    # Each folder or zip is a pack, and the files named one by one make another.
    loose: dict[Rules | None, list[Path]] = {}
    for path in paths:
        if os.path.isdir(path) or is_zip(path):
            yield _read_pack(path), rules_around(path)
        else:
            loose.setdefault(rules_around(path), []).append(path)
    for rules, files in loose.items():
        yield Library().add("", files), rules


def _read_pack(path: Path) -> Library:
    pack, files, faults = open_pack(path)
    library = Library(faults=faults).add(os.path.abspath(path), files)
    library.faults += [*order_faults(pack, library), *title_faults(pack)]
    if pack.document and pack.manifest.id == BUILT_IN:
        library.faults.append(pack.document.fault(UnreadableError("pack-name-taken", word=pack.id), "id"))
    elif fold(pack.id) == BUILT_IN:
        library.faults.append(fault_of(path, "pack-name-taken", word=pack.id))
    return library
