"""Finds the skill of the course that an author's own name for one probably means."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches

from tutor.content.languages import LANGUAGES
from tutor.engine.fields import fold
from tutor.words import Voice
from tutor.words.exercises import skill_name


def skill_meant(name: str, course: Sequence[str], cutoff: float = 0.8) -> str | None:
    """The nearest by its id, or by the name that the screens show in any language."""
    known = {skill: skill for skill in course}
    for language in LANGUAGES:
        known = {fold(str(skill_name(Voice(language), skill))): skill for skill in course} | known
    return next((known[near] for near in get_close_matches(name, known, n=1, cutoff=cutoff)), None)
