"""`conquian puzzle`: straight to a rated puzzle, or to the one with this id."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.ids import completing
from tutor.cli.launch import launch, launch_options, open_session
from tutor.cli.options import named_packs
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import fold, unknown

if TYPE_CHECKING:
    from tutor.content.packs.library import Entry, Library
    from tutor.content.schema.lesson_file import Puzzle


def _by_name(library: Library) -> dict[str, Entry[Puzzle]]:
    """Each goes by `pack/id`, and by its id alone, on which a pack has the first claim."""
    from tutor.content.packs.library import BUILT_IN

    named: dict[str, Entry[Puzzle]] = {}
    for entry in sorted(library.puzzles, key=lambda entry: entry.pack == BUILT_IN):
        named.setdefault(entry.item.id, entry)
    return named | {fold("/".join(entry.id)): entry for entry in library.puzzles}


def _names(context: click.Context) -> list[str]:
    from tutor.authoring.installed import installed_library

    return list(_by_name(installed_library(named_packs(context))))


def _find(library: Library, name: str) -> Entry[Puzzle]:
    named = _by_name(library)
    if entry := named.get(fold(name)):
        return entry
    error = unknown("unknown-puzzle", name, named)
    # With no near one, the error would list them all.
    raise error if error.facts["near"] else UnreadableError("unknown-puzzle", word=error.facts["word"])


@click.command(cls=Command, help="cli.help.puzzle")
@click.argument("name", metavar="[ID]", required=False, shell_complete=completing(_names))
@launch_options
def puzzle(name: str | None) -> None:
    from tutor.activities.puzzles.single import SinglePuzzle
    from tutor.activities.puzzles.trainer import Trainer
    from tutor.learner.answers import Mode

    if name is None:
        launch(lambda session: Trainer(session, Mode.RATED))
    entry = _find(open_session().library, name)
    launch(lambda session: SinglePuzzle(session, entry))
