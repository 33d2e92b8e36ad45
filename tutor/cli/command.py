"""Click's command and group, with help in the learner's language and an exit status for every error."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.errors import CrashError, InputError, OutputError, exit_statuses
from tutor.cli.options import chosen_language, remember_ascii
from tutor.cli.usage import Formatter, complaints_in, extra_words, no_command
from tutor.content.languages import LANGUAGES
from tutor.disk import WriteError
from tutor.engine.faults import ConquianError
from tutor.words import Voice
from tutor.words.catalogue import MissingEntryError, locale_language

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def _voice_of(context: click.Context) -> Voice:
    return Voice(chosen_language(context) or locale_language())


class Context(click.Context):
    def make_formatter(self) -> click.HelpFormatter:
        formatter = Formatter(width=self.terminal_width, max_width=self.max_content_width)
        formatter.voice = _voice_of(self)
        return formatter


class Command(click.Command):
    """A command whose help texts are keys of the catalogue. Every one takes `--ascii`."""

    context_class = Context
    # They are refused in `parse_args`, where the words are known.
    allow_extra_args = True
    _keyed: click.Option | None = None

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.params.append(
            click.Option(
                ["--ascii"], is_flag=True, expose_value=False, callback=remember_ascii, help="cli.help.ascii"
            )
        )

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        # Click keeps one for each command, and its text may just now be told.
        if option and option is not self._keyed:
            option.help, self._keyed = "cli.help.help", option
        return option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Help and usage errors can come before `--lang` has had its turn.
        words = [word.lower() for arg in args for word in arg.split("=", 1)]
        for flag, language in pairwise(words):
            if flag == "--lang" and language in LANGUAGES:
                ctx.meta["language"] = language
        with exit_statuses(lambda: _voice_of(ctx)), complaints_in(_voice_of(ctx), ctx):
            rest = super().parse_args(ctx, args)
        if rest and not ctx.resilient_parsing and not isinstance(self, click.Group):
            raise extra_words(_voice_of(ctx), ctx, rest)
        return rest

    @contextmanager
    def _help_told(self, ctx: click.Context) -> Iterator[None]:
        children = list(self.commands.values()) if isinstance(self, click.Group) else []
        helped: list[Any] = [
            item for item in (self, *children, *self.get_params(ctx)) if getattr(item, "help", "")
        ]
        keys = [item.help for item in helped]
        for item in helped:
            item.help = _voice_of(ctx).plain(item.help)
        try:
            yield
        finally:
            for item, key in zip(helped, keys, strict=True):
                item.help = key

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with self._help_told(ctx):
            super().format_help(ctx, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        with self._help_told(ctx):
            return super().shell_complete(ctx, incomplete)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with exit_statuses(lambda: _voice_of(ctx)), complaints_in(_voice_of(ctx), ctx):
                return super().invoke(ctx)
        except WriteError as error:
            raise OutputError(error) from None
        except ConquianError as error:
            raise InputError(error) from None
        except MissingEntryError as error:
            name, _, key = error.args[0].partition(".")
            raise CrashError("errors.missing-entry", key=key, path=f"tutor/words/en/{name}.yaml") from None
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            from tutor.learner.error_log import log_error

            path = log_error(error)
            raise CrashError(
                "errors.crashed" if path else "errors.crashed-unlogged", path=path, cause=repr(error)
            ) from None


class Group(Command, click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            raise no_command(_voice_of(ctx), ctx, args[0], self.list_commands(ctx))
        return super().resolve_command(ctx, args)
