"""Says Click's own words, its headings and its complaints, in the learner's language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from tutor.content.languages import ENGLISH
from tutor.engine.fields import brief, unknown
from tutor.words import Voice
from tutor.words.catalogue import has_entry


class Formatter(click.HelpFormatter):
    voice = Voice()

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        for word in ("OPTIONS", "COMMAND", "ARGS"):
            args = args.replace(word, self.voice.plain(f"cli.usage.{word.lower()}").upper())
        super().write_usage(prog, args, prefix or self.voice.plain("cli.usage.usage") + ": ")

    def write_heading(self, heading: str) -> None:
        key = f"cli.usage.{heading.lower()}"
        super().write_heading(self.voice.plain(key) if has_entry(self.voice.language, key) else heading)


class MisuseError(click.UsageError):
    """A usage error in the catalogue's words, laid out as Click lays out its own."""

    def __init__(self, voice: Voice, context: click.Context, cause: str) -> None:
        hint = voice.plain("cli.usage.try", command=context.command_path)
        super().__init__(f"{context.get_usage()}\n{hint}\n\n{voice('errors.error')}: {cause}", context)

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


def _no_such(voice: Voice, kind: str, name: str, near: object) -> str:
    hint = " " + voice.plain("errors.did-you-mean", near=near) if near else ""
    return voice.plain(f"cli.usage.no-{kind}", name=brief(name)) + hint


def no_command(voice: Voice, context: click.Context, name: str, known: Sequence[str]) -> MisuseError:
    near = unknown("", name, known).facts["near"]
    return MisuseError(voice, context, _no_such(voice, "command", name, near))


def extra_words(voice: Voice, context: click.Context, words: Sequence[str]) -> MisuseError:
    return MisuseError(voice, context, voice.plain("cli.usage.extra", words=brief(" ".join(words))))


def _bad_value(voice: Voice, error: click.BadParameter, name: str) -> str:
    kind = error.param.type if error.param else None
    if isinstance(kind, click.Choice):
        return voice.plain("cli.usage.choice", name=name, known=", ".join(map(str, kind.choices)))
    if isinstance(kind, click.IntRange) and kind.min is not None:
        key = "at-least" if kind.max is None else "range"
        return voice.plain(f"cli.usage.{key}", name=name, low=kind.min, high=kind.max)
    if isinstance(kind, click.types.IntParamType):
        return voice.plain("cli.usage.number", name=name)
    return voice.plain("cli.usage.bad-value", name=name)


def _cause(voice: Voice, error: click.UsageError) -> str:
    if isinstance(error, click.BadParameter) and (param := error.param):
        name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
        is_missing = isinstance(error, click.MissingParameter)
        return voice.plain("cli.usage.missing", name=name) if is_missing else _bad_value(voice, error, name)
    if isinstance(error, click.BadOptionUsage):
        return voice.plain("cli.usage.bad-option", name=brief(error.option_name))
    if isinstance(error, click.NoSuchOption):
        return _no_such(voice, "option", error.option_name, next(iter(error.possibilities or ()), ""))
    return voice.plain("cli.usage.unclear")


@contextmanager
def complaints_in(voice: Voice, context: click.Context) -> Iterator[None]:
    """Click's English stays as it is."""
    try:
        yield
    except click.UsageError as error:
        if voice.language == ENGLISH or isinstance(error, MisuseError | click.exceptions.NoArgsIsHelpError):
            raise
        raise MisuseError(voice, error.ctx or context, _cause(voice, error)) from None
