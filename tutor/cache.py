"""Keeps on the disk what is slow to work out. A cached file can be deleted at any time."""

from __future__ import annotations

import hashlib
import io
import pickle
import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from tutor.disk import WriteError, make_folder, write_whole

Value = TypeVar("Value")


class _DataOnly(pickle.Unpickler):
    """Builds the given classes and nothing else, whoever wrote the file."""

    classes: Collection[Any] = ()

    def find_class(self, module: str, name: str) -> Any:
        return {(kind.__module__, kind.__name__): kind for kind in self.classes}[module, name]


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


def code_version(*packages: str) -> object:
    """Changes with the source of any of these packages of the tutor."""
    files = (file for package in packages for file in (Path(__file__).parent / package).rglob("*.py"))
    return [(found.st_size, found.st_ctime_ns, found.st_mtime_ns) for found in map(Path.stat, sorted(files))]


def cached(
    file: Path,
    version: object,
    classes: Collection[Any],
    make: Callable[[], Value],
    is_lasting: Callable[[Value], bool] = lambda _: True,
) -> Value:
    """What `make` gives, or gave under the same `version`. It may hold only plain data and these classes."""
    mark = digest(version).encode()
    # A missing or damaged file can fail in any way, and is simply made again.
    with suppress(Exception):
        if (data := file.read_bytes()).startswith(mark):
            reader = _DataOnly(io.BytesIO(zlib.decompress(data.removeprefix(mark))))
            reader.classes = classes
            return cast(Value, reader.load())
    if is_lasting(value := make()):
        with suppress(WriteError):
            make_folder(file.parent)
            # Compressed for its checksum, too.
            write_whole(file, mark + zlib.compress(pickle.dumps(value), 1))
    return value
