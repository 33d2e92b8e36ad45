"""Reads standard input line by line, in whichever encoding a terminal, a pipe or a file brings."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import TextIO

_SPANISH_LETTERS = frozenset("áéíóúüñÁÉÍÓÚÜÑ")
_WESTERN = ("cp1252", "cp850")
"""What Windows programs write, and what its `echo` does."""


def decoded(line: bytes, declared: str) -> str:
    """UTF-8 if it can be, since other text hardly ever is by chance. A pipe declares only a guess."""
    with suppress(UnicodeError):
        return line.decode("utf-8-sig")
    if codecs.lookup(declared).name not in ("utf-8", "ascii", *_WESTERN):
        return line.decode(declared, "replace")
    readings = (line.decode(encoding, "replace") for encoding in _WESTERN)
    return max(readings, key=lambda text: sum(letter in _SPANISH_LETTERS for letter in text))


def typed_lines(stream: TextIO | None) -> Iterator[str]:
    """Each line as it comes. An input that is closed, or whose terminal is gone, has ended."""
    if stream is None:
        return
    with suppress(OSError):
        lines = iter(stream.buffer.readline, b"")
        first = next(lines, b"")
        if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and not stream.isatty():
            # A file made with PowerShell's `>`.
            yield from io.StringIO(b"".join([first, *lines]).decode("utf-16", "replace"))
        elif first:
            yield from (decoded(line, stream.encoding) for line in chain([first], lines))
