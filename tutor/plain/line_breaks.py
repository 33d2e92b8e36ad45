"""Breaks lines at spaces, where a terminal would break them inside a word."""

from __future__ import annotations

import os
from typing import TextIO

from tutor.words.wrap import cells

NARROWEST = 20
"""A terminal that claims less than this does not know its size."""


def _width(out: TextIO) -> int:
    try:
        return os.get_terminal_size(out.fileno()).columns if out.isatty() else 0
    except (OSError, ValueError):
        return 0


def _broken(line: str, width: int) -> str:
    """A word that is too long, such as a path, stays whole."""
    first, *words = line.split(" ")
    rows = [first]
    for word in words:
        if word and cells(f"{rows[-1]} {word}") > width:
            rows.append(word)
        else:
            rows[-1] += f" {word}"
    return "\n".join(rows)


def fitted(text: str, out: TextIO) -> str:
    """A pipe or a file gets each line whole."""
    if (width := _width(out)) < NARROWEST:
        return text
    # Some terminals add a blank line after one that fills the last column.
    return "\n".join(_broken(line, width - 1) for line in text.split("\n"))
