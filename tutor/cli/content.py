"""`--content DIR`: packs to load beside those in the packs folder."""

from __future__ import annotations

import os
from pathlib import Path

import click


def _remember(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    context.meta.setdefault("content", []).extend(folders)


content_option = click.option(
    "--content",
    multiple=True,
    metavar="DIR",
    expose_value=False,
    callback=_remember,
    help="authoring.help.content",
)


def named_packs(context: click.Context) -> list[Path]:
    """Those in `CONQUIAN_CONTENT`, then those that `--content` gives before or after the command's name."""
    names = [*os.environ.get("CONQUIAN_CONTENT", "").split(os.pathsep), *context.meta.get("content", [])]
    return [Path(os.path.expanduser(name)) for name in names if name]
