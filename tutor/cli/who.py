"""`--learner NAME`: whose profile a command uses."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from tutor.cli.options import voice
from tutor.content.languages import LANGUAGES
from tutor.engine.faults import ConquianError
from tutor.engine.fields import brief, fold, unknown
from tutor.words import Voice

if TYPE_CHECKING:
    from tutor.learner.storage.store import Profile, Store


def _remember(context: click.Context, _: click.Parameter, name: str | None) -> None:
    if name is not None:
        context.meta["learner"] = name


learner_option = click.option(
    "--learner", metavar="NAME", expose_value=False, callback=_remember, help="classroom.help.learner"
)


def shown_name(profile: Profile, speak: Voice | None = None) -> str:
    return profile.name or (speak or voice()).plain("ui.profiles.unnamed", number=profile.id)


def find_learner(profiles: Sequence[Profile], name: str) -> Profile:
    """By the name as it is written, or else in any letter case, with or without accents."""
    if not profiles:
        raise ConquianError("store.no-learners", word=brief(name))
    names = [(shown_name(one, Voice(language)), one) for one in profiles for language in LANGUAGES]
    for spell in (str, fold):
        if found := [one for known, one in names if spell(known) == spell(" ".join(name.split()))]:
            return found[0]
    shown = {fold(shown_name(one)): shown_name(one) for one in profiles}
    error = unknown("store.unknown-learner", name, shown)
    error.facts |= {
        "known": ", ".join(sorted(shown.values())),
        "near": shown.get(str(error.facts["near"]), ""),
    }
    raise error


def asked_for() -> str | None:
    context = click.get_current_context(silent=True)
    name: str | None = context.meta.get("learner") if context else None
    return name


def named_learner(store: Store) -> Profile | None:
    name = asked_for()
    return None if name is None else find_learner(store.profiles(), name)


@contextmanager
def stored_learners() -> Iterator[tuple[Store | None, list[Profile]]]:
    """The one named, or else all, the latest first. Where there is no store, none is made."""
    from tutor.learner.paths import store_path
    from tutor.learner.storage.store import Store

    if not os.path.exists(store_path()):
        name = asked_for()
        yield None, [] if name is None else [find_learner([], name)]
        return
    with closing(Store(store_path())) as store:
        yield store, [named] if (named := named_learner(store)) else store.profiles()
