"""`conquian validate`: proves lesson and puzzle files."""

from __future__ import annotations

import json
import os
import sys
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
    from tutor.authoring.pack_check import check_paths, packs_without_id
    from tutor.authoring.scaffold import pack_id_for

    named = list({os.path.realpath(path): path for path in paths or named_packs(context)}.values())
    lessons, puzzles, faults = check_paths(named, with_built_in=not paths)
    # Advice for a person, which a script would only have to skip.
    for pack in packs_without_id(named) if sys.stderr.isatty() else ():
        lines = {"id": pack_id_for(pack.name), "formerly": json.dumps(pack.name, ensure_ascii=False)}
        click.echo(voice().plain("authoring.no-id", name=pack.name, **lines), err=True)
    errors = sum(not fault.warning for fault in faults)
    for fault in faults:
        click.echo(tell_placed(voice(), fault))
    # Programs read this line, so it is the same in every language.
    click.echo(f"{lessons} lessons, {puzzles} puzzles, {errors} errors")
    context.exit(1 if errors else 0)
