"""Gives the commands their language: help, errors and the voice that they answer in."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tutor.engine.faults import ConquianError
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import LANGUAGES, locale_language
from tutor.words.rulings import tell_error

if TYPE_CHECKING:
    from tutor.content.yamlfile import FileError

F = TypeVar("F", bound=Callable[..., Any])


def _remember(context: click.Context, _: click.Parameter, language: str | None) -> None:
    if language:
        context.meta["language"] = language


def lang_option(command: F) -> F:
    """`--lang`, which works before or after the command's name."""
    choice = click.Choice(LANGUAGES, case_sensitive=False)
    option = click.option(
        "--lang", type=choice, is_eager=True, expose_value=False, callback=_remember, help="cli.help.lang"
    )
    return option(command)


def chosen_language(context: click.Context | None = None) -> str | None:
    context = context or click.get_current_context(silent=True)
    language: str | None = context.meta.get("language") if context else None
    return language


def voice(rules: Rules | None = None) -> Voice:
    return Voice(chosen_language() or locale_language(), rules or Rules())


class InputError(click.ClickException):
    """Input that cannot be used: one clear line, and exit status 2."""

    exit_code = 2

    def __init__(self, cause: str | ConquianError | FileError, /, **facts: object) -> None:
        if isinstance(cause, str):
            super().__init__(voice().plain(cause, **facts))
        elif isinstance(cause, ConquianError):
            super().__init__(str(tell_error(voice(), cause)))
        else:
            from tutor.words.asking import tell_file_fault

            super().__init__("\n".join(tell_file_fault(voice(), fault) for fault in cause.faults))

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


class Command(click.Command):
    """A command whose help texts are keys of the catalogue."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        speak = Voice(chosen_language(ctx) or locale_language())
        children = list(self.commands.values()) if isinstance(self, click.Group) else []
        helped: list[Any] = [self, *children, *self.params]
        keys = [getattr(item, "help", None) for item in helped]
        for item, key in zip(helped, keys, strict=True):
            if key:
                item.help = speak.plain(key)
        try:
            super().format_help(ctx, formatter)
        finally:
            for item, key in zip(helped, keys, strict=True):
                if key:
                    item.help = key

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ConquianError as error:
            raise InputError(error) from None


class Group(Command, click.Group):
    pass
