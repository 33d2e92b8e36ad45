"""`conquian learners`: lists, exports, imports and deletes the learners of this computer."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from pathlib import Path

import click

from tutor.cli.command import Command, Group
from tutor.cli.errors import InputError
from tutor.cli.options import lang_option, voice
from tutor.cli.output import deliver
from tutor.cli.who import find_learner, shown_name, stored_learners
from tutor.engine.fields import fold


@click.group(cls=Group, invoke_without_command=True, help="classroom.help.learners")
@lang_option
@click.pass_context
def learners(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        with stored_learners() as (_, profiles):
            for name in sorted(map(shown_name, profiles), key=fold):
                click.echo(name)


@learners.command("export", cls=Command, help="classroom.help.export")
@click.argument("name")
@click.option("--output", "-o", metavar="FILE", help="classroom.help.export-to")
@lang_option
def export(name: str, output: str | None) -> None:
    from tutor.activities.classroom.files import learner_file_name
    from tutor.disk import free_path
    from tutor.learner.transfer.learner_file import write_learner
    from tutor.learner.transfer.transfer import Transfer

    with stored_learners() as (store, profiles):
        profile = find_learner(profiles, name)
        assert store is not None
        with closing(Transfer(store.path)) as transfer:
            data = write_learner(transfer.export(profile.id)).encode()
    output = output or str(free_path(Path(learner_file_name(shown_name(profile))), data))
    deliver(data, None if output == "-" else os.path.expanduser(output))


@learners.command("import", cls=Command, help="classroom.help.import")
@click.argument("file")
@click.option("--into", metavar="NAME", help="classroom.help.into")
@click.option("--as", "new_name", metavar="NAME", help="classroom.help.as")
@lang_option
def import_(file: str, into: str | None, new_name: str | None) -> None:
    from tutor.activities.classroom.transfer_pages import free_name, namesake, tell_import
    from tutor.learner.paths import store_path
    from tutor.learner.transfer.learner_file import read_learner
    from tutor.learner.transfer.transfer import Transfer

    if into is not None and new_name is not None:
        raise InputError("classroom.import.both")
    learner = read_learner(Path(os.path.expanduser(file)))
    with closing(Transfer(store_path())) as transfer:
        profiles = transfer.profiles()
        same = transfer.recognise(learner) if into is None else find_learner(profiles, into)
        if same is None and new_name is None and (other := namesake(profiles, learner.name)):
            raise InputError("classroom.import.which", name=other.name, free=free_name(profiles, other.name))
        if same and new_name is not None and fold(" ".join(new_name.split())) != fold(same.name):
            raise InputError("classroom.import.known", name=shown_name(same))
        done = transfer.merge(learner, same) if same else transfer.add(learner, new_name)
    click.echo(str(tell_import(voice(), done, shown_name(done.profile))))


@learners.command("delete", cls=Command, help="classroom.help.delete")
@click.argument("name")
@click.option("--yes", is_flag=True, help="classroom.help.yes")
@lang_option
@click.pass_context
def delete(context: click.Context, name: str, yes: bool) -> None:
    from tutor.activities.move_input.vocabulary import means
    from tutor.learner.transfer.transfer import Transfer
    from tutor.plain.typed_lines import typed_lines

    speak = voice()
    with stored_learners() as (store, profiles):
        profile = find_learner(profiles, name)
        assert store is not None
    name = shown_name(profile)
    if not yes:
        with closing(Transfer(store.path)) as transfer:
            transfer.require_free(profile)
        click.echo(speak.plain("classroom.delete.question", name=name), nl=False)
        click.echo(f" {speak('classroom.delete.warning')}\n{speak('classroom.delete.prompt')} ", nl=False)
        if not means(next(typed_lines(sys.stdin), ""), "yes"):
            click.echo(speak.plain("classroom.delete.kept"))
            context.exit(1)
    with closing(Transfer(store.path)) as transfer:
        transfer.delete(profile)
    click.echo(speak.plain("classroom.delete.done", name=name))
