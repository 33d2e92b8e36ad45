"""Loads the sentences: one file for each language and area, read when first needed."""

from __future__ import annotations

import locale
import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import yaml

LANGUAGES = ("en", "es")
FOLDER = Path(__file__).parent


def locale_language() -> str:
    """Spanish if the system is set to it, and otherwise English."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name or name.split(".")[0] not in ("C", "POSIX"):
        name = os.environ.get("LANGUAGE") or name or locale.getlocale()[0] or ""
    return "es" if name.lower().startswith(("es", "spanish")) else "en"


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
