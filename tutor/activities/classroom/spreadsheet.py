"""The class as a workbook, or as CSV. In CSV, fixed columns and states have one name in every language."""

from __future__ import annotations

import io
from collections.abc import Callable

from tutor.activities.classroom.report import ClassReport
from tutor.learner.progress.spreadsheet import write_sheet

_LEARNER = ("learner", "stuck", "place", "question", "wrong_answer", "hints", "misses", "last_answered")
_QUESTION = ("place", "question", "missed_by", "tried_by", "commonest_wrong_answer", "given_by", "learners")
Table = list[tuple[str | int, ...]]


def _learners(report: ClassReport, word: Callable[[str], str] = str) -> Table:
    rows = (
        (
            *(str(one.name), int(one.is_stuck), str(one.place), str(one.question), str(one.answer)),
            *(one.record.hints, one.record.misses, one.last_answer),
            *(its.work.stars or ("" if its.state == "absent" else word(its.state)) for its in one.standings),
        )
        for one in report.pupils
    )
    return [(*map(word, _LEARNER), *map(str, report.titles)), *rows]


def _questions(report: ClassReport, word: Callable[[str], str] = str) -> Table:
    rows = (
        (
            *(str(one.title), str(one.question), len(one.missed_by), one.tried_by),
            *(str(one.commonest), one.given_by, ", ".join(map(str, one.missed_by))),
        )
        for one in report.missed
    )
    return [tuple(map(word, _QUESTION)), *rows]


def learners_csv(report: ClassReport) -> bytes:
    return write_sheet(_learners(report), dates=_LEARNER.index("last_answered"))


def questions_csv(report: ClassReport) -> bytes:
    return write_sheet(_questions(report))


def class_workbook(report: ClassReport) -> bytes:
    """Each cell has its type, so no text is ever worked out."""
    # Only saving needs it.
    from xlsxwriter import Workbook

    def word(name: str) -> str:
        return report.voice.plain(f"classroom.{'sheet' if name in _LEARNER + _QUESTION else 'state'}.{name}")

    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for key, table in (("title", _learners), ("missed.title", _questions)):
            heading, *rows = table(report, word)
            sheet = book.add_worksheet(report.voice.plain(f"classroom.{key}"))
            sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell) if cell[2] else 0)
            sheet.write_row(0, 0, heading, book.add_format({"bold": True, "text_wrap": True}))
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, row)
            sheet.set_column(0, len(heading) - 1, 18)
            sheet.freeze_panes(1, 1)
    return file.getvalue()
