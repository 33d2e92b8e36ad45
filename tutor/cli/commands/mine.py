"""`conquian mine`: writes puzzles found in seeded self-play."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.options import lang_option, voice
from tutor.engine.fields import read_word
from tutor.engine.rules import PRESETS

MOST_PUZZLES = 2000
"""Keeps one rule set's file within the size that the reader takes."""


@click.command(cls=Command, help="mine.help.command")
@click.argument("out_dir", type=click.Path(path_type=Path, readable=False))
@click.option("--seed", type=int, default=1, metavar="N", help="mine.help.seed")
@click.option(
    "--count", type=click.IntRange(1, MOST_PUZZLES), default=90, metavar="N", help="mine.help.count"
)
@click.option("--rules", "names", multiple=True, metavar="NAME", help="mine.help.rules")
@click.option("--decisions", is_flag=True, help="mine.help.decisions")
@lang_option
def mine(out_dir: Path, seed: int, count: int, names: tuple[str, ...], decisions: bool) -> None:
    from tutor.authoring.mining import miner

    chosen = {read_word(name, PRESETS) for name in names}
    ending = "-decisions.yaml" if decisions else ".yaml"
    files = {preset: out_dir / f"{preset}{ending}" for preset in PRESETS if preset in chosen or not chosen}
    options = f"--seed {seed} --count {count}" + "".join(f" --rules {name}" for name in files if chosen)
    options += " --decisions" * decisions
    try:
        out_dir.mkdir(parents=True, exist_ok=True)
        for path in files.values():
            if path.exists() and not (path.is_file() and path.read_bytes().startswith(miner.HEADER.encode())):
                raise InputError("mine.in-the-way", path=str(path))
        mining = (miner.mine_decisions if decisions else miner.mine)(seed, count, list(files))
        with click.progressbar(mining, count, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
            found = list(progress)
        for preset, path in files.items():
            if puzzles := [puzzle for name, puzzle in found if name == preset]:
                path.write_bytes(miner.file_text(puzzles, options).encode())
                click.echo(voice().plain("mine.wrote", path=str(path), count=len(puzzles)))
    except OSError as error:
        raise InputError("mine.cannot-write", path=str(out_dir), why=error.strerror) from None
    if len(found) < count:
        click.echo(voice().plain("mine.fewer", found=len(found), count=count))
