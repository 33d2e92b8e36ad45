"""The page from which a teacher runs a class."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, assert_never, get_args

from tutor.activities.classroom.course import LONGEST_CLASS_NAME, ClassCourse
from tutor.activities.classroom.course_pages import PackPage, WorksheetPage, tell_left_out
from tutor.activities.classroom.details import watch
from tutor.activities.classroom.learner_page import LearnerPage
from tutor.activities.classroom.overview import (
    ClassAction,
    ClassPage,
    OpenColumns,
    OpenMissed,
    OpenPupil,
    SaveReport,
)
from tutor.activities.classroom.report import Pupil, Reporter
from tutor.activities.classroom.transfer_pages import ImportLearner
from tutor.activities.core.actions import Action, Cycle
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.selectors import Selector, cycle, language_selector, worded_selector
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Grid, Item, Offer, Page
from tutor.activities.menus.confirmation import Confirmation, Confirmed
from tutor.activities.menus.profiles import NamePage
from tutor.engine.rules import OF_PLAY, YES_OR_NO, Rules
from tutor.words import Text
from tutor.words.house_rules import tell_settings, worth_stating
from tutor.words.learner_names import name_order

Sorting = Literal["name", "progress", "last"]
_SORT_KEYS: dict[Sorting, Callable[[Pupil], Any]] = {
    "name": lambda pupil: name_order(pupil.name),
    "progress": lambda pupil: -pupil.finished,
    "last": lambda pupil: -(pupil.record.last_at or 0),
}


class Invitation(NamedTuple):
    address: str
    code: str
    link: str
    picture: str
    """The link's QR code, as a data address."""
    is_encrypted: bool


class Admission(Protocol):
    is_locked: bool


class GamesSwitch(Protocol):
    is_open: bool

    def let_play(self, is_open: bool) -> None: ...


class Schoolroom(Protocol):
    """What the page needs of whoever serves the class."""

    course: ClassCourse
    address: str
    """Of the `addresses`, the one that the teacher has chosen."""
    poster: str
    service: GamesSwitch

    @property
    def addresses(self) -> list[str]: ...
    @property
    def invitation(self) -> Invitation: ...
    @property
    def sign_ins(self) -> Admission: ...
    def present(self) -> Collection[int | None]: ...
    def close_page(self, profile: int | None) -> None:
        """So that it opens again on what has changed. With None, everyone's."""

    def end(self) -> None: ...


@dataclass(frozen=True)
class SortPupils(Action):
    by: Sorting


@dataclass(frozen=True)
class Administer(Action):
    what: Literal["name", "pack", "worksheets", "import", "end"]


TeacherAction = ClassAction | SortPupils | Administer | Cycle | Confirmed


@dataclass(frozen=True, kw_only=True)
class Roster(Page[TeacherAction]):
    invitation: Invitation
    orders: tuple[Offer[SortPupils], ...]
    """The one in use `is_tried`."""
    pupils: Sequence[Pupil]
    """One for each row."""
    stuck: Sequence[Sequence[Pupil]]
    """Those who are stuck on one question are together, the most first."""
    present: Collection[int | None]
    today: date
    titles: Sequence[Text]
    """One for each column."""


