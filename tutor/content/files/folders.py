"""Finds the lesson and puzzle files in a folder or a zip, without ever leaving it."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from tutor.content.files.yaml_reader import FileFault
from tutor.content.files.zips import MOST_MEGABYTES, is_zip, open_zip, zip_around
from tutor.engine.faults import UnreadableError
from tutor.engine.fields import brief

SUFFIXES = (".yaml", ".yml")
_CONTENT = re.compile(r"\.ya?ml(\.ya?ml|\.txt)*$", re.IGNORECASE)
"""Notepad adds `.txt` to a name, and Windows then hides it."""
_LITTER = re.compile(
    r"(\.|~\$|__MACOSX).*|#.*#|.*(~|\.(bak|swp|tmp|orig))|thumbs\.db|desktop\.ini|icon\r|schema\.json"
    r"|(readme|l[eé][ea]me|licen[cs]e|licencia)(\.(?!ya?ml)\w+)*",
    re.IGNORECASE,
)
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".gdoc")
MOST_ENTRIES = 10_000
"""Files and folders of any kind in one pack."""

Stamp = tuple[tuple[str, int, int], ...]


def fault_of(path: Path, problem: str, **facts: object) -> FileFault:
    """A fault of a whole file or folder."""
    return FileFault(path, 1, 1, UnreadableError(problem, **facts))


def is_litter(path: Path) -> bool:
    """What editors, archives and version control leave beside people's files, and a README."""
    return bool(_LITTER.fullmatch(unicodedata.normalize("NFC", path.name))) and (
        path.name.startswith((".", "__")) or not os.path.isdir(path)
    )


def is_content(path: Path) -> bool:
    """Whether it goes by the name of a pack, lesson or puzzle file."""
    return os.path.isdir(path) or bool(_CONTENT.search(path.name))


def bare_name(file: Path) -> str:
    """Without its ending, or endings."""
    return _CONTENT.sub("", file.name) if _CONTENT.search(file.name) else file.stem


def _unread(file: Path) -> FileFault:
    """A warning, since the pack's other files may be all that was meant."""
    if file.suffix.lower() in _ARCHIVES:
        return replace(fault_of(file, "archive"), warning=True)
    if file.suffix.lower() in _DOCUMENTS:
        return replace(fault_of(file, "not-plain-text"), warning=True)
    return replace(fault_of(file, "not-read"), warning=True)


def content_files(path: Path) -> tuple[list[Path], list[FileFault]]:
    """A folder's files by name, and what is wrong or left out. A file stands for itself."""
    if is_zip(path):
        return _zipped_files(path)
    if not os.path.isdir(path):
        return [path], []
    files: list[Path] = []
    faults: list[FileFault] = []
    root, waiting, seen = Path(os.path.realpath(path)), [path], 0
    while waiting:
        folder = waiting.pop()
        try:
            entries = [folder / name for name in os.listdir(folder) if not is_litter(folder / name)]
        except OSError as error:
            faults.append(fault_of(folder, "cannot-open", cause=error.strerror))
            continue
        if (seen := seen + len(entries)) > MOST_ENTRIES:
            return [], [fault_of(path, "too-many-files", most=MOST_ENTRIES)]
        for entry in entries:
            is_folder, is_link = os.path.isdir(entry), os.path.islink(entry)
            if not is_content(entry):
                faults.append(_unread(entry))
            elif is_link and not Path(os.path.realpath(entry)).is_relative_to(root):
                faults.append(fault_of(entry, "outside-pack"))
            elif not is_folder:
                files.append(entry)
            elif not is_link:
                waiting.append(entry)
    if not files and all(fault.warning for fault in faults):
        faults.append(fault_of(path, "empty-pack"))
    # A link to a file of the same pack does not make it two.
    once = {os.path.realpath(file): file for file in sorted(files, key=_natural)}
    return list(once.values()), sorted(faults, key=lambda fault: fault.path)


def _zipped_files(path: Path) -> tuple[list[Path], list[FileFault]]:
    try:
        archive = open_zip(path)
    except UnreadableError as error:
        return [], [FileFault(path, 1, 1, error)]
    kept = [file for file in archive.members if not _is_zipped_litter(file.relative_to(path))]
    files = [file for file in kept if _CONTENT.search(file.name)]
    if len(kept) + len(archive.strays) > MOST_ENTRIES:
        return [], [fault_of(path, "too-many-files", most=MOST_ENTRIES)]
    if sum(archive.members[file].file_size for file in files) > MOST_MEGABYTES * 1_000_000:
        return [], [fault_of(path, "zip-too-big", most=MOST_MEGABYTES)]
    faults = [_unread(file) for file in sorted(kept) if not _CONTENT.search(file.name)]
    faults += (fault_of(path, "zip-stray", word=brief(name)) for name in archive.strays)
    if not files and not archive.strays:
        faults.append(fault_of(path, "empty-pack"))
    return sorted(files, key=_natural), faults


def _is_zipped_litter(inner: Path) -> bool:
    is_hidden = any(folder.startswith((".", "__MACOSX")) for folder in inner.parts[:-1])
    return is_hidden or bool(_LITTER.fullmatch(inner.name))


def top_folder(path: Path, files: list[Path]) -> Path:
    """Where a pack's files start. A zip or a folder may hold them, or the one folder that they are in."""
    if not files or path in files:
        return path
    first = path / files[0].relative_to(path).parts[0]
    return first if all(first in file.parents for file in files) else path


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
        archive = zip_around(file)
        return (str(file), *_stamp(archive)[1:]) if archive else (str(file), -1, 0)
    # An unpacked archive keeps its files' old times, but not their change times.
    return str(file), found.st_size, found.st_mtime_ns ^ found.st_ctime_ns << 64
