"""`conquian puzzle`: straight to a rated puzzle."""

from __future__ import annotations

import click

from tutor.cli.i18n import Command
from tutor.cli.launch import launch, launch_options


@click.command(cls=Command, help="cli.help.puzzle")
@launch_options
def puzzle() -> None:
    from tutor.activities.puzzles.trainer import Trainer
    from tutor.learner.answers import Mode

    launch(lambda session: Trainer(session, Mode.RATED))
