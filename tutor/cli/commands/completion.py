"""`conquian completion`: the script that teaches a shell to complete the commands."""

from __future__ import annotations

import click

from tutor.cli.command import Command
from tutor.cli.options import lang_option

SHELLS = ("bash", "zsh", "fish")


@click.command(cls=Command, help="cli.help.completion")
@click.argument("shell", type=click.Choice(SHELLS, case_sensitive=False))
@lang_option
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    click.echo(completer(context.find_root().command, {}, "conquian", "_CONQUIAN_COMPLETE").source())
