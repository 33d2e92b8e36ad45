"""`conquian validate`: proves lesson and puzzle files."""

from __future__ import annotations

import os
from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.options import content_option, lang_option, named_packs, voice


@click.command(cls=Command, help="cli.help.validate")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@lang_option
@content_option
@click.pass_context
def validate(context: click.Context, paths: tuple[Path, ...]) -> None:
    from tutor.authoring.messages import tell_placed
    from tutor.authoring.pack_check import check_paths
    from tutor.content.packs import work_limit

    named = list({os.path.realpath(path): path for path in paths or named_packs(context)}.values())
    with work_limit.metered() as meter:
        lessons, puzzles, faults = check_paths(named, with_built_in=not paths)
    # Loading proves no step more than twice, so a pack that took less here is within the limit.
    if 2 * meter.spent > work_limit.MOST_FOR_PACK:
        from tutor.authoring.installed import over_limit

        faults += (fault for path in named for fault in over_limit(path))
    errors = sum(not fault.warning for fault in faults)
    for fault in faults:
        click.echo(tell_placed(voice(), fault))
    # Programs read this line, so it is the same in every language.
    click.echo(f"{lessons} lessons, {puzzles} puzzles, {errors} errors")
    context.exit(1 if errors else 0)
