"""`conquian validate`: proves lesson and puzzle files."""

from __future__ import annotations

from pathlib import Path

import click

from tutor.cli.speaking import Command, lang_option, voice


@click.command(cls=Command, help="cli.help.validate")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@lang_option
@click.pass_context
def validate(context: click.Context, paths: tuple[Path, ...]) -> None:
    from tutor.authoring import validate as validation
    from tutor.content.library import Library, built_in_library
    from tutor.words.asking import tell_file_fault
    from tutor.words.catalogue import area

    if paths:
        course = [key.removeprefix("skills.") for key in area("en", "skills")]
        report = validation.validate(Library().add("", paths), taught=course)
    else:
        report = validation.validate(built_in_library())
    for fault in report.faults:
        click.echo(tell_file_fault(voice(), fault))
    # Programs read this line, so it is the same in every language.
    click.echo(f"{report.lessons} lessons, {report.puzzles} puzzles, {report.errors} errors")
    context.exit(1 if report.errors else 0)
