"""`conquian analyze`: a position explained to a person, or answered as JSON lines."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from tutor.cli.speaking import Command, InputError, lang_option, voice
from tutor.coach.levels import STRONGEST, Level
from tutor.engine.faults import ConquianError, UnreadableError
from tutor.words.rulings import tell_error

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
@lang_option
def analyze(file: Path, as_json: bool, level: str, seed: int, rules_only: bool) -> None:
    from tutor.activities.analysis import Analysis
    from tutor.content.yamlfile import MOST_BYTES, FileError, decode, parse_document, read_document

    coach = None if rules_only else Level(level)
    stdin = sys.stdin.buffer
    if as_json and str(file) == "-":
        for line in _lines(stdin):
            try:
                answer = Analysis(_read_json(line), voice(), coach, seed).answer()
            except ConquianError as error:
                answer = {"error": str(tell_error(voice(), error))}
            click.echo(json.dumps(answer))
        return
    try:
        piped = str(file) == "-"
        document = parse_document(decode(stdin.read(MOST_BYTES)), file) if piped else read_document(file)
        try:
            analysis = Analysis(document.data, voice(), coach, seed)
        except ConquianError as error:
            raise FileError(document.fault(error)) from None
    except FileError as error:
        raise InputError(error) from None
    except UnicodeDecodeError:
        raise UnreadableError("not-text") from None
    click.echo(json.dumps(analysis.answer()) if as_json else "\n".join(map(str, analysis.report())))


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. One that is too long is cut, and its rest is dropped."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        if line.strip():
            yield line


def _read_json(line: bytes) -> object:
    from tutor.content.yamlfile import decode

    if len(line) > LONGEST_LINE:
        raise UnreadableError("line-too-long", most=LONGEST_LINE)
    try:
        return json.loads(decode(line), object_pairs_hook=_without_duplicates)
    except ConquianError:
        raise
    except (ValueError, RecursionError) as error:
        raise UnreadableError("not-json", cause=getattr(error, "msg", type(error).__name__)) from None


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise UnreadableError("duplicate-key", word=key)
        mapping[key] = value
    return mapping
