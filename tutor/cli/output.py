"""`--output FILE`: a command writes its own file, since a shell's `>` may change the encoding."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

from tutor.cli.options import voice
from tutor.disk import write_whole
from tutor.engine.fields import printable


def _named_file(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    return None if name is None or name == "-" else os.path.expanduser(name)


output_option = click.option("--output", "-o", metavar="FILE", callback=_named_file, help="cli.help.output")


def deliver(answer: str | bytes, output: str | None) -> None:
    """Prints the answer, or writes it to the file. Text gains a last line break; bytes go as they are."""
    if output is not None:
        _write(
            answer if isinstance(answer, bytes) else f"{answer}\n".replace("\n", os.linesep).encode(), output
        )
    elif isinstance(answer, bytes):
        sys.stdout.buffer.write(answer)
    else:
        click.echo(answer)


def _write(data: bytes, name: str) -> None:
    write_whole(Path(name), data)
    if os.path.isfile(name):
        click.echo(voice().plain("cli.output.saved", path=printable(name)))
