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
from tutor.activities.game.setup import GameSetup, unfinished_game
from tutor.activities.lessons.lesson import LessonRun, next_lesson, title_of
from tutor.activities.lessons.map import CourseMap
from tutor.activities.menus.notices import Notices
from tutor.activities.menus.progress import ProgressPage
from tutor.activities.menus.reference import Reference
from tutor.activities.menus.settings import SettingsPage
from tutor.activities.puzzles.menu import PuzzleMenu
from tutor.activities.puzzles.selection import due_skills, of_theme
from tutor.activities.puzzles.trainer import Trainer
from tutor.authoring.messages import tell_placed
from tutor.learner.answers import Mode
from tutor.learner.bookmark import GameMark, LessonMark, PuzzlesMark
from tutor.words import Text


def resume_point(session: Session) -> tuple[Text, Callable[[], Activity]]:
    """What was left unfinished, or else the best next thing: its description, and how to open it."""
    voice, mark = session.voice, session.profile.bookmark
    if isinstance(mark, GameMark) and (saved := unfinished_game(session)):
        return voice("ui.home.resume-game"), partial(open_game, session, saved)
    if isinstance(mark, PuzzlesMark) and mark.mode != Mode.REFRESHER:
        return voice("ui.home.resume-puzzles"), partial(Trainer, session, Mode(mark.mode), mark.theme)
    lesson = session.library.lesson(mark.pack, mark.item) if isinstance(mark, LessonMark) else None
    course = session.progress.lessons[lesson.id] if lesson else None
    if not (course and (course.done or course.misses or not course.stars)):
        if due := due_skills(session):
            return voice("ui.progress.refresher", count=len(due)), partial(Trainer, session, Mode.REFRESHER)
        lesson = next_lesson(session, lesson)
    if lesson is None:
        return voice("ui.home.resume-puzzles"), partial(Trainer, session, Mode.RATED)
    return voice("ui.home.resume-lesson", title=title_of(lesson, voice)), partial(LessonRun, session, lesson)


def tallies(session: Session) -> dict[str, Text]:
    lessons, progress, due = session.library.lessons, session.progress, due_skills(session)
    return {
        "lessons": Text.of(f"{sum(bool(progress.stars(entry.id)) for entry in lessons)}/{len(lessons)}"),
        "puzzles": Text.of(str(round(progress.rating.value))) if progress.ratings else NOTHING,
        "progress": session.voice("ui.home.due", count=len(due)) if due else NOTHING,
    }


def open_board(session: Session, last: Activity | None) -> Activity:
    """The board as it was left, if it has cards on it."""
    return last if isinstance(last, AnalysisBoard) and not last.sketch.is_empty else AnalysisBoard(session)


def teacher_of(session: Session, skill: str | None) -> Activity | None:
    """The lesson that teaches a skill, or its puzzles once that has been taken."""
    lesson = next((entry for entry in session.library.lessons if skill in entry.item.teaches), None)
    if skill and of_theme(session, skill) and (lesson is None or session.progress.stars(lesson.id)):
        return Trainer(session, Mode.THEME, skill)
    return LessonRun(session, lesson) if lesson else None


def skipped_packs(session: Session) -> Notices:
    voice = session.voice
    causes = [(Text.of(name), Text.of(tell_placed(voice, fault))) for name, fault in session.library.skipped]
    return Notices(session, causes)


def open_from_home(session: Session, destination: Destination) -> Activity:
    match destination:
        case "continue":
            return resume_point(session)[1]()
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
