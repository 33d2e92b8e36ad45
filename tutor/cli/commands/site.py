"""`conquian site`: the whole tutor as files for any static host."""

from __future__ import annotations

from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.options import content_option, lang_option, named_packs, voice
from tutor.engine.fields import printable


@click.command(cls=Command, help="site.help")
@click.argument("folder", type=click.Path(path_type=Path))
@content_option
@lang_option
@click.pass_context
def site(context: click.Context, folder: Path) -> None:
    from tutor.authoring.installed import unplayable
    from tutor.content.files.yaml_reader import FileError
    from tutor.content.packs.loader import load_library
    from tutor.learner.paths import index_folder
    from tutor.site.build import build_site

    # The packs folder is left out: only what is named is published.
    library, say = load_library(named_packs(context), index_folder(), unplayable), voice().plain
    if faults := [fault for _, fault in library.skipped if not fault.warning]:
        raise InputError(FileError(*faults))
    size = build_site(folder.expanduser(), library, lambda step: click.echo(say(f"site.step.{step}")))
    click.echo(say("site.done", path=printable(str(folder)), size=round(size / 1e6)))
