"""The verdict of a test: ready for a real table, or what to go over."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.activities.core.actions import PlayGame, PracticeSkill
from tutor.activities.core.views import Item, described
from tutor.activities.game.state import GameState
from tutor.activities.lessons.course import PASS_STARS
from tutor.activities.puzzles.spotting import SKILL as SPOTTING
from tutor.coach.judge.estimates import estimates
from tutor.engine.moves import Meld, Pass, Spread
from tutor.engine.position import Position
from tutor.learner.error_log import log_error
from tutor.words import Text, Voice
from tutor.words.exercises import skill_name

OVERLOOKED_POINTS = 10.0
"""A pass counts as a miss if master's quick figures put a meld this many points ahead of it."""
MOST_LISTED = 4


def missed_skills_in(game: GameState) -> Iterator[str]:
    """The skill behind each win that the learner let go by, and each plainly good meld."""
    for choice in game.my_choices():
        position, move = choice.position, choice.move
        if isinstance(move, Spread):
            continue
        if position.middle and position.goes_out() and not position.judge(move).wins:
            yield "going-out"
        elif move == Pass() and _is_overlooked(position):
            yield SPOTTING


def _is_overlooked(position: Position) -> bool:
    try:
        chances = estimates(position)
    except Exception as failure:
        # A fault in the coach must not cost the learner their verdict.
        log_error(failure)
        return False
    best = next(iter(chances))
    return isinstance(best, Meld) and chances[best].points - chances[Pass()].points >= OVERLOOKED_POINTS


def stars_for_test(missed_skills: Sequence[str]) -> int:
    """One miss is allowed."""
    return max(3 - len(missed_skills), 1)


def _has_passed(missed_skills: Sequence[str]) -> bool:
    return stars_for_test(missed_skills) >= PASS_STARS


def verdict(voice: Voice, missed_skills: Sequence[str]) -> tuple[Text, Text]:
    if not _has_passed(missed_skills):
        return voice("ui.test.not-yet"), voice("ui.test.not-yet-words", count=len(set(missed_skills)))
    return voice("ui.test.ready"), voice("ui.test.one-miss" if missed_skills else "ui.test.flawless")


def next_steps(voice: Voice, missed_skills: Sequence[str]) -> list[Item[PlayGame | PracticeSkill]]:
    game: Item[PlayGame | PracticeSkill] = described(voice, "ui.test.play", PlayGame())
    topics: list[Item[PlayGame | PracticeSkill]] = [
        Item(skill_name(voice, skill), PracticeSkill(skill), detail=(voice("ui.test.go-over"),))
        for skill in list(dict.fromkeys(missed_skills))[:MOST_LISTED]
    ]
    return [game, *topics] if _has_passed(missed_skills) else [*topics, game]
