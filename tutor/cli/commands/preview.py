"""`conquian preview`: a lesson or puzzle file in the real app, reloaded on each save."""

from __future__ import annotations

import os
from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.launch import drive, launch_options
from tutor.cli.options import chosen_language


@click.command(cls=Command, help="authoring.help.preview")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--step", "name", metavar="ID", help="authoring.help.preview-step")
@launch_options
@click.pass_context
def preview(context: click.Context, file: Path, name: str | None) -> None:
    from tutor.activities.preview.pages import open_preview
    from tutor.content.files.folders import fault_of
    from tutor.content.files.yaml_reader import FileError

    if not os.path.exists(file):
        raise InputError(FileError(fault_of(file, "no-such-file")))
    drive(open_preview(file, name, chosen_language(context)))
