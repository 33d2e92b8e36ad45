"""The options that many commands share, and the voice that they select."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.cli.streams import write_no_signs
from tutor.content.languages import LANGUAGES
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import locale_language

if TYPE_CHECKING:
    pass

F = TypeVar("F", bound=Callable[..., Any])


def _remember_language(context: click.Context, _: click.Parameter, language: str | None) -> None:
    if language:
        context.meta["language"] = language


def lang_option(command: F) -> F:
    """`--lang`, which works before or after the command's name."""
    choice = click.Choice(LANGUAGES, case_sensitive=False)
    option = click.option(
        "--lang",
        type=choice,
        is_eager=True,
        expose_value=False,
        callback=_remember_language,
        help="cli.help.lang",
    )
    return option(command)


def chosen_language(context: click.Context | None = None) -> str | None:
    context = context or click.get_current_context(silent=True)
    language: str | None = context.meta.get("language") if context else None
    return language


def remember_ascii(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        context.meta["ascii"] = True
        write_no_signs()


def is_ascii() -> bool:
    context = click.get_current_context(silent=True)
    return context is not None and "ascii" in context.meta


def voice(rules: Rules | None = None) -> Voice:
    return Voice(chosen_language() or locale_language(), rules or Rules(), is_ascii())


def _remember_packs(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    context.meta.setdefault("content", []).extend(folders)


content_option = click.option(
    "--content",
    multiple=True,
    metavar="DIR",
    expose_value=False,
    callback=_remember_packs,
    help="authoring.help.content",
)


def named_packs(context: click.Context) -> list[Path]:
    """Those in `CONQUIAN_CONTENT`, then those that `--content` gives before or after the command's name."""
    names = [*os.environ.get("CONQUIAN_CONTENT", "").split(os.pathsep), *context.meta.get("content", [])]
    return [Path(os.path.expanduser(name)) for name in names if name]