class TeacherPage(Activity[TeacherAction]):
    def __init__(self, session: Session, room: Schoolroom) -> None:
        super().__init__(session)
        self.room, self.sorting = room, _SORT_KEYS["name"]
        self._take_up_course()

    def _take_up_course(self) -> None:
        self.session.use_library(library := self.room.course.library)
        self.session.change(house_rules=library.course_rules or Rules())
        self.grid = ClassPage(Reporter(self.session, follows=False))

    def resume(self) -> None:
        reporter = self.grid.reporter
        if self.session.library is not self.room.course.library or reporter.voice != self.voice:
            self._take_up_course()
        else:
            reporter.latest = reporter.read()

    def job(self) -> Job | None:
        return watch(self.grid.reporter)

    def _selectors(self) -> Iterator[Selector]:
        voice, room = self.voice, self.room
        lock = partial(setattr, room.sign_ins, "is_locked")
        yield worded_selector(voice, "teacher.lock", YES_OR_NO, room.sign_ins.is_locked, lock)
        yield worded_selector(voice, "teacher.games", YES_OR_NO, room.service.is_open, room.service.let_play)
        if len(addresses := room.addresses) > 1:
            address, choose = room.invitation.address, partial(setattr, room, "address")
            yield worded_selector(voice, "teacher.address", addresses, address, choose, Text.of(address))
        yield replace(language_selector(self.session), detail=())

    def _controls(self) -> Iterator[Item[TeacherAction]]:
        voice, room, course = self.voice, self.room, self.room.course
        plain = NOTHING if room.invitation.is_encrypted else voice("teacher.not-encrypted")
        yield Item(voice("teacher.poster"), link=room.poster, detail=(plain,))
        stated = tell_settings(voice, voice.rules, worth_stating(voice.rules, OF_PLAY))
        yield Item(
            voice("teacher.pack.label"),
            Administer("pack"),
            course.titles(voice) or voice("teacher.pack.none", installed=False),
            (
                voice("teacher.rules", rules=stated, given=bool(course.library.course_rules)),
                voice("teacher.pack.forgotten") if course.earlier and not course.packs else NOTHING,
                tell_left_out(voice, course.library),
            ),
        )
        lock, games, *others = (selector.item() for selector in self._selectors())
        yield from (lock, games)
        yield Item(voice("classroom.missed.title"), OpenMissed(), section=voice("teacher.results"))
        yield Item(voice("classroom.lessons.title"), OpenColumns())
        yield Item(voice("teacher.report"), link="report")
        yield Item(voice("classroom.save.sheet"), SaveReport("sheet"))
        yield Item(voice("teacher.worksheets.title"), Administer("worksheets"))
        yield Item(voice("classroom.import.title"), Administer("import"), section=voice("classroom.title"))
        yield Item(voice("teacher.rename"), Administer("name"))
        yield from others
        yield Item(voice("teacher.end.label"), Administer("end"))

    def view(self) -> Roster:
        voice, room, report, page = self.voice, self.room, self.grid.reporter.latest, self.grid.view()
        pupils, present = sorted(report.pupils if report else (), key=self.sorting), room.present()
        stuck: dict[object, list[Pupil]] = {}
        for one in (one for one in pupils if one.is_stuck):
            stuck.setdefault((one.place, one.question), []).append(one)
        orders = tuple(
            Offer(SortPupils(by), voice(f"teacher.by.{by}"), is_tried=_SORT_KEYS[by] is self.sorting)
            for by in get_args(Sorting)
        )
        here = voice("teacher.present", count=len(present))
        return Roster(
            voice,
            room.course.name(voice),
            (*self._controls(), *map(self.grid.row, pupils)),
            "grid",
            status=Text.join([page.status, here], " · "),
            empty=page.empty,
            grid=page.grid or Grid((), NOTHING, NOTHING, NOTHING),
            invitation=room.invitation,
            orders=orders,
            pupils=pupils,
            stuck=sorted(stuck.values(), key=len, reverse=True),
            present=present,
            today=date.fromtimestamp(self.session.clock()),
            titles=report.titles if report else (),
        )

    def do(self, action: TeacherAction) -> Go | None:
        match action:
            case SortPupils(by):
                self.sorting = _SORT_KEYS[by]
            case Cycle():
                cycle(self._selectors(), action)
                self.resume()
            case Administer():
                return Go(self._open(action))
            case Confirmed():
                self.room.end()
            case OpenPupil(profile):
                return Go(LearnerPage(self.grid.reporter, profile))
            case _:
                return self.grid.do(action)
        return None

    def _open(self, action: Administer) -> Activity:
        session, voice, course = self.session, self.voice, self.room.course
        match action.what:
            case "name":
                typed = str(course.name(voice))
                return NamePage(session, "teacher.rename", typed, course.rename, longest=LONGEST_CLASS_NAME)
            case "pack":
                return PackPage(session, course, lambda: self.room.close_page(None))
            case "worksheets":
                return WorksheetPage(session)
            case "import":
                return ImportLearner(session)
            case "end":
                words = voice("teacher.end.question"), voice("teacher.end.warning")
                return Confirmation(session, *words, voice("teacher.end.label"), action)
            case _:
                assert_never(action.what)
