"""The rows of the answer log, from which all progress is derived."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

MISTAKE = "mistake:"
"""Starts the name under which one saved mistake is scheduled, like a skill."""


class Mode(StrEnum):
    LESSON = "lesson"
    CHECK = "check"
    RATED = "rated"
    THEME = "theme"
    STREAK = "streak"
    REFRESHER = "review"
    """A missed skill that has come back. Stores hold the value, and the screens call it a review too."""
    DECISION = "decision"
    """A position from a real game; the theme of its trainer is a topic of the method."""
    TODAY = "today"
    QUICK = "spotting"
    """One question of any quick drill; `step` says whether the clock ran. Stores hold the value."""
    GAME = "game"
    """A mistake found in the learner's own game."""


class Result(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    PART = "part"
    """Right so far, with more to answer."""
    SHOWN = "shown"
    """The learner asked for the answer."""
    HINTED = "hinted"
    """The first hint on a question that is still open."""
    SEEN = "seen"
    """A step that is not graded."""
    FINISHED = "finished"
    """The end of a lesson; `score` is its stars."""


LESSON_MODES = Mode.LESSON, Mode.CHECK
_GRADED = Result.RIGHT, Result.WRONG, Result.SHOWN


class Logged(NamedTuple):
    pack: str
    item: str
    step: str
    mode: str
    result: str
    at: float
    """Seconds since 1970."""
    skill: str = ""
    attempt: int = 0
    """Which time through the lesson, or which streak or drill."""
    misses: int = 0
    """Wrong answers to this question before this one."""
    helped: bool = False
    score: int = 0
    """A puzzle's difficulty, or a lesson's stars."""
    given: str = ""
    """A wrong answer, as `content/exercises/wrong_answer.py` writes it."""

    @property
    def is_verdict(self) -> bool:
        """Whether this row settles a question that tests a skill: only the first try does."""
        return self.result in _GRADED and not self.misses and self.mode != Mode.LESSON
