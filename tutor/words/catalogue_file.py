"""Reads one file of the catalogue.

Importing PyYAML would delay the first frame, so the files that the home screen needs are also kept as
JSON, in the folder of things that can be made again.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from tutor.disk import WriteError, make_folder, write_whole
from tutor.learner.paths import index_folder


def read_entries(file: Path) -> dict[str, str]:
    """Under dotted keys that start with the file's name. A file that is not there has none."""
    try:
        text = file.read_text("utf-8")
    except FileNotFoundError:
        return {}
    # A copy that is missing or damaged can fail in any way.
    with suppress(Exception):
        source, entries = json.loads(_copy_of(file).read_bytes())
        if source == text:
            return dict(entries)
    return _parsed(file.stem, text)


def keep_copy(file: Path, folder: Path | None = None) -> None:
    """A copy holds the text that it was made from, so one that is stale or damaged is never used."""
    with suppress(OSError, WriteError):
        copy, made = (
            _copy_of(file, folder),
            json.dumps([file.read_text("utf-8"), read_entries(file)]).encode(),
        )
        if not copy.exists() or copy.read_bytes() != made:
            make_folder(copy.parent)
            write_whole(copy, made)


def _copy_of(file: Path, folder: Path | None = None) -> Path:
    return (folder or index_folder()) / f"words-{file.parent.name}-{file.stem}.json"


def _parsed(name: str, text: str) -> dict[str, str]:
    import yaml

    # The base loader keeps `no` and `10` as strings.
    return dict(_flatten(name, yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))))


def _flatten(prefix: str, node: object) -> Iterator[tuple[str, str]]:
    """An entry that is left blank counts as missing."""
    if isinstance(node, Mapping):
        for key, child in node.items():
            yield from _flatten(f"{prefix}.{key}", child)
    elif text := str(node or "").strip():
        yield prefix, text
