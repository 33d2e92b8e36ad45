"""Writes files. Every file but the SQLite databases and the error log is written through `whole_file`."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tutor.engine.errors import ConquianError


class WriteError(ConquianError):
    """A file could not be written. What was there before is untouched."""


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, which takes the place of `path` only once it is whole and on the disk."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, cannot be replaced.
            yield path
        else:
            with _draft_of(Path(os.path.realpath(path))) as draft:
                yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WriteError("cannot-write", path=str(path), cause=error.strerror) from None


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".conquian-{os.urandom(6).hex()}.tmp")
    try:
        draft.touch(exist_ok=False)
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        with draft.open("rb+") as stream:
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with whole_file(path) as draft:
        draft.write_bytes(data)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError("cannot-write", path=str(folder), cause=error.strerror) from None
    return folder


def free_path(wanted: Path, data: bytes | None = None) -> Path:
    """The first of `name`, `name-2`, ... that is not taken, or that holds this very data already."""
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(path for path in paths if not os.path.lexists(path) or _holds(path, data))


def _holds(path: Path, data: bytes | None) -> bool:
    with suppress(OSError):
        return data is not None and path.is_file() and path.read_bytes() == data
    return False
