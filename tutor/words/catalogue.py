"""Loads the sentences: one file for each language and area, read when first needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import yaml

LANGUAGES = ("en", "es")
FOLDER = Path(__file__).parent


@cache
def area(language: str, name: str) -> dict[str, str]:
    """One file's entries, under dotted keys."""
    # The base loader keeps `no` and `10` as strings.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(_flatten(name, yaml.load((FOLDER / language / f"{name}.yaml").read_text("utf-8"), loader)))


def entry(language: str, key: str) -> str:
    return area(language, key.partition(".")[0])[key]


def has_entry(language: str, key: str) -> bool:
    return key in area(language, key.partition(".")[0])


def _flatten(prefix: str, node: object) -> Iterator[tuple[str, str]]:
    if isinstance(node, Mapping):
        for key, child in node.items():
            yield from _flatten(f"{prefix}.{key}", child)
    else:
        yield prefix, str(node).strip()
