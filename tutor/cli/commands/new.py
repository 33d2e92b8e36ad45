"""`conquian new`: a commented lesson, puzzle file or pack that already passes."""

from __future__ import annotations

from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.commands.rules import saved_settings
from tutor.cli.options import lang_option, voice


@click.command(cls=Command, help="authoring.help.new")
@click.argument("kind", type=click.Choice(("lesson", "puzzle", "pack"), case_sensitive=False))
@click.argument("name", type=click.Path(path_type=Path, readable=False))
@lang_option
def new(kind: str, name: Path) -> None:
    from tutor.authoring.names import shell_word
    from tutor.authoring.scaffold import scaffold
    from tutor.learner.paths import packs_folder

    speak = voice()
    files = scaffold(kind, name, speak.language, saved_settings().house_rules if kind == "pack" else None)
    for file in files:
        click.echo(speak.plain("authoring.new.wrote", path=str(file)))
    click.echo(speak.plain("authoring.new.next", path=shell_word(str(files[0]))))
    if kind == "pack":
        click.echo(speak.plain("authoring.new.share", path=str(packs_folder())))
