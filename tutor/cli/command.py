"""Click's command and group, speaking the learner's language, with an exit status for every error."""

from __future__ import annotations

from copy import copy
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.errors import exit_statuses
from tutor.cli.options import ascii_option, chosen_language, voice
from tutor.cli.output import check_output
from tutor.content.languages import ENGLISH, LANGUAGES
from tutor.words.catalogue import entry, locale_language, own_section

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def _language(context: click.Context) -> str:
    return chosen_language(context) or locale_language()


def _gettext(language: str, message: str) -> str:
    """The English catalogue lists Click's messages word for word. One that it lacks stays in English."""
    if language == ENGLISH:
        return message
    keys = {english: key for key, english in own_section(ENGLISH, "cli.click").items()}
    return entry(language, f"cli.click.{keys[message]}") if message in keys else message


def _translate_click(language: str) -> None:
    """Click marks its messages for gettext. This gives it the catalogue in place of a compiled .mo file."""
    gettext = partial(_gettext, language)
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=gettext, ngettext=lambda one, many, count: gettext(one if count == 1 else many))


def _with_help(item: Any) -> Any:
    """A copy of a command or an option, with the sentence in place of its key."""
    item = copy(item)
    if getattr(item, "help", None):
        item.help = voice().plain(item.help)
    return item


class Command(click.Command):
    """A command whose help texts are keys of the catalogue. Every one takes `--ascii`."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        ascii_option(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Help and usage errors can come before `--lang` has had its turn.
        words = [word.lower() for arg in args for word in arg.split("=", 1)]
        for flag, language in pairwise(words):
            if flag == "--lang" and language in LANGUAGES:
                ctx.meta["language"] = language
        _translate_click(_language(ctx))
        with exit_statuses():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with exit_statuses():
            check_output(ctx)
            return super().invoke(ctx)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_gettext(_language(ctx), piece) for piece in super().collect_usage_pieces(ctx)]

    def _translated(self) -> Command:
        command: Command = _with_help(self)
        command.params = [*map(_with_help, self.params)]
        command.add_help_option = False
        click.help_option(help=voice().plain("cli.help.help"))(command)
        if isinstance(command, click.Group):
            command.commands = {name: _with_help(child) for name, child in command.commands.items()}
        return command

    def get_help(self, ctx: click.Context) -> str:
        return click.Command.get_help(self._translated(), ctx)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        # Click reads the subcommands' help from the context's command.
        ctx.command = command = self._translated()
        return super(Command, command).shell_complete(ctx, incomplete)


class Group(Command, click.Group):
    pass
