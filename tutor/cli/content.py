"""`--content DIR`: packs to load beside those in the packs folder."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

from tutor.learner.paths import CONTENT_VARIABLE

F = TypeVar("F", bound=Callable[..., Any])


def _name_packs(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    """The option adds to the variable, so every command that opens a desk finds the packs."""
    if not folders:
        return
    before = os.environ.get(CONTENT_VARIABLE, "")
    os.environ[CONTENT_VARIABLE] = os.pathsep.join([before, *folders])
    context.call_on_close(lambda: os.environ.update({CONTENT_VARIABLE: before}))


def content_option(command: F) -> F:
    option = click.option(
        "--content",
        multiple=True,
        metavar="DIR",
        expose_value=False,
        callback=_name_packs,
        help="authoring.help.content",
    )
    return option(command)
