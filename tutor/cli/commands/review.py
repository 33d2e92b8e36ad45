"""`conquian review`: opens a game file."""

from __future__ import annotations

from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.launch import launch, launch_options
from tutor.cli.options import voice


@click.command(cls=Command, help="review.help")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@launch_options
def review(file: Path) -> None:
    from tutor.activities.review.game_file import import_game
    from tutor.activities.review.saved import review_of
    from tutor.content.files.yaml_reader import FileError

    try:
        game = import_game(file, voice())
    except FileError as error:
        raise InputError(error) from None
    launch(lambda session: review_of(session, game))
