"""Reads the plain values of a mapping that came from JSON, or from YAML as strings."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

from tutor.engine.errors import ConquianError, UnreadableError

YES = {"yes", "true", "si", "on", "verdadero"}
NO = {"no", "false", "off", "falso"}
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")


def fold(text: str) -> str:
    """Lower case, with plain hyphens, and without accents, invisible signs or outer spaces."""
    if text.isascii():
        return text.lower().strip()
    parts = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return bare.translate(_DASHES).strip()


def text_of(value: object) -> str:
    """A single value as text. `str` itself fails on a huge number or on deep nesting."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, bool):
        return str(value).lower()
    return "…" if isinstance(value, int) and value.bit_length() > 1000 else str(value)


def printable(text: str) -> str:
    """The text with every character that could steer a terminal written as its escape."""
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def brief(value: object) -> str:
    """A value as an error may quote it."""
    text = text_of(value)
    return printable(text if len(text) <= 40 else text[:39] + "…")


def is_blank(value: object) -> bool:
    """Whether nothing was written, as YAML gives for a bare `key:`."""
    return value is None or (isinstance(value, str) and not value.strip())


def unknown(problem: str, word: object, known: Collection[str]) -> UnreadableError:
    """The error for a word that is not among the known ones, with the nearest if one is near."""
    near = get_close_matches(fold(brief(word)), known, n=1)
    return UnreadableError(problem, word=brief(word), known=", ".join(known), near=near[0] if near else "")


@contextmanager
def within(*key: str | int) -> Iterator[None]:
    """Notes on any error where in the data it arose."""
    try:
        yield
    except ConquianError as error:
        error.at(*key)
        raise


def read_mapping(value: object, keys: Collection[str]) -> dict[str, object]:
    """The mapping under its proper keys, less those set to null."""
    if not isinstance(value, Mapping):
        raise UnreadableError("not-a-mapping", known=", ".join(keys))
    found: dict[str, object] = {}
    for written, item in value.items():
        key = fold(text_of(written)).replace("-", "_").replace(" ", "_")
        if key not in keys:
            raise unknown("unknown-key", written, keys).at(key)
        if key in found:
            raise UnreadableError("duplicate-key", word=key).at(key)
        found[key] = item
    return {key: item for key, item in found.items() if item is not None}


def read_list(value: object) -> list[object]:
    """A list; a single value counts as a list of one, and an empty string as none."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if is_blank(value) else [value]


def read_number(value: object, low: int, high: int) -> int:
    text = text_of(value).strip()
    if not re.fullmatch(r"[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise UnreadableError("not-in-range", word=brief(value), low=low, high=high)
    return int(text)


def read_flag(value: object) -> bool:
    word = fold(text_of(value))
    if word not in YES | NO:
        raise UnreadableError("not-yes-or-no", word=brief(value))
    return word in YES


def read_word(value: object, known: Collection[str]) -> str:
    word = re.sub(r"[_ ]+", "-", fold(text_of(value)))
    if word not in known:
        raise unknown("unknown-word", value, known)
    return word
