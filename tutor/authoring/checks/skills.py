"""Finds the skill of the course that an author's own name for one probably means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches

from tutor.content.languages import LANGUAGES
from tutor.engine.fields import fold
from tutor.words import Voice
from tutor.words.catalogue import has_entry


def _stem(name: str) -> str:
    """Alike for `borrow` and `borrowing`, or `go out` and `going-out`."""
    words = (
        word for word in re.findall(r"\w+", fold(name).replace("_", " ")) if word not in ("the", "el", "la")
    )
    return "-".join(re.sub(r"(?<=..)(ing|es|s|e)$", "", word) for word in words)


def skill_meant(name: str, course: Sequence[str], cutoff: float = 0.85) -> str | None:
    """By a typo, another form of the word, or the name that the screens show in any language."""
    known = {_stem(skill): skill for skill in course}
    for language in LANGUAGES:
        for skill in course:
            if has_entry(language, f"skills.{skill}"):
                known.setdefault(_stem(Voice(language).plain(f"skills.{skill}")), skill)
    if _stem(name) in known:
        return known[_stem(name)]
    known |= {skill: skill for skill in course}
    return next((known[near] for near in get_close_matches(name, known, n=1, cutoff=cutoff)), None)
