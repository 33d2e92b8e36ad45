"""`conquian lesson`: straight to a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.ids import completing, lesson_names, lessons_by_name
from tutor.cli.launch import launch, launch_options, open_session
from tutor.engine.fields import fold, unknown

if TYPE_CHECKING:
    from tutor.activities.core.session import Session
    from tutor.content.packs.library import Entry
    from tutor.content.schema.lesson_file import Lesson


@click.command(cls=Command, help="cli.help.lesson")
@click.argument("name", metavar="[ID]", required=False, shell_complete=completing(lesson_names))
@launch_options
def lesson(name: str | None) -> None:
    from tutor.activities.lessons.course import all_lessons, next_lesson
    from tutor.activities.lessons.lesson import LessonRun
    from tutor.activities.lessons.map import CourseMap

    def chosen(session: Session) -> Entry[Lesson] | None:
        if name is None:
            return next_lesson(session)
        named = lessons_by_name(session.library, formerly=True)
        # The map of the course shows numbers, so they work too.
        numbered = {str(number): one for number, one in enumerate(all_lessons(session), 1)}
        whole = {fold("/".join(one.id)): one for one in session.library.lessons}
        if entry := named.get(name) or (whole | named).get(fold(name)) or numbered.get(name.lstrip("0")):
            return entry
        raise unknown("unknown-lesson", name, lessons_by_name(session.library))

    # A wrong name is told at once. In a second window, the learner may yet turn out to be another.
    chosen(open_session())
    launch(lambda session: LessonRun(session, entry) if (entry := chosen(session)) else CourseMap(session))
