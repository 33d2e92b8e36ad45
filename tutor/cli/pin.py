"""`conquian pin`: gives a learner of the class a new PIN, whether or not the server is running."""

from __future__ import annotations

from contextlib import closing

import click

from tutor.cli.i18n import Command, InputError, lang_option, voice
from tutor.engine.fields import fold, printable


@click.command(cls=Command, help="serve.help.pin")
@click.argument("name", nargs=-1, required=True)
@lang_option
def pin(name: tuple[str, ...]) -> None:
    from tutor.learner.paths import store_path
    from tutor.learner.pins import random_pin, set_pin
    from tutor.learner.store import Store

    wanted = " ".join(" ".join(name).split())
    with closing(Store(store_path())) as store:
        named = sorted((one for one in store.profiles() if one.name), key=lambda one: one.id)
    if not (profile := next((one for one in named if fold(one.name) == fold(wanted)), None)):
        names = ", ".join(sorted((one.name for one in named), key=fold))
        raise InputError(
            "serve.pin.unknown" if named else "serve.pin.nobody", name=printable(wanted), names=names
        )
    set_pin(profile, digits := random_pin())
    click.echo(voice().plain("serve.pin.new", name=profile.name, pin=digits))
