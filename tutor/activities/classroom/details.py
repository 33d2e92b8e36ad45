"""The pages behind the grid: one learner, the lessons, and the questions most missed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Never

from tutor.activities.classroom.report import ClassReport, Pupil, Reporter, tell_place
from tutor.activities.classroom.standing import Standing
from tutor.activities.core.activity import Job, StaticPage
from tutor.activities.core.views import Item, Page
from tutor.words import Text, Voice

REFRESH = 2.0
"""Seconds between two looks at the store."""


def watch(reporter: Reporter) -> Job[ClassReport]:
    """The job that keeps a page up to date while the class works in other processes."""

    def show(report: ClassReport) -> None:
        reporter.latest = report

    is_first = reporter.latest is None
    return Job((reporter, is_first), reporter.read, show, 0.0 if is_first else REFRESH)


def tell_pupil(voice: Voice, pupil: Pupil) -> tuple[Text, ...]:
    """The most telling first, since the grid has room for a few lines only."""
    record, others = pupil.record, pupil.also_stuck
    tally = voice("classroom.tally", misses=record.misses, hints=record.hints)
    summary = voice("classroom.summary", done=pupil.finished, tally=tally)
    lines = (
        pupil.place.styled("strong"),
        *(voice("classroom.asked", question=question) for question in pupil.shown[:1]),
        pupil.answer and voice("classroom.answered", answer=pupil.answer),
        *pupil.shown[1:],
        pupil.last_answer and Text.join([summary, voice("classroom.seen", time=pupil.last_answer)]),
        others and voice("classroom.also-stuck", titles=others),
    )
    return tuple(Text.of(line) for line in lines if line)


class WatchedPage(StaticPage):
    def __init__(self, reporter: Reporter) -> None:
        super().__init__(reporter.session)
        self.reporter = reporter

    @property
    def report(self) -> ClassReport:
        assert self.reporter.latest is not None, "it is opened from the grid"
        return self.reporter.latest

    def job(self) -> Job | None:
        return watch(self.reporter)


class PupilPage(WatchedPage):
    def __init__(self, reporter: Reporter, profile: int) -> None:
        super().__init__(reporter)
        self.profile = profile

    def _item(self, number: int, title: Text, standing: Standing) -> Item[Never]:
        voice, work = self.voice, standing.work
        place = Text() if standing.is_finished else tell_place(voice, standing)
        given_up = voice("classroom.given-up", count=work.shown) if work.shown else Text()
        detail = place, voice("classroom.tally", misses=work.misses, hints=work.hints), given_up
        state = voice(f"classroom.state.{standing.state}", count=work.stars)
        return Item(Text.of(f"{number}. ") + title, value=state, detail=detail)

    def view(self) -> Page[Never]:
        voice, report = self.voice, self.report
        pupil = next((one for one in report.pupils if one.profile.id == self.profile), None)
        if pupil is None:
            return Page(voice, voice("classroom.title"), (), empty=voice("store.learner-gone"))
        rows = enumerate(zip(report.titles, pupil.standings, strict=True), 1)
        items = [self._item(n, title, one) for n, (title, one) in rows if one.state != "absent"]
        first = Item[Never](voice("classroom.where"), detail=tell_pupil(voice, pupil))
        return Page(voice, pupil.name, (first, *items))


class StuckPage(WatchedPage):
    def view(self) -> Page[Never]:
        voice, report = self.voice, self.report
        items = tuple(
            Item[Never](one.name, detail=tell_pupil(voice, one), is_name=True) for one in report.stuck
        )
        title, empty = voice("classroom.stuck.title"), voice("classroom.stuck.none")
        return Page(voice, title, items, status=report.count, empty=empty)


class ColumnsPage(WatchedPage):
    def _items(self) -> Iterator[Item[Never]]:
        voice, pupils = self.voice, self.report.pupils
        for index, title in enumerate(self.report.titles):
            done = sum(one.standings[index].is_finished for one in pupils)
            detail = [voice("classroom.lessons.done", done=done, count=len(pupils))]
            for key, states in (("stuck", ("stuck",)), ("begun", ("begun", "opened", "corrected"))):
                if names := [one.name for one in pupils if one.standings[index].state in states]:
                    detail.append(
                        voice(f"classroom.lessons.{key}", names=Text.join(names, ", "), count=len(names))
                    )
            value = Text.of(f"{done}/{len(pupils)}")
            yield Item(Text.of(f"{index + 1}. ") + title, value=value, detail=tuple(detail))

    def view(self) -> Page[Never]:
        voice = self.voice
        return Page(voice, voice("classroom.lessons.title"), tuple(self._items()), status=self.report.count)


class MissedPage(WatchedPage):
    def view(self) -> Page[Never]:
        voice = self.voice
        items = tuple(
            Item[Never](
                one.title,
                value=voice("classroom.missed.share", missed=len(one.missed_by), tried=one.tried_by),
                detail=(
                    one.question,
                    one.commonest
                    and voice(
                        "classroom.missed.answer", count=one.given_by, answer=one.commonest.styled("strong")
                    ),
                    voice("classroom.missed.names", names=Text.join(one.missed_by, ", ")),
                ),
            )
            for one in self.report.missed
        )
        title, empty = voice("classroom.missed.title"), voice("classroom.missed.none")
        return Page(voice, title, items, status=self.report.count, empty=empty)
