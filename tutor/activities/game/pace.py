"""How long a game waits between the moves that need no key, so that no reason goes by unread."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.activities.game.narration import Teller, Turn
from tutor.words.wrap import spare_lines

GLANCE = 0.45
"""Seconds for which a card stays in view before a computer, or auto-pass, moves."""
LOOK = 2.5
"""The same after a move that is explained."""
MOST_KEYS = 2
"""How often a round waits for a key before it clears the coach's box. After that it waits for a time."""
WORDS_A_SECOND = 3


def would_clear(teller: Teller, unread: Sequence[Turn], coming: Turn) -> bool:
    """Whether the coming move would push an unread reason out of the coach's box."""
    if not any(turn.why for turn in unread):
        return False
    if coming.before.play(coming.move).outcome:
        return True
    is_told = coming.is_eventful(teller.seating.open_hands)
    return is_told and spare_lines(teller.voice.medium, map(teller.briefly, (*unread, coming))) <= 0


def reading_time(teller: Teller, unread: Sequence[Turn]) -> float:
    return sum(len(str(teller.briefly(turn)).split()) for turn in unread) / WORDS_A_SECOND
