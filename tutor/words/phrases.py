"""The twenty phrases of a night. They are Spanish in every language; only the gloss changes."""

from __future__ import annotations

from tutor.content.languages import ENGLISH
from tutor.words.catalogue import own_section
from tutor.words.text import Text
from tutor.words.voice import Voice


def phrase_names() -> list[str]:
    """In the order of a night."""
    return list(own_section(ENGLISH, "talk.phrase"))


def phrase(voice: Voice, name: str) -> Text:
    return Voice("es", voice.rules)(f"talk.phrase.{name}")


def gloss(voice: Voice, name: str) -> Text:
    return voice(f"talk.gloss.{name}")
