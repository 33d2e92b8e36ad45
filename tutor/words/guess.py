"""Tells which language an author's text is in, where the author has not said."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from tutor.content.languages import LANGUAGES
from tutor.words.catalogue import own_entries

_PLACEHOLDER, _WORD = re.compile(r"<[^<>]*>"), re.compile(r"[^\W\d_]+")


@cache
def _own_words(language: str) -> frozenset[str]:
    return frozenset(own_entries(language, "language").get("language.own-words", "").split())


@lru_cache(maxsize=256)
def language_of(template: str) -> str | None:
    """None unless the words of one language alone are in it."""
    words = set(_WORD.findall(_PLACEHOLDER.sub(" ", template).lower()))
    found = [language for language in LANGUAGES if words & _own_words(language)]
    return found[0] if len(found) == 1 else None
