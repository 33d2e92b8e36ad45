"""The class as CSV. The names of the fixed columns, and the states, are the same in every language."""

from __future__ import annotations

from tutor.activities.classroom.report import ClassReport
from tutor.activities.classroom.standing import Standing
from tutor.learner.progress.spreadsheet import write_sheet

_LEARNER = ("learner", "stuck", "place", "question", "wrong_answer", "hints", "misses", "last_answered")
_QUESTION = ("place", "question", "missed_by", "tried_by", "commonest_wrong_answer", "given_by", "learners")


def _cell(standing: Standing) -> str | int:
    return standing.work.stars or ("" if standing.state == "absent" else standing.state)


def learners_csv(report: ClassReport) -> bytes:
    rows = (
        (
            *(str(one.name), int(one.is_stuck), str(one.place), str(one.question), str(one.answer)),
            *(one.record.hints, one.record.misses, one.last_answer),
            *map(_cell, one.standings),
        )
        for one in report.pupils
    )
    return write_sheet([(*_LEARNER, *map(str, report.titles)), *rows], dates=_LEARNER.index("last_answered"))


def questions_csv(report: ClassReport) -> bytes:
    rows = (
        (
            *(str(one.title), str(one.question), len(one.missed_by), one.tried_by),
            *(str(one.commonest), one.given_by, ", ".join(map(str, one.missed_by))),
        )
        for one in report.missed
    )
    return write_sheet([_QUESTION, *rows])
