"""Finds the lesson and puzzle files in a folder or a zip, without ever leaving it."""

from __future__ import annotations

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path

from natsort import natsorted, ns

from tutor.content.files.yaml_reader import FileFault
from tutor.content.files.zips import MOST_FILES, MOST_MEGABYTES, is_zip, open_zip, zip_around
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief

SUFFIXES = (".yaml", ".yml")
_CONTENT = re.compile(r"\.ya?ml(\.ya?ml|\.txt)*$", re.IGNORECASE)
"""Notepad adds `.txt` to a name, and Windows then hides it."""
_LITTER = re.compile(
    r"(\.|~\$|__MACOSX).*|#.*#|.*(~|\.(bak|swp|tmp|orig))|thumbs\.db|desktop\.ini|icon\r|schema\.json"
    r"|(readme|l[eé][ea]me|licen[cs]e|licencia)(\.(?!ya?ml)\w+)*",
    re.IGNORECASE,
)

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
    """Whether it is a folder, or is named like a lesson or puzzle file."""
    return os.path.isdir(path) or bool(_CONTENT.search(path.name))


def bare_name(file: Path) -> str:
    """Without `.yaml` and whatever an editor has added after that."""
    return _CONTENT.sub("", file.name) if _CONTENT.search(file.name) else file.stem


def content_files(path: Path) -> tuple[list[Path], list[FileFault]]:
    """A folder's or a zip's files by name, and what is wrong or left out. A file stands for itself."""
    if not is_zip(path) and not os.path.isdir(path):
        return [path], []
    try:
        sizes, faults = _list_zip(path) if is_zip(path) else _list_folder(path)
    except UnreadableError as error:
        return [], [FileFault(path, 1, 1, error)]
    files = [file for file in sizes if _CONTENT.search(file.name)]
    if sum(sizes[file] for file in files) > MOST_MEGABYTES * 1_000_000:
        return [], [fault_of(path, "pack-too-big", most=MOST_MEGABYTES)]
    if not files and not faults:
        faults.append(fault_of(path, "empty-pack"))
    # Only a warning, since the pack's other files may be all that was meant.
    unread = UnreadableError("not-read")
    faults += (FileFault(file, 1, 1, unread, warning=True) for file in sizes.keys() - files)
    return natsorted(files, alg=ns.PATH | ns.IGNORECASE), sorted(faults, key=lambda fault: fault.path)


def _list_folder(path: Path) -> tuple[dict[Path, int], list[FileFault]]:
    """The size of each file, at any depth."""
    sizes: dict[Path, int] = {}
    faults: list[FileFault] = []
    root, waiting, room = Path(os.path.realpath(path)), [path], MOST_FILES
    while waiting:
        folder = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                entries = list(
                    islice((entry for entry in map(Path, listing) if not is_litter(entry)), room + 1)
                )
        except OSError as error:
            faults.append(fault_of(folder, "cannot-open", cause=error.strerror))
            continue
        if (room := room - len(entries)) < 0:
            raise UnreadableError("too-many-files", most=MOST_FILES)
        for entry in entries:
            if os.path.islink(entry) and is_content(entry):
                target = Path(os.path.realpath(entry))
                if not target.is_relative_to(root):
                    faults.append(fault_of(entry, "outside-pack"))
                    continue
                if os.path.isdir(target):
                    continue
            if os.path.isdir(entry):
                waiting.append(entry)
            else:
                sizes[entry] = _stamp(entry)[1]
    # A link to a file of the same pack does not make it two.
    links_first = sorted(sizes, key=os.path.islink, reverse=True)
    once = {(os.path.realpath(file), is_content(file)): file for file in links_first}
    return {file: sizes[file] for file in once.values()}, faults


def _list_zip(path: Path) -> tuple[dict[Path, int], list[FileFault]]:
    archive = open_zip(path)
    kept = [name for name in archive.members if not _is_zipped_litter(name)]
    if len(kept) + len(archive.strays) > MOST_FILES:
        raise UnreadableError("too-many-files", most=MOST_FILES)
    sizes = {path / name: archive.members[name].file_size for name in kept}
    return sizes, [fault_of(path, "zip-stray", word=brief(name)) for name in archive.strays]


def _is_zipped_litter(inner: str) -> bool:
    *folders, name = inner.split("/")
    return any(folder.startswith((".", "__MACOSX")) for folder in folders) or bool(_LITTER.fullmatch(name))


def top_folder(path: Path, files: list[Path]) -> Path:
    """Where a pack's files start. A zip or a folder may hold them, or the one folder that they are in."""
    if not files or path in files:
        return path
    first = path / files[0].relative_to(path).parts[0]
    return first if all(first in file.parents for file in files) else path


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
