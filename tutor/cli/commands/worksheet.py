"""`conquian worksheet`: a pack, a lesson or a theme as a page to print."""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.commands.rules import saved_settings
from tutor.cli.errors import InputError
from tutor.cli.ids import lessons_by_name
from tutor.cli.options import chosen_language, content_option, lang_option, named_packs, voice
from tutor.cli.output import deliver, output_option
from tutor.cli.who import learner_option, stored_learners
from tutor.engine.fields import fold, printable, unknown

if TYPE_CHECKING:
    from tutor.engine.rules import Rules
    from tutor.paper.sources import Material

MOST_COUNT = 100


@click.command(cls=Command, help="worksheet.help.command")
@click.argument("kind", type=click.Choice(("pack", "lesson", "theme"), case_sensitive=False))
@click.argument("name")
@click.option("--count", type=click.IntRange(1, MOST_COUNT), metavar="N", help="worksheet.help.count")
@click.option("--rules", "preset", metavar="NAME", help="authoring.help.solve-rules")
@output_option
@learner_option
@lang_option
@content_option
@click.pass_context
def worksheet(
    context: click.Context, kind: str, name: str, count: int | None, preset: str | None, output: str | None
) -> None:
    from pathvalidate import sanitize_filename

    from tutor.authoring.messages import tell_placed
    from tutor.disk import free_path
    from tutor.learner.settings import Settings
    from tutor.paper.page import page_html
    from tutor.paper.problems import worksheet_of
    from tutor.paper.sources import USUAL_COUNT
    from tutor.words.exercises import tell_remark

    if count and kind != "theme":
        raise InputError("worksheet.count-needs-theme")
    settings = saved_settings()
    with stored_learners() as (_, profiles):
        # In a class, whoever came last is a learner, and the sheet is the teacher's.
        usual = settings if len(profiles) < 2 else Settings()
    context.meta["language"] = chosen_language(context) or usual.language or None
    named = None if preset is None else settings.rules_named(preset)
    material = _material(context, kind, name, named, usual.rules, count or USUAL_COUNT)
    speak = voice(named or material.rules or usual.rules)
    pack_rules = None if named else material.pack_rules
    sheet = worksheet_of(tell_remark(speak, material.title), material.entries, speak, pack_rules)
    for fault in material.broken:
        click.echo(tell_placed(speak, fault), err=True)
        sheet.left_out.append(speak("worksheet.left-out.file", name=printable(fault.path.name)))
    sheet.left_out = list(dict.fromkeys(sheet.left_out))
    for text in sheet.left_out:
        click.echo(speak.plain("worksheet.left-out.line", why=text), err=True)
    if not sheet.parts:
        raise InputError("worksheet.nothing")
    if count and len(sheet.questions) < count:
        click.echo(speak.plain("worksheet.fewer", count=len(sheet.questions)), err=True)
    if output is None and sys.stdout.isatty():
        # HTML is of no use on a terminal.
        name = sanitize_filename(speak.plain("worksheet.file", name=material.name) + ".html", "-")
        output = str(free_path(Path(name)))
    deliver(page_html(sheet).encode(), output, ".html")
    if output:
        click.echo(speak.plain("worksheet.next"))


def _material(
    context: click.Context, kind: str, name: str, named: Rules | None, usual: Rules, count: int
) -> Material:
    from tutor.authoring.installed import installed_library
    from tutor.content.files.yaml_reader import FileError
    from tutor.learner.storage.served_packs import last_served
    from tutor.paper import sources

    if sources.is_path(kind, path := os.path.expanduser(name)):
        try:
            return sources.from_path(Path(path))
        except FileError as error:
            raise InputError(error) from None
    library = installed_library(named_packs(context) or last_served())
    if kind == "pack":
        return sources.of_pack(library, name)
    # The tutor's own content is printed by the rules that the course gives its learners.
    course = library.course_rules
    if kind == "theme":
        material = sources.of_theme_in(library, name, voice(named or course or usual), count)
    elif entry := (lessons := lessons_by_name(library, formerly=True)).get(name) or lessons.get(fold(name)):
        material = sources.of_lesson(library, entry)
    else:
        raise unknown("unknown-lesson-file", name, lessons)
    return replace(material, rules=material.rules or course)
