"""The teacher's view: learners by lessons."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Literal, assert_never

from tutor.activities.classroom.details import (
    ColumnsPage,
    MissedPage,
    PupilPage,
    StuckPage,
    tell_pupil,
    watch,
)
from tutor.activities.classroom.printout import class_html
from tutor.activities.classroom.report import ClassReport, Pupil, Reporter
from tutor.activities.classroom.spreadsheet import class_workbook
from tutor.activities.classroom.standing import key_of
from tutor.activities.core.actions import Action
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.handover import save_export
from tutor.activities.core.views import Grid, Item, Page
from tutor.words import Text


@dataclass(frozen=True)
class OpenPupil(Action):
    profile: int


class OpenStuck(Action):
    """Lists the learners who are stuck."""


class OpenMissed(Action):
    """Lists the questions most missed."""


class OpenColumns(Action):
    """Lists the lessons and puzzles that the columns stand for."""


@dataclass(frozen=True)
class SaveReport(Action):
    form: Literal["page", "sheet"]


ClassAction = OpenPupil | OpenStuck | OpenMissed | OpenColumns | SaveReport


class ClassPage(Activity[ClassAction]):
    def __init__(self, reporter: Reporter) -> None:
        super().__init__(reporter.session)
        self.reporter = reporter
        self.saved: dict[str, tuple[Text, ...]] = {}

    def job(self) -> Job | None:
        return watch(self.reporter)

    def row(self, pupil: Pupil) -> Item[ClassAction]:
        return Item(
            pupil.name,
            OpenPupil(pupil.profile.id),
            Text.of(str(pupil.record.hints)),
            tell_pupil(self.voice, pupil),
            is_name=True,
            marks="".join(one.sign for one in pupil.standings),
        )

    def _save_item(self, action: SaveReport) -> Item[ClassAction]:
        key = f"classroom.save.{action.form}"
        return Item(
            self.voice(key), action, detail=self.saved.get(action.form, (self.voice(f"{key}-detail"),))
        )

    def view(self) -> Page[ClassAction]:
        voice, report = self.voice, self.reporter.latest
        title = voice("classroom.title")
        if report is None or not report.pupils:
            return Page(voice, title, (), empty=voice("classroom.nobody" if report else "ui.loading"))
        names = Text.join((one.name for one in report.stuck), ", ")
        key = "classroom.lessons.stuck" if names else "classroom.stuck.none"
        stuck = voice(key, names=names, count=len(report.stuck))
        items: tuple[Item[ClassAction], ...] = (
            Item(voice("classroom.stuck.title"), OpenStuck(), detail=(stuck,)),
            Item(voice("classroom.missed.title"), OpenMissed(), detail=(voice("classroom.missed.detail"),)),
            Item(
                voice("classroom.lessons.title"), OpenColumns(), detail=(voice("classroom.lessons.detail"),)
            ),
            self._save_item(SaveReport("page")),
            self._save_item(SaveReport("sheet")),
            *map(self.row, report.pupils),
        )
        has_puzzles = any(key_of(entry)[2] for entry in report.entries)
        legend = Text.join(
            [voice("classroom.legend"), *[voice("classroom.legend-puzzles")] * has_puzzles], "  "
        )
        grid = Grid(report.sections, voice("classroom.learner"), voice("classroom.hints"), legend)
        return Page(voice, title, items, "grid", status=report.count, grid=grid)

    def do(self, action: ClassAction) -> Go | None:
        if (report := self.reporter.latest) is None:
            return None
        match action:
            case OpenPupil(profile):
                return Go(PupilPage(self.reporter, profile))
            case OpenStuck():
                return Go(StuckPage(self.reporter))
            case OpenMissed():
                return Go(MissedPage(self.reporter))
            case OpenColumns():
                return Go(ColumnsPage(self.reporter))
            case SaveReport(form):
                self.saved[form] = self._save(report, form)
                return None
            case _:
                assert_never(action)

    def _save(self, report: ClassReport, form: str) -> tuple[Text, ...]:
        ending, data = (
            ("html", class_html(report).encode()) if form == "page" else ("xlsx", class_workbook(report))
        )
        return (save_export(self.session, f"class-{date.fromtimestamp(report.at)}.{ending}", data),)
