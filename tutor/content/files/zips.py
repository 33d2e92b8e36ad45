"""Reads a zip in place. Its files go by paths such as `class.zip/01-runs.yaml`, and nothing is extracted."""

from __future__ import annotations

import os
import posixpath
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import UnreadableError

MOST_MEGABYTES = 50
"""Of a zip, and of the lessons and puzzles in a zip or a folder."""
MOST_FILES = 10_000
"""In a zip or a folder. Litter does not count."""
_MOST_RECORDS = 3 * MOST_FILES
"""With the litter and the folders: macOS adds a hidden file for each real one."""
_LONGEST_NAME = 1000
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Archive(NamedTuple):
    zip: zipfile.ZipFile
    members: Mapping[str, zipfile.ZipInfo]
    """By their paths within the zip."""
    strays: list[str]
    """The names of links, and of files that would land outside the folder or on another file."""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def zip_around(path: Path) -> Path | None:
    return next(filter(is_zip, path.parents), None)


def open_zip(path: Path) -> Archive:
    """Raises `UnreadableError` for one that is damaged or too big."""
    with _refusals():
        found = path.stat()
        if found.st_size > MOST_MEGABYTES * 1_000_000:
            raise UnreadableError("pack-too-big", most=MOST_MEGABYTES)
        return _opened(path, (os.path.abspath(path), found.st_size, found.st_mtime_ns, found.st_ctime_ns))


def read_member(archive: Path, path: Path, most: int) -> bytes:
    """At most that many bytes, whatever size the zip claims."""
    opened = open_zip(archive)
    if (member := opened.members.get(path.relative_to(archive).as_posix())) is None:
        raise UnreadableError("no-such-file")
    # Python unpacks the other methods whole, however little is asked for.
    if member.flag_bits & _ENCRYPTED or member.compress_type not in (
        zipfile.ZIP_STORED,
        zipfile.ZIP_DEFLATED,
    ):
        raise UnreadableError("zip-locked")
    with _refusals(), opened.zip.open(member) as stream:
        return stream.read(most)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except OSError as error:
        raise UnreadableError("cannot-open", cause=error.strerror) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError):
        raise UnreadableError("zip-damaged") from None


@lru_cache(maxsize=1)
def _opened(path: Path, version: object) -> Archive:
    """`version` only keys the cache."""
    # Held in memory, since Windows lets nobody replace a file that is open.
    raw = path.read_bytes()
    # `ZipFile` would first build an object for every record, however many.
    if raw.count(b"PK\x01\x02") > _MOST_RECORDS:
        raise UnreadableError("too-many-files", most=MOST_FILES)
    members: dict[str, zipfile.ZipInfo] = {}
    archive = Archive(zipfile.ZipFile(BytesIO(raw)), members, [])
    for member in archive.zip.infolist():
        name = _name_of(member)
        if name.endswith("/"):
            continue
        inner = posixpath.normpath(name[:_LONGEST_NAME])
        leads_out = inner == "." or "/../" in f"/{name}/" or Path(name[:3]).anchor
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if leads_out or is_link or inner in members or len(name) > _LONGEST_NAME:
            archive.strays.append(name)
        else:
            members[inner] = member
    return archive


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, Windows its DOS code page, and PowerShell backslashes."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        try:
            name = name.encode("cp437").decode()
        except UnicodeDecodeError:
            name = name.encode("cp437").decode("cp850")
        except UnicodeEncodeError:
            # Python has found the true name in an extra field.
            pass
    return unicodedata.normalize("NFC", name.replace("\\", "/"))
