"""`conquian analyze`: a position explained to a person, or answered as JSON lines."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from tutor.cli.command import Command
from tutor.cli.options import lang_option, voice
from tutor.coach.levels import STRONGEST, Level
from tutor.engine.errors import ConquianError, UnreadableError
from tutor.engine.fields import brief
from tutor.words import Voice
from tutor.words.errors import tell_error

LONGEST_LINE = 100_000


@click.command(cls=Command, help="cli.help.analyze")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--json", "as_json", is_flag=True, help="cli.help.json-lines")
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=STRONGEST.value,
    help="cli.help.level",
)
@click.option("--seed", type=int, default=0, help="cli.help.seed")
@click.option("--rules-only", is_flag=True, help="cli.help.rules-only")
@click.option("--deep", is_flag=True, help="cli.help.deep")
@lang_option
@click.pass_context
def analyze(
    context: click.Context, file: Path, as_json: bool, level: str, seed: int, rules_only: bool, deep: bool
) -> None:
    from tutor.activities.analysis.report import Analysis
    from tutor.content.files.yaml_reader import FileError, read_document

    speak, coach = voice(), None if rules_only else Level(level)
    if as_json and str(file) == "-":
        for line in _lines(_stdin()):
            try:
                answer = Analysis(_read_json(line), speak, coach, seed, deep).answer()
            except ConquianError as error:
                answer = {"error": _tell_keyed(speak, error)}
            click.echo(json.dumps(answer))
        return
    try:
        document = read_document(file, stream=_stdin() if str(file) == "-" else None)
        try:
            # A person gets the considered view, unless they ask for a weaker level's.
            is_deep = deep or (not as_json and coach is STRONGEST)
            analysis = Analysis(document.data, speak, coach, seed, is_deep)
        except ConquianError as error:
            raise FileError(document.fault(error)) from None
    except FileError as error:
        told = [f"{fault.place}: {tell_error(speak, fault.error)}" for fault in error.faults]
        click.echo(json.dumps({"error": " ".join(told)}) if as_json else "\n".join(told), err=not as_json)
        context.exit(2)
    click.echo(json.dumps(analysis.answer()) if as_json else "\n".join(map(str, analysis.report())))


def _stdin() -> BinaryIO:
    # Python gives None for a closed standard input.
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def _tell_keyed(speak: Voice, error: ConquianError) -> str:
    """A line has no line and column to point at, so its error starts with the key at fault."""
    key = error.key[:-1] if error.problem in ("unknown-key", "duplicate-key") else error.key
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in key).lstrip(".")
    return f"{place}: {tell_error(speak, error)}" if place else str(tell_error(speak, error))


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line without its ending. One that is too long is cut, and its rest is dropped."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line.removesuffix(b"\n")


def _read_json(line: bytes) -> object:
    from tutor.content.files.yaml_reader import DEEPEST, decode

    if len(line) > LONGEST_LINE:
        raise UnreadableError("line-too-long", most=LONGEST_LINE)
    if not line.strip():
        raise UnreadableError("empty-line")
    try:
        # Numbers stay text, as in YAML: Python refuses to convert a huge one, and the readers take either.
        return json.loads(decode(line), object_pairs_hook=_without_duplicates, parse_int=str)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            "not-json", cause=f"{error.msg.removesuffix(' at')} ({error.pos + 1})"
        ) from None
    except RecursionError:
        raise UnreadableError("too-deep", most=DEEPEST) from None


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise UnreadableError("duplicate-key", word=brief(key))
        mapping[key] = value
    return mapping
