"""The conquian command. Each command imports the rest late, so that the app starts fast."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module

import click

from tutor.cli.content import content_option
from tutor.cli.i18n import Group
from tutor.cli.launch import launch, launch_options

COMMANDS = (
    *("lesson", "puzzle", "play", "review", "completion", "rules", "check", "analyze", "progress"),
    *("new", "preview", "validate", "solve", "schema", "mine", "arena"),
)
"""Each is the function of that name, in the module of that name."""


class _Commands(Mapping[str, click.Command]):
    """Imports a command when it is asked for."""

    def __getitem__(self, name: str) -> click.Command:
        if name not in COMMANDS:
            raise KeyError(name)
        command: click.Command = vars(import_module(f"tutor.cli.{name}"))[name]
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


@click.group(cls=Group, commands=_Commands(), invoke_without_command=True, help="cli.help.main")
@launch_options
@content_option
@click.version_option(package_name="conquian-tutor", prog_name="conquian", help="cli.help.version")
@click.pass_context
def conquian(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        launch()


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Neither a stray byte nor a suit glyph may crash a console that lacks it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        conquian(prog_name="conquian")
    except BrokenPipeError:
        os._exit(1)
