"""The method on one card."""

from __future__ import annotations

from tutor.coach.method import topics_under
from tutor.words.voice import Voice


def method_card(voice: Voice) -> list[str]:
    """One paragraph for each step, for the voice's rules."""
    keys = ["first", *(f"{topic}.card" for topic in topics_under(voice.rules)), "last"]
    return [voice.plain(f"method.{key}") for key in keys]
