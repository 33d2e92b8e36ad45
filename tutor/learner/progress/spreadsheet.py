"""Every learner's results by skill, for a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from tutor.engine.fields import printable
from tutor.learner.answers import Logged
from tutor.learner.progress.mastery import Progress

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*[^\w\s]|\s|_|.*\d|(true|false|verdadero|falso)\s*$", re.IGNORECASE | re.DOTALL)
_AFTER_A_WORD = re.compile(r"[^\W\d_]{2,}(?: \w+)+")
_SENTENCE = re.compile(r"[¿¡]?[^\W\d_]\S* \S+ ")
_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[-=+@])')
_MONTHS = re.compile(
    r"(jan(uary)?|ene(ro)?|feb(ruary|rero)?|mar(ch|zo)?|a[pb]r(il)?|mayo?|ju[nl](e|y|io)?|aug(ust)?|ago(sto)?"
    r"|sept?(ember|iembre)?|oct(ober|ubre)?|nov(ember|iembre)?|d[ei]c(ember|iembre)?)\b",
    re.IGNORECASE,
)


class SkillResult(NamedTuple):
    learner: str
    skill: str = ""
    answered: int = 0
    right: int = 0
    mastery: int = 0
    """From 0 to 100."""
    last_answered: str = ""


def skill_results(answers: Sequence[Logged], name: str) -> Iterator[SkillResult]:
    """A learner who has answered nothing still gets a row."""
    skills = Progress(answers).skills
    last = {answer.skill: answer.at for answer in answers if answer.is_verdict}
    for skill, result in skills.items():
        day = datetime.fromtimestamp(last[skill]).date().isoformat()
        yield SkillResult(name, skill, result.answered, result.right, round(100 * result.mastery), day)
    if not skills:
        yield SkillResult(name)


def as_text(cell: str) -> str:
    """With an apostrophe in front, if a spreadsheet would otherwise work it out."""
    cell = printable(cell)
    is_safe = not _NOT_TEXT.match(cell) or (_AFTER_A_WORD.fullmatch(cell) and not _MONTHS.match(cell))
    return cell if is_safe else "'" + cell


def write_results(results: Iterable[SkillResult]) -> bytes:
    columns = SkillResult._fields
    return write_sheet(results, columns.index("last_answered"), ",".join(columns) + "\r\n")


def write_sheet(rows: Iterable[Sequence[str | int]], dates: int | None = None, heading: str = "") -> bytes:
    """Any rows, with all their words kept as text. `dates` is a column of the tutor's own dates."""

    def written(cell: str | int, column: int) -> str | int:
        if isinstance(cell, int) or column == dates:
            return cell
        return _in_one_cell(_as_words(cell)) if column else _as_words(cell)

    # Quoted, so that a name stays whole where the separator is a semicolon.
    csv.writer(file := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(
        [written(cell, column) for column, cell in enumerate(row)] for row in rows
    )
    text = heading + file.getvalue()
    # Excel reads accents rightly only after a byte order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _as_words(cell: str) -> str:
    """A sentence is not taken for a number because it holds one."""
    return printable(cell) if _SENTENCE.match(cell) and not _MONTHS.match(cell) else as_text(cell)


def _in_one_cell(cell: str) -> str:
    """Where the separator is a semicolon, quotes hold only the first column together."""
    return _AFTER_SEMICOLON.sub(";'", cell)
