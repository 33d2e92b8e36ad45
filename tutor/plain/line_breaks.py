"""Breaks lines at spaces, where a terminal would break them inside a word."""

from __future__ import annotations

from shutil import get_terminal_size
from textwrap import TextWrapper
from typing import TextIO


def fitted(text: str, out: TextIO) -> str:
    """A pipe or a file gets each line whole. A word that is too long, such as a path, stays whole."""
    if not out.isatty():
        return text
    # Some terminals add a blank line after one that fills the last column.
    wrapper = TextWrapper(
        max(get_terminal_size().columns - 1, 1), break_long_words=False, break_on_hyphens=False
    )
    # A prompt keeps its last space.
    return "\n".join(map(wrapper.fill, text.split("\n"))) + " " * text.endswith(" ")
