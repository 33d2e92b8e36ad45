"""`conquian validate`: proves lesson and puzzle files."""

from __future__ import annotations

import os
from pathlib import Path

import click

from tutor.cli.content import content_option, named_packs
from tutor.cli.i18n import Command, lang_option, voice


@click.command(cls=Command, help="cli.help.validate")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@lang_option
@content_option
@click.pass_context
def validate(context: click.Context, paths: tuple[Path, ...]) -> None:
    from tutor.authoring.messages import tell_placed
    from tutor.content.folders import fault_of
    from tutor.content.library import BUILT_IN, Library, built_in_folders
    from tutor.content.packs import pack_name
    from tutor.engine.fields import fold

    library = Library() if paths else Library().add(BUILT_IN, built_in_folders(), salvage=True)
    named = {os.path.realpath(path): path for path in paths or named_packs(context)}.values()
    folders = [path for path in named if os.path.isdir(path)]
    # Each folder is a pack, and the files named one by one make another.
    library.extend(Library().add("", [path for path in named if path not in folders], salvage=True))
    for folder in folders:
        library.extend(Library().add(os.path.abspath(folder), [folder], salvage=True))
        if fold(pack_name(folder)) == BUILT_IN:
            library.faults.append(fault_of(folder, "pack-name-taken", word=pack_name(folder)))
    faults, speak = library.faults, voice()
    if library.lessons or library.puzzles:
        # Only now, so that a file past the limits is refused at once.
        from tutor.authoring import validate as validation

        faults = validation.validate(library, validation.course_skills()).faults
    errors = sum(not fault.warning for fault in faults)
    for fault in faults:
        click.echo(tell_placed(speak, fault))
    # Programs read this line, so it is the same in every language.
    click.echo(f"{len(library.lessons)} lessons, {len(library.puzzles)} puzzles, {errors} errors")
    context.exit(1 if errors else 0)
