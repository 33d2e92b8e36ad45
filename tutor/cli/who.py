"""`--learner NAME`: whose profile a command uses."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from tutor.cli.options import voice
from tutor.content.languages import LANGUAGES
from tutor.engine.errors import ConquianError
from tutor.engine.fields import brief, unknown
from tutor.learner.names import learner_key
from tutor.words import Voice
from tutor.words.learner_names import name_order, plain_name, shown_names

if TYPE_CHECKING:
    from tutor.learner.storage.store import Profile, Store


def _remember(context: click.Context, _: click.Parameter, name: str | None) -> None:
    if name is not None:
        context.meta["learner"] = name


learner_option = click.option(
    "--learner", metavar="NAME", expose_value=False, callback=_remember, help="classroom.help.learner"
)


def names_in(store: Store | None) -> dict[int, str]:
    """As they are shown, by profile, in the order of a list."""
    names = shown_names(voice(), store.names() if store else {})
    return dict(sorted(names.items(), key=lambda one: name_order(one[1])))


def find_learner(store: Store | None, name: str) -> Profile:
    """By the name that is shown, in any spelling. A name that two learners share finds neither."""
    profiles = store.profiles() if store else []
    if not profiles:
        raise ConquianError("store.no-learners", word=brief(name))
    key, shown = learner_key(name), shown_names(voice(), {one.id: one.name for one in profiles})
    found = [one for one in profiles if learner_key(shown[one.id]) == key] or [
        one
        for one in profiles
        if any(learner_key(plain_name(Voice(language), one.id, one.name)) == key for language in LANGUAGES)
    ]
    if len(found) == 1:
        return found[0]
    if found:
        names = sorted((shown[one.id] for one in found), key=name_order)
        raise ConquianError("store.doubtful-learner", word=brief(name), names=", ".join(names))
    by_key = {learner_key(one): one for one in sorted(shown.values(), key=name_order)}
    error = unknown("store.unknown-learner", name, by_key)
    error.facts |= {"known": ", ".join(by_key.values()), "near": by_key.get(str(error.facts["near"]), "")}
    raise error


def asked_for() -> str | None:
    context = click.get_current_context(silent=True)
    name: str | None = context.meta.get("learner") if context else None
    return name


def named_learner(store: Store | None) -> Profile | None:
    name = asked_for()
    return None if name is None else find_learner(store, name)


@contextmanager
def existing_store() -> Iterator[Store | None]:
    """Where there has never been a store, none is made."""
    from tutor.learner.paths import store_path
    from tutor.learner.storage.backups import Backups
    from tutor.learner.storage.store import Store

    if os.path.exists(store_path()) or Backups(store_path()).copies():
        with closing(Store(store_path())) as store:
            yield store
    else:
        yield None


@contextmanager
def stored_learners() -> Iterator[tuple[Store | None, list[Profile]]]:
    """The one that `--learner` names, or else all, the latest first."""
    with existing_store() as store:
        yield store, [named] if (named := named_learner(store)) else store.profiles() if store else []


def listed_learners(store: Store | None) -> dict[int, str]:
    """The shown name of the one that `--learner` names, or else of each, by profile and in order."""
    named, names = named_learner(store), names_in(store)
    return {named.id: names[named.id]} if named else names
