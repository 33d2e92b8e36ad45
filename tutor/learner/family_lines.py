"""The few lines of a family's own that a saved table may carry. They are only ever text."""

from __future__ import annotations

from itertools import accumulate
from unicodedata import east_asian_width

from tutor.learner.names import tidy_name

MOST_LINES = 5
LONGEST_LINE = 70
"""In columns, so that each is one line of the sheet. A wide character takes two."""

Lines = tuple[str, ...]


def tidy_line(typed: str) -> str:
    """Single spaces between words, and nothing that could steer a terminal or a printer."""
    line = tidy_name(typed, len(typed))
    columns = accumulate(1 + (east_asian_width(letter) in ("W", "F")) for letter in line)
    return line[: sum(column <= LONGEST_LINE for column in columns)].strip()


def read_lines(data: object) -> dict[str, Lines]:
    """Each table's lines by its name, less whatever could not have been typed."""
    tables = {
        name: tuple(filter(None, (tidy_line(line) for line in lines if isinstance(line, str))))[:MOST_LINES]
        for name, lines in (data.items() if isinstance(data, dict) else ())
        if isinstance(lines, list)
    }
    return {name: lines for name, lines in tables.items() if lines}
