"""The options that many commands share, and the voice that they select.

Each works before or after a command's name, so its value is kept in `Context.meta`, which both share.
"""

from __future__ import annotations

import os
from pathlib import Path

import click

from tutor.cli.streams import use_ascii_signs
from tutor.content.languages import LANGUAGES
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import locale_language


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[str(option.name)] = value


def _keep_ascii(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        context.meta["ascii"] = True
        use_ascii_signs()


def _keep_packs(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    context.meta.setdefault("content", []).extend(folders)


lang_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    expose_value=False,
    callback=_keep,
    help="cli.help.lang",
)
plain_option = click.option(
    "--plain", is_flag=True, expose_value=False, callback=_keep, help="cli.help.plain"
)
ascii_option = click.option(
    "--ascii", is_flag=True, expose_value=False, callback=_keep_ascii, help="cli.help.ascii"
)
content_option = click.option(
    "--content",
    multiple=True,
    metavar="DIR",
    expose_value=False,
    callback=_keep_packs,
    help="authoring.help.content",
)


def chosen_language(context: click.Context | None = None) -> str | None:
    context = context or click.get_current_context(silent=True)
    language: str | None = context.meta.get("language") if context else None
    return language


def is_ascii() -> bool:
    context = click.get_current_context(silent=True)
    return context is not None and "ascii" in context.meta


def voice(rules: Rules | None = None) -> Voice:
    return Voice(chosen_language() or locale_language(), rules or Rules(), is_ascii())


def named_packs(context: click.Context) -> list[Path]:
    """Those in `CONQUIAN_CONTENT`, then those of `--content`."""
    names = [*os.environ.get("CONQUIAN_CONTENT", "").split(os.pathsep), *context.meta.get("content", [])]
    return [Path(os.path.expanduser(name)) for name in names if name]
