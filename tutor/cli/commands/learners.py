"""`conquian learners`: lists, exports, imports and deletes the learners of this computer."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from tutor.cli.command import Command, Group
from tutor.cli.errors import InputError
from tutor.cli.options import lang_option, voice
from tutor.cli.output import deliver
from tutor.cli.who import existing_store, find_learner, listed_learners, names_in
from tutor.learner.names import free_name, learner_key

if TYPE_CHECKING:
    from tutor.learner.transfer.rows import Returned, Stepwise


def _with_progress(key: str, work: Stepwise[Returned]) -> Returned:
    """In a terminal, shows a bar under the catalogue's entry `key`."""
    label, hidden = voice().plain(key), not sys.stderr.isatty()
    with closing(work), click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden) as bar:
        try:
            while True:
                bar.update(max(round(100 * next(work)) - bar.pos, 0))
        except StopIteration as end:
            bar.update(100 - bar.pos)
            return cast("Returned", end.value)


@click.group(cls=Group, invoke_without_command=True, help="classroom.help.learners")
@lang_option
@click.pass_context
def learners(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        with existing_store() as store:
            for name in listed_learners(store).values():
                click.echo(name)


@learners.command("export", cls=Command, help="classroom.help.export")
@click.argument("name")
@click.option("--output", "-o", metavar="FILE", help="classroom.help.export-to")
@lang_option
def export(name: str, output: str | None) -> None:
    from tutor.activities.classroom.files import ENDING, learner_file_name
    from tutor.disk import free_path
    from tutor.learner.paths import store_path
    from tutor.learner.transfer.transfer import Transfer

    with existing_store() as store:
        profile = find_learner(store, name)
        name = names_in(store)[profile.id]
    with closing(Transfer(store_path())) as transfer:
        data = _with_progress("classroom.export.busy", transfer.export(profile.id))
        left_out = len(transfer.unreadable)
    output = output or str(free_path(Path(learner_file_name(name)), data))
    deliver(data, None if output == "-" else os.path.expanduser(output), ENDING)
    if left_out:
        click.echo(voice().plain("ui.notices.unreadable-detail", count=left_out), err=True)


@learners.command("import", cls=Command, help="classroom.help.import")
@click.argument("file")
@click.option("--into", metavar="NAME", help="classroom.help.into")
@click.option("--as", "new_name", metavar="NAME", help="classroom.help.as")
@lang_option
def import_(file: str, into: str | None, new_name: str | None) -> None:
    from tutor.activities.classroom.transfer_pages import tell_import
    from tutor.learner.paths import store_path
    from tutor.learner.transfer.importer import Importer
    from tutor.learner.transfer.learner_file import read_learner

    if into is not None and new_name is not None:
        raise InputError("classroom.import.both")
    learner = _with_progress("classroom.import.reading", read_learner(Path(os.path.expanduser(file))))
    with closing(Importer(store_path())) as importer:
        same = importer.recognise(learner) if into is None else find_learner(importer, into)
        if same is None and new_name is None and (other := importer.namesake(learner.profile.name)):
            names = names_in(importer)
            free = free_name(other.name, importer.names().values())
            raise InputError("classroom.import.which", name=names[other.id], free=free)
        if same and new_name is not None and learner_key(new_name) != learner_key(same.name):
            raise InputError("classroom.import.known", name=names_in(importer)[same.id])
        work = importer.merge(learner, same) if same else importer.add(learner, new_name)
        done = _with_progress("classroom.import.busy", work)
        click.echo(str(tell_import(voice(), done, names_in(importer)[done.profile.id])))


@learners.command("delete", cls=Command, help="classroom.help.delete")
@click.argument("name")
@click.option("--yes", is_flag=True, help="classroom.help.yes")
@lang_option
@click.pass_context
def delete(context: click.Context, name: str, yes: bool) -> None:
    from tutor.activities.move_input.vocabulary import means
    from tutor.learner.paths import store_path
    from tutor.learner.transfer.transfer import Transfer
    from tutor.plain.typed_lines import typed_lines

    speak = voice()
    with existing_store() as store:
        profile = find_learner(store, name)
        name = names_in(store)[profile.id]
    if not yes:
        with closing(Transfer(store_path())) as transfer:
            transfer.require_free(profile)
        click.echo(speak.plain("classroom.delete.question", name=name), nl=False)
        click.echo(f" {speak('classroom.delete.warning')}\n{speak('classroom.delete.prompt')} ", nl=False)
        if not means(next(typed_lines(sys.stdin), ""), "yes"):
            click.echo(speak.plain("classroom.delete.kept"))
            context.exit(1)
    with closing(Transfer(store_path())) as transfer:
        transfer.delete(profile)
    click.echo(speak.plain("classroom.delete.done", name=name))
