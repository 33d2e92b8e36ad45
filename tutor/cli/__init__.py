"""The conquian command. Each command imports the rest late, so that the app starts fast."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module

import click

from tutor.cli.command import Group
from tutor.cli.errors import InputError, exit_statuses, unwind_on_signals
from tutor.cli.launch import launch, launch_options
from tutor.cli.options import content_option
from tutor.cli.streams import guard_output
from tutor.engine.fields import printable
from tutor.learner.paths import home

COMMANDS = (
    *("lesson", "puzzle", "play", "review", "completion", "rules", "check", "analyze", "progress"),
    *("serve", "site", "pin", "classroom", "learners"),
    *("new", "preview", "validate", "solve", "worksheet", "schema", "mine", "arena"),
)
"""Each is the function of that name, in the module of that name."""


class _Commands(Mapping[str, click.Command]):
    """Imports a command when it is asked for."""

    def __getitem__(self, name: str) -> click.Command:
        if name not in COMMANDS:
            raise KeyError(name)
        command: click.Command = vars(import_module(f"tutor.cli.commands.{name}"))[name]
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
    if str(home()).startswith("~"):
        # It would become a folder of that name, wherever the command happens to be run.
        raise InputError("cli.no-home", path=printable(str(home())))
    if context.invoked_subcommand is None:
        launch()


def main() -> None:
    guard_output()
    unwind_on_signals()
    # Each command has its own. This one is for what Click does around them, such as completion.
    with exit_statuses():
        conquian(prog_name="conquian")
