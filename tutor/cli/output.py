"""`--output FILE`: a command writes its own file, since a shell's `>` may change the encoding."""

from __future__ import annotations

import os
from pathlib import Path

import click

from tutor.cli.errors import InputError
from tutor.cli.options import named_packs, voice
from tutor.cli.streams import print_bytes
from tutor.disk import write_whole
from tutor.engine.fields import printable
from tutor.learner.paths import home

_WRITTEN_AS = {
    ".html": (".html", ".htm"),
    ".txt": (".txt",),
    ".csv": (".csv", ".txt"),
    ".xlsx": (".xlsx",),
    ".json": (".json", ".txt"),
    ".conquian": (".conquian", ".json", ".txt"),
}
"""Each format that a command writes, with the endings that are true of it."""
_NEVER_WRITTEN = (
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".xls", ".ods", ".numbers", ".pptx"),
    *(".png", ".jpg", ".jpeg", ".svg", ".zip", ".yaml", ".yml", ".sqlite3"),
)


def _named_file(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    return None if name is None or name == "-" else os.path.expanduser(name)


output_option = click.option("--output", "-o", metavar="FILE", callback=_named_file, help="cli.help.output")


def check_output(context: click.Context) -> None:
    """Before any command runs, refuses an `--output` that is its input, or that ends like another format."""
    arguments = dict(context.params)
    if not (name := arguments.pop("output", None)):
        return
    target = Path(os.path.realpath(os.path.expanduser(name)))
    named = [Path(os.path.expanduser(one)) for one in arguments.values() if isinstance(one, str | Path)]
    inputs = [*named, *named_packs(context), *home().glob("*.sqlite3*")]
    if os.path.isfile(target) and any(os.path.exists(one) and target.samefile(one) for one in inputs):
        raise InputError("cli.output.is-input", path=printable(name))
    # This also covers the files within a pack, which Notepad may have named `.yaml.txt`.
    for path in (Path(name.lower()), Path(target.name.lower().removesuffix(".txt"))):
        if path.suffix in _NEVER_WRITTEN:
            raise InputError("cli.output.never-written", path=printable(name), ending=path.suffix)


def deliver(answer: str | bytes, output: str | None, ending: str) -> None:
    """Prints the answer, or writes it to the file. Text gains a last line break; bytes go as they are.

    `ending` is that of the answer's format, such as `.csv`.
    """
    if output is not None:
        data = answer if isinstance(answer, bytes) else f"{answer}\n".replace("\n", os.linesep).encode()
        _save(data, output, ending)
    elif isinstance(answer, bytes):
        print_bytes(answer)
    else:
        click.echo(answer)


def _save(data: bytes, output: str, ending: str) -> None:
    given = Path(output).suffix.lower()
    if given not in _WRITTEN_AS[ending] and any(given in one for one in _WRITTEN_AS.values()):
        better = printable(str(Path(output).with_suffix(ending)))
        raise InputError("cli.output.other-format", path=printable(output), ending=ending, better=better)
    write_whole(Path(output), data)
    if os.path.isfile(output):
        click.echo(voice().plain("cli.output.saved", path=printable(output)))
