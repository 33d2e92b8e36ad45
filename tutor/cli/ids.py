"""The names that commands take, for finding them and for the shell to complete them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from tutor.cli.options import named_packs
from tutor.cli.who import existing_store
from tutor.engine.errors import ConquianError
from tutor.engine.rules import PRESETS

if TYPE_CHECKING:
    from tutor.content.packs.library import Entry, Library
    from tutor.content.schema.lesson_file import Lesson


def completing(
    names: Callable[[click.Context], Iterable[str]],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        return [name for name in names(context) if name.lower().startswith(typed.lower())]

    return complete


def lessons_by_name(library: Library, formerly: bool = False) -> dict[str, Entry[Lesson]]:
    """A lesson goes by its id, or by `pack/id` where an earlier lesson has taken that.

    With `formerly`, it also goes by the ids of the lessons that it replaces.
    """
    named: dict[str, Entry[Lesson]] = {}
    for entry in library.lessons:
        named[f"{entry.pack}/{entry.item.id}" if entry.item.id in named else entry.item.id] = entry
    former = {name: entry for entry in library.lessons for name in entry.item.formerly if formerly}
    return former | named


def lesson_names(context: click.Context) -> list[str]:
    from tutor.authoring.installed import installed_library

    return list(lessons_by_name(installed_library(named_packs(context))))


def level_names(_: click.Context) -> list[str]:
    from tutor.coach.levels import Level

    return [level.value for level in Level]


def rule_names(_: click.Context) -> list[str]:
    """The presets, then the last learner's house rules, spelt so that a shell needs no quotes."""
    from tutor.learner.settings import name_key

    saved: list[str] = []
    with suppress(ConquianError), existing_store() as store:
        latest = store.profiles()[:1] if store else []
        saved = [name_key(name) for profile in latest for name in profile.settings.saved_rules]
    return [*PRESETS, *saved]
