"""`conquian validate`: proves lesson and puzzle files."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.content import content_option, named_packs
from tutor.cli.i18n import Command, lang_option, voice

if TYPE_CHECKING:
    from tutor.content.library import Library


@click.command(cls=Command, help="cli.help.validate")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@lang_option
@content_option
@click.pass_context
def validate(context: click.Context, paths: tuple[Path, ...]) -> None:
    from tutor.authoring.messages import tell_placed
    from tutor.content import effort

    named = list({os.path.realpath(path): path for path in paths or named_packs(context)}.values())
    with effort.metered() as meter:
        library = _read(named, with_built_in=not paths)
        faults, speak = library.faults, voice()
        if library.lessons or library.puzzles:
            # Only now, so that a file past the limits is refused at once.
            from tutor.authoring import validate as validation

            faults = validation.validate(library, validation.course_skills()).faults
    # Loading proves no step more than twice, so a pack that took less here is within the limit.
    if 2 * meter.spent > effort.MOST_FOR_PACK:
        from tutor.authoring.installed import over_limit

        faults += (fault for path in named for fault in over_limit(path))
    errors = sum(not fault.warning for fault in faults)
    for fault in faults:
        click.echo(tell_placed(speak, fault))
    # Programs read this line, so it is the same in every language.
    click.echo(f"{len(library.lessons)} lessons, {len(library.puzzles)} puzzles, {errors} errors")
    context.exit(1 if errors else 0)


def _read(named: list[Path], with_built_in: bool) -> Library:
    from tutor.content.folders import fault_of
    from tutor.content.library import BUILT_IN, Library, built_in_folders
    from tutor.content.packs import pack_name
    from tutor.engine.fields import fold

    library = Library().add(BUILT_IN, built_in_folders(), salvage=True) if with_built_in else Library()
    folders = [path for path in named if os.path.isdir(path)]
    # Each folder is a pack, and the files named one by one make another.
    library.extend(Library().add("", [path for path in named if path not in folders], salvage=True))
    for folder in folders:
        library.extend(Library().add(os.path.abspath(folder), [folder], salvage=True))
        if fold(pack_name(folder)) == BUILT_IN:
            library.faults.append(fault_of(folder, "pack-name-taken", word=pack_name(folder)))
    return library
