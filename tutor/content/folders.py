"""Finds the lesson and puzzle files in a folder, without ever leaving it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from tutor.content.yamlfile import FileFault
from tutor.engine.faults import UnreadableError

SUFFIXES = (".yaml", ".yml")
MOST_ENTRIES = 10_000
"""Files and folders of any kind in one pack."""

Stamp = tuple[tuple[str, int, int], ...]


def fault_of(path: Path, problem: str, **facts: object) -> FileFault:
    """A fault of a whole file or folder."""
    return FileFault(path, 1, 1, UnreadableError(problem, **facts))


def is_hidden(name: str) -> bool:
    """What editors, archives and version control leave beside people's files."""
    return name.startswith((".", "~$", "#", "__MACOSX"))


def content_files(path: Path) -> tuple[list[Path], list[FileFault]]:
    """A folder's files in the order of their names, and what is wrong with it. A file stands for itself."""
    if not os.path.isdir(path):
        return [path], []
    files: list[Path] = []
    faults: list[FileFault] = []
    root, waiting, seen = Path(os.path.realpath(path)), [path], 0
    while waiting:
        folder = waiting.pop()
        try:
            entries = [folder / name for name in os.listdir(folder) if not is_hidden(name)]
        except OSError as error:
            faults.append(fault_of(folder, "cannot-open", cause=error.strerror))
            continue
        if (seen := seen + len(entries)) > MOST_ENTRIES:
            return [], [fault_of(path, "too-many-files", most=MOST_ENTRIES)]
        for entry in entries:
            is_folder, is_link = os.path.isdir(entry), os.path.islink(entry)
            if not is_folder and entry.suffix.lower() not in SUFFIXES:
                continue
            if is_link and not Path(os.path.realpath(entry)).is_relative_to(root):
                faults.append(fault_of(entry, "outside-pack"))
            elif not is_folder:
                files.append(entry)
            elif not is_link:
                waiting.append(entry)
    if not files and not faults:
        faults.append(fault_of(path, "empty-pack"))
    # A link to a file of the same pack does not make it two.
    once = {os.path.realpath(file): file for file in sorted(files, key=_natural)}
    return list(once.values()), sorted(faults, key=lambda fault: fault.path)


def _natural(path: Path) -> list[str]:
    """Puts lesson 2 before lesson 10, as a file manager does."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(9), part.casefold()) for part in path.parts]


def stamp(path: Path) -> Stamp:
    """Changes whenever a file there is saved, added or removed."""
    files, faults = content_files(path)
    return tuple(_stamp(file) for file in (*files, *(fault.path for fault in faults)))


def _stamp(file: Path) -> tuple[str, int, int]:
    try:
        found = file.stat()
    except OSError:
        return str(file), -1, 0
    # An unpacked archive keeps its files' old times, but not their change times.
    return str(file), found.st_size, found.st_mtime_ns ^ found.st_ctime_ns << 64
