"""What the home screen shows of a learner's course."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Page
from tutor.activities.packs import checklist
from tutor.activities.packs.course_page import course_title, open_assignment
from tutor.words import Text


def with_course(session: Session, page: Page[Any]) -> Page[Any]:
    """The home page, whose first item is the course, with that filled in."""
    voice, course = session.voice, checklist.all_assignments(session)
    following, (done, count) = checklist.up_next(course), checklist.tally(course)
    detail = voice("pack.next", title=following.label) if following else voice("pack.finished")
    label = voice("pack.courses" if session.library.packs[1:] else "ui.home.course")
    first = replace(page.items[0], label=label, value=Text.of(f"{done}/{count}"), detail=(detail,))
    return replace(
        page,
        items=(first, *page.items[1:]),
        headline=(NOTHING, course_title(session)),
        outline=checklist.outline(session, course),
    )


def course_resume_point(session: Session) -> tuple[Text, Callable[[], Activity]] | None:
    if following := checklist.up_next(checklist.all_assignments(session)):
        return session.voice("pack.next", title=following.label), partial(open_assignment, session, following)
    return None
