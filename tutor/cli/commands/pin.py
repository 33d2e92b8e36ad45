"""`conquian pin`: gives a learner of the class a new PIN, whether or not the server is running."""

from __future__ import annotations

import click

from tutor.cli.command import Command
from tutor.cli.errors import InputError
from tutor.cli.options import lang_option, voice
from tutor.cli.who import existing_store, find_learner, names_in


@click.command(cls=Command, help="serve.help.pin")
@click.argument("name", nargs=-1, required=True)
@lang_option
def pin(name: tuple[str, ...]) -> None:
    from tutor.learner.storage.pins import random_pin, set_pin

    with existing_store() as store:
        profile = find_learner(store, " ".join(name))
        shown = names_in(store)[profile.id]
    if not profile.name:
        raise InputError("serve.pin.unnamed", name=shown)
    set_pin(profile, digits := random_pin())
    click.echo(voice().plain("serve.pin.new", name=shown, pin=digits))
