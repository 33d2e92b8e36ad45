"""The words that may be typed. They are under `words` in each `plain.yaml`; any language's is taken."""

from __future__ import annotations

import re
from functools import cache

from tutor.content.languages import LANGUAGES
from tutor.engine.fields import fold
from tutor.words import Text
from tutor.words.catalogue import area, entry, has_entry


def bare(text: Text | str) -> str:
    """Without case, accents or punctuation."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", fold(str(text)))))


@cache
def phrases(meaning: str) -> frozenset[str]:
    """Every way to say one entry of `plain.words`."""
    listed = (area(language, "plain").get(f"plain.words.{meaning}", "") for language in LANGUAGES)
    return frozenset(filter(None, (bare(phrase) for text in listed for phrase in text.split(","))))


def means(line: str, meaning: str) -> bool:
    return bare(line) in phrases(meaning)


def pattern(*meanings: str) -> str:
    """Matches any of their phrases as whole words, the longest first."""
    found = sorted((phrase for meaning in meanings for phrase in phrases(meaning)), key=len, reverse=True)
    return rf"\b(?:{'|'.join(found)})\b"


def after(line: str, meaning: str) -> str | None:
    """The rest of a line that starts with such a word."""
    found = re.match(pattern(meaning), fold(line))
    return fold(line)[found.end() :].strip() if found else None


def word_for(language: str, meaning: str) -> str:
    """The phrase that the tutor itself suggests; empty if there is none."""
    key = f"plain.words.{meaning}"
    return entry(language, key).split(",")[0] if has_entry(language, key) else ""
