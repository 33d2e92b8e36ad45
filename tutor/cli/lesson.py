"""`conquian lesson`: straight to a lesson."""

from __future__ import annotations

import click

from tutor.cli.i18n import Command
from tutor.cli.ids import completing, lesson_names, lessons_by_name
from tutor.cli.launch import launch, launch_options, open_session
from tutor.engine.fields import fold, unknown


@click.command(cls=Command, help="cli.help.lesson")
@click.argument("name", metavar="[ID]", required=False, shell_complete=completing(lesson_names))
@launch_options
def lesson(name: str | None) -> None:
    from tutor.activities.lessons.course import all_lessons, next_lesson
    from tutor.activities.lessons.lesson import LessonRun
    from tutor.activities.lessons.map import CourseMap

    session = open_session()
    if name is None:
        entry = next_lesson(session)
    else:
        named = lessons_by_name(session.library)
        # The map of the course shows numbers, so they work too.
        numbered = {str(number): one for number, one in enumerate(all_lessons(session), 1)}
        entry = named.get(name) or named.get(fold(name)) or numbered.get(name.lstrip("0"))
        if entry is None:
            raise unknown("unknown-lesson", name, named)
    launch(lambda session: LessonRun(session, entry) if entry else CourseMap(session))
