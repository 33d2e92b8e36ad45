"""Where a learner stands in each pack: what is done, and what is next."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from tutor.activities.core.session import Session
from tutor.activities.core.views import Item
from tutor.activities.lessons.course import stars_of
from tutor.content.packs.library import Entry
from tutor.content.packs.manifest import Pack
from tutor.content.packs.order import in_order
from tutor.content.schema.lesson_file import Lesson
from tutor.words import Text
from tutor.words.exercises import skill_name, tell_remark

OUTLINE_ROWS = 7
AssignmentState = Literal["new", "started", "missed", "done"]


@dataclass(frozen=True)
class Assignment:
    """A lesson or a puzzle of a course."""

    entry: Entry[Any]
    label: Text
    state: AssignmentState
    stars: int = 0

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.entry.item, Lesson)


def title_of_pack(session: Session, pack: Pack) -> Text:
    return tell_remark(session.voice, pack.title)


def assignments(session: Session, pack: Pack) -> list[Assignment]:
    rules, progress = session.rules_for(pack.id), session.progress
    voice, found, puzzles = session.voice.under(rules), [], 0
    for entry in in_order(pack, session.library):
        item = entry.item
        if not item.applies_to(rules):
            continue
        if isinstance(item, Lesson):
            course, label = progress.lessons[entry.id], tell_remark(voice, item.title)
            is_begun = course.done or course.misses
            stars = stars_of(session, entry)
            state: AssignmentState = "done" if stars else "started" if is_begun else "new"
            found.append(Assignment(entry, label, state, stars))
        else:
            puzzles += 1
            label = tell_remark(voice, item.title) if item.title else voice("pack.untitled", number=puzzles)
            state = (
                "done" if entry.id in progress.solved else "missed" if entry.id in progress.tried else "new"
            )
            found.append(Assignment(entry, label, state))
    return found


def all_assignments(session: Session) -> list[Assignment]:
    return [one for pack in session.library.packs for one in assignments(session, pack)]


def up_next(course: list[Assignment]) -> Assignment | None:
    """A missed puzzle waits until the rest is done, so that it holds nobody up."""
    waiting = [one for one in course if one.state != "done"]
    return min(waiting, key=lambda one: one.state == "missed", default=None)


def tally(course: list[Assignment]) -> tuple[int, int]:
    return sum(one.state == "done" for one in course), len(course)


def mark_of(session: Session, one: Assignment, is_next: bool) -> Text:
    if is_next:
        return session.voice("ui.course.up-next")
    return Text() if one.state == "new" else session.voice(f"pack.mark.{one.state}")


def details_of_assignment(session: Session, one: Assignment) -> tuple[Text, ...]:
    voice, item = session.voice, one.entry.item
    if not one.is_lesson:
        return voice("pack.puzzle", theme=skill_name(voice, item.theme)), voice(f"pack.state.{one.state}")
    steps = item.steps_for(session.rules_for(one.entry.pack))
    done = sum(step.id in session.progress.lessons[one.entry.id].done for step in steps)
    state = voice(f"ui.course.{one.state}", done=done, count=len(steps))
    return voice("pack.lesson-done" if one.stars else "pack.lesson", count=one.stars), state


def outline(session: Session, course: list[Assignment]) -> tuple[Item, ...]:
    """The stretch of the list around what is next, for the home screen."""
    following = up_next(course)
    at = course.index(following) if following else len(course)
    start = max(0, min(at - OUTLINE_ROWS // 2, len(course) - OUTLINE_ROWS))
    return tuple(
        Item(one.label, value=mark_of(session, one, one is following), is_next=one is following)
        for one in course[start : start + OUTLINE_ROWS]
    )
