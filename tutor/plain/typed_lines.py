"""Reads standard input line by line, from a terminal, a pipe or a file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from typing import TextIO
from unicodedata import normalize

from tutor.content.files.yaml_reader import decode


def typed_lines(stream: TextIO | None) -> Iterator[str]:
    """Each line as it comes. An input that is closed, or whose terminal is gone, has ended."""
    if stream is None:
        return
    with suppress(OSError):
        # A file is decoded whole, since the lines of UTF-16 cannot be found before that.
        for raw in [stream.buffer.read()] if _is_file(stream) else stream.buffer:
            yield from StringIO(normalize("NFC", decode(raw)))


def _is_file(stream: TextIO) -> bool:
    with suppress(OSError):
        return os.path.isfile(stream.fileno())
    return False
