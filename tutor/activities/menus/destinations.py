"""Where each entry of the home menu leads, "continue" above all."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.activities.analysis.board import AnalysisBoard
from tutor.activities.core.actions import Destination
from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import GameSetup, unfinished_games
from tutor.activities.lessons.course import next_lesson, own_lessons, stars_of, title_of
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.lessons.map import CourseMap
from tutor.activities.menus.notices import Notices
from tutor.activities.menus.progress import ProgressPage
from tutor.activities.menus.reference import Reference
from tutor.activities.menus.settings import SettingsPage
from tutor.activities.menus.today import Today, questions_left
from tutor.activities.packs.front_page import course_resume_point
from tutor.activities.puzzles.menu import PuzzleMenu
from tutor.activities.puzzles.selection import due_skills
from tutor.activities.puzzles.trainer import Trainer
from tutor.authoring.messages import tell_placed
from tutor.content.packs.library import BUILT_IN
from tutor.learner.answers import Mode
from tutor.learner.storage.bookmark import GameMark, LessonMark, PuzzlesMark
from tutor.words import Text

_RESUMED = (Mode.RATED, Mode.THEME, Mode.STREAK, Mode.DECISION)


def resume_point(session: Session) -> tuple[Text, Callable[[], Activity]]:
    """What was left unfinished, or else the best next thing: its description, and how to open it."""
    voice, mark = session.voice, session.profile.bookmark
    if isinstance(mark, GameMark) and (saved := unfinished_games(session, 1)):
        return voice("ui.home.resume-game"), partial(open_game, session, saved[0])
    if isinstance(mark, PuzzlesMark) and mark.mode in _RESUMED:
        return voice("ui.home.resume-puzzles"), partial(Trainer, session, Mode(mark.mode), mark.theme)
    lesson = session.library.lesson(mark.pack, mark.item) if isinstance(mark, LessonMark) else None
    course = session.progress.lessons[lesson.id] if lesson else None
    if not (course and (course.done or course.misses or not course.stars)):
        if (lesson is None or lesson.pack != BUILT_IN) and (in_course := course_resume_point(session)):
            return in_course
        if due := due_skills(session):
            return voice("ui.progress.refresher", count=len(due)), partial(Trainer, session, Mode.REFRESHER)
        lesson = next_lesson(session, lesson)
    if lesson is None:
        return voice("ui.home.resume-puzzles"), partial(Trainer, session, Mode.RATED)
    return voice("ui.home.resume-lesson", title=title_of(lesson, voice)), partial(LessonRun, session, lesson)


def tallies(session: Session) -> dict[str, Text]:
    lessons, progress, due = own_lessons(session), session.progress, due_skills(session)
    return {
        "today": NOTHING if questions_left(session) else session.voice("today.done-mark"),
        "lessons": Text.of(f"{sum(bool(stars_of(session, entry)) for entry in lessons)}/{len(lessons)}"),
        "puzzles": Text.of(str(round(progress.rating.value))) if progress.ratings else NOTHING,
        "progress": session.voice("ui.home.due", count=len(due)) if due else NOTHING,
    }


def notices(session: Session) -> Notices:
    """The packs that were skipped, and what could not be read in the store, which is told once."""
    voice = session.voice
    # A fault names the host's files, so in a class the server tells the teacher instead.
    skipped = () if session.is_confined else session.library.skipped
    causes = [(Text.of(name), Text.of(tell_placed(voice, fault))) for name, fault in skipped]
    if count := session.new_damage:
        causes.append((voice("ui.notices.store"), voice("ui.notices.unreadable-detail", count=count)))
        session.change(damage_told=len(session.store.unreadable))
    return Notices(session, causes)


def open_from_home(session: Session, destination: Destination) -> Activity:
    match destination:
        case "continue":
            return resume_point(session)[1]()
        case "today":
            return Today(session)
        case "lessons":
            return CourseMap(session)
        case "puzzles":
            return PuzzleMenu(session)
        case "practice":
            return GameSetup(session)
        case "board":
            return AnalysisBoard(session)
        case "progress":
            return ProgressPage(session)
        case "rules":
            return Reference(session, session.settings.rules)
        case "settings":
            return SettingsPage(session)
