"""Loads the sentences: one file for each language and area, read when first needed.

What a language lacks, be it an entry or a whole file, is taken from English.
"""

from __future__ import annotations

import locale
import os
import re
from functools import cache

from tutor.content.languages import CATALOGUES, ENGLISH, LANGUAGES
from tutor.words.catalogue_file import keep_copy, read_entries


class MissingEntryError(KeyError):
    """The code names a sentence that not even the English catalogue has."""


def locale_language() -> str:
    """The first of the system's languages that has a catalogue, and otherwise English."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets no variable.
    system = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    if system.partition(".")[0] in ("C", "POSIX"):
        # As in gettext, this one overrules LANGUAGE.
        return ENGLISH
    for name in (*os.environ.get("LANGUAGE", "").split(":"), system):
        language, region, *_ = *re.split(r"[\W_]+", name.lower()), ""
        # Windows spells the language out, as in Spanish_Mexico.
        for code in (f"{language}_{region}", language, locale.normalize(language).partition("_")[0]):
            if code in LANGUAGES:
                return code
    return ENGLISH


def language_name(code: str) -> str:
    """What a language calls itself."""
    return own_entries(code, "language").get("language.name", code)


def is_complete(language: str) -> bool:
    """Whether it declares that nothing is left to translate. The tests hold it to that."""
    return own_entries(language, "language").get("language.complete") == "yes"


@cache
def own_entries(language: str, name: str) -> dict[str, str]:
    """One file's entries under dotted keys, with nothing taken from English."""
    return read_entries(CATALOGUES / language / f"{name}.yaml")


def keep_first_words(language: str) -> None:
    """Makes the home screen's words quick to read at the next start."""
    for name in ("ui", "cards"):
        keep_copy(CATALOGUES / language / f"{name}.yaml")


@cache
def own_section(language: str, key: str) -> dict[str, str]:
    """The entries below a key, less that key. It is for grammar, which no language borrows."""
    entries = own_entries(language, key.partition(".")[0]).items()
    return {name.removeprefix(f"{key}."): text for name, text in entries if name.startswith(f"{key}.")}


@cache
def area(language: str, name: str) -> dict[str, str]:
    """All the entries of one area, in the order of the English file."""
    return own_entries(ENGLISH, name) | own_entries(language, name)


def entry(language: str, key: str) -> str:
    name = key.partition(".")[0]
    # Unlike `area`, this opens the English file only when it must.
    if text := own_entries(language, name).get(key) or own_entries(ENGLISH, name).get(key):
        return text
    raise MissingEntryError(key)


def has_entry(language: str, key: str) -> bool:
    name = key.partition(".")[0]
    return key in own_entries(language, name) or key in own_entries(ENGLISH, name)
