"""`conquian puzzle`: straight to a rated puzzle."""

from __future__ import annotations

import click

from tutor.cli.launching import launch, launch_options
from tutor.cli.speaking import Command


@click.command(cls=Command, help="cli.help.puzzle")
@launch_options
def puzzle() -> None:
    from tutor.activities.puzzles import Solving
    from tutor.learner.answers import Mode

    launch(lambda desk: Solving(desk, Mode.RATED))
