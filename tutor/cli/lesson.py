"""`conquian lesson`: straight to a lesson."""

from __future__ import annotations

import click

from tutor.cli.launching import launch, launch_options, open_desk
from tutor.cli.naming import completing, lesson_names, lessons_by_name
from tutor.cli.speaking import Command
from tutor.engine.fields import fold, unknown


@click.command(cls=Command, help="cli.help.lesson")
@click.argument("name", metavar="[ID]", required=False, shell_complete=completing(lesson_names))
@launch_options
def lesson(name: str | None) -> None:
    from tutor.activities.course import CourseMap
    from tutor.activities.lesson import Studying, next_lesson

    desk = open_desk()
    if name is None:
        entry = next_lesson(desk)
    else:
        named = lessons_by_name(desk.library)
        # The map of the course shows numbers, so they work too.
        numbered = {str(number): one for number, one in enumerate(desk.library.lessons, 1)}
        entry = named.get(name) or named.get(fold(name)) or numbered.get(name.lstrip("0"))
        if entry is None:
            raise unknown("unknown-lesson", name, named)
    launch(lambda desk: Studying(desk, entry) if entry else CourseMap(desk))
