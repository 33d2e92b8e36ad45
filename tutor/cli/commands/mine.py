"""`conquian mine`: writes puzzles found in seeded self-play."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.options import lang_option, voice
from tutor.disk import make_folder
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
    from tutor.authoring.file_set import write_together
    from tutor.authoring.mining import miner

    chosen = {read_word(name, miner.TABLES) for name in names}
    ending = "-decisions.yaml" if decisions else ".yaml"
    files = {name: out_dir / f"{name}{ending}" for name in miner.TABLES if name in (chosen or PRESETS)}
    options = f"--seed {seed} --count {count}" + "".join(f" --rules {name}" for name in files if chosen)
    options += " --decisions" * decisions
    for path in files.values():
        if os.path.lexists(path) and not miner.is_mined_file(path):
            raise InputError("mine.in-the-way", path=str(path))
    # Now, so that a folder that cannot be made does not cost the search.
    make_folder(out_dir)
    mining = (miner.mine_decisions if decisions else miner.mine)(seed, count, list(files))
    with click.progressbar(mining, count, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        found = list(progress)
    by_file: dict[Path, list[miner.Written]] = {}
    for preset, puzzle in found:
        by_file.setdefault(files[preset], []).append(puzzle)
    write_together({path: miner.file_text(puzzles, options) for path, puzzles in by_file.items()})
    for path, puzzles in by_file.items():
        click.echo(voice().plain("mine.wrote", path=str(path), count=len(puzzles)))
    if len(found) < count:
        click.echo(voice().plain("mine.fewer", found=len(found), count=count))
