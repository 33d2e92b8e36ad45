"""Where each entry of the home menu leads, "continue" above all."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.activities.activity import Activity
from tutor.activities.board.studying import AnalysisBoard
from tutor.activities.choosing import due_skills
from tutor.activities.course import CourseMap
from tutor.activities.desk import Desk
from tutor.activities.lesson import Studying, next_lesson, title_of
from tutor.activities.practice import Practice, resume_game, unfinished_game
from tutor.activities.progress import ProgressPage
from tutor.activities.puzzles import PuzzleMenu, Solving
from tutor.activities.reference import Reference
from tutor.activities.settings import SettingsPage
from tutor.activities.views import NOTHING
from tutor.learner.answers import Mode
from tutor.words import Text


def resume_point(desk: Desk) -> tuple[Text, Callable[[], Activity]]:
    """What was left unfinished, or else the best next thing: its description, and how to open it."""
    voice, mark = desk.voice, desk.profile.bookmark
    if mark.get("kind") == "game" and (saved := unfinished_game(desk)):
        return voice("ui.home.resume-game"), partial(resume_game, desk, saved)
    if mark.get("kind") == "puzzles" and mark["mode"] != Mode.REVIEW:
        return voice("ui.home.resume-puzzles"), partial(Solving, desk, Mode(mark["mode"]), mark["theme"])
    lesson = desk.library.lesson(mark["pack"], mark["item"]) if mark.get("kind") == "lesson" else None
    course = desk.progress.lessons[lesson.id] if lesson else None
    if not (course and (course.done or course.misses or not course.stars)):
        if due := due_skills(desk):
            return voice("ui.progress.review", count=len(due)), partial(Solving, desk, Mode.REVIEW)
        lesson = next_lesson(desk, lesson)
    if lesson is None:
        return voice("ui.home.resume-puzzles"), partial(Solving, desk, Mode.RATED)
    return voice("ui.home.resume-lesson", title=title_of(lesson, voice)), partial(Studying, desk, lesson)


def tallies(desk: Desk) -> dict[str, Text]:
    lessons, progress, due = desk.library.lessons, desk.progress, due_skills(desk)
    return {
        "lessons": Text.of(f"{sum(bool(progress.stars(entry.id)) for entry in lessons)}/{len(lessons)}"),
        "puzzles": Text.of(str(round(progress.rating.value))) if progress.ratings else NOTHING,
        "progress": desk.voice("ui.home.due", count=len(due)) if due else NOTHING,
    }


def open_board(desk: Desk, last: Activity | None) -> Activity:
    """The board as it was left, if it has cards on it."""
    return last if isinstance(last, AnalysisBoard) and not last.sketch.is_empty else AnalysisBoard(desk)


def open_from_home(desk: Desk, name: str) -> Activity:
    if name == "continue":
        return resume_point(desk)[1]()
    if name == "rules":
        return Reference(desk, desk.settings.rules)
    pages: dict[str, type[Activity]] = {
        "lessons": CourseMap,
        "puzzles": PuzzleMenu,
        "practice": Practice,
        "board": AnalysisBoard,
        "progress": ProgressPage,
        "settings": SettingsPage,
    }
    return pages[name](desk)
