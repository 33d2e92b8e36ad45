"""The conquian command. Each command imports the rest late, so that the app starts fast."""

from __future__ import annotations

import io
import os
import sys

import click

from tutor.cli import (
    analyze,
    arena,
    check,
    completion,
    lesson,
    mine,
    new,
    play,
    preview,
    progress,
    puzzle,
    review,
    rules,
    schema,
    solve,
    validate,
)
from tutor.cli.content import content_option
from tutor.cli.i18n import Command, Group
from tutor.cli.launch import launch, launch_options


@click.group(cls=Group, invoke_without_command=True, help="cli.help.main")
@launch_options
@content_option
@click.version_option(package_name="conquian-tutor", prog_name="conquian", help="cli.help.version")
@click.pass_context
def conquian(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        launch()


COMMANDS: tuple[Command, ...] = (
    lesson.lesson,
    puzzle.puzzle,
    play.play,
    review.review,
    completion.completion,
    rules.rules,
    check.check,
    analyze.analyze,
    progress.progress,
    new.new,
    preview.preview,
    validate.validate,
    solve.solve,
    schema.schema,
    mine.mine,
    arena.arena,
)
for command in COMMANDS:
    conquian.add_command(command)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Neither a stray byte nor a suit glyph may crash a console that lacks it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        conquian(prog_name="conquian")
    except BrokenPipeError:
        os._exit(1)
