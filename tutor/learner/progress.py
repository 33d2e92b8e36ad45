"""Stars, mastery, rating and the refresher schedule, all folded from the answer log."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.learner.answers import MISTAKE, Logged, Mode, Result
from tutor.learner.rating import Rating
from tutor.learner.schedule import Schedule

ItemId = tuple[str, str]
LATEST_WEIGHT = 0.3
"""The share of a skill's mastery that its latest answer decides."""


def stars_for(checks: int, missed: int) -> int:
    """Two stars allow a third of the checks to be missed, or one of two."""
    if not missed:
        return 3
    return 2 if missed <= checks / 3 or (missed == 1 and checks > 1) else 1


@dataclass
class Course:
    """How far a learner is with one lesson."""

    attempt: int = 0
    stars: int = 0
    """The best so far; 0 until it is finished."""
    done: set[str] = field(default_factory=set)
    misses: Counter[str] = field(default_factory=Counter)
    """Like `done`, by step and for the present attempt."""


@dataclass
class Skill:
    mastery: float = 0.0
    answered: int = 0
    right: int = 0


class Progress:
    def __init__(self, answers: Iterable[Logged] = ()) -> None:
        self.lessons: defaultdict[ItemId, Course] = defaultdict(Course)
        self.skills: dict[str, Skill] = {}
        self.schedule = Schedule()
        self.rating = Rating()
        self.ratings: list[float] = []
        self.met: Counter[ItemId] = Counter()
        """How often each puzzle has been answered."""
        self.solved: set[ItemId] = set()
        self.streaks: Counter[int] = Counter()
        self.last_streak = 0
        self.streak_is_alive = False
        for answer in answers:
            self.add(answer)

    def add(self, answer: Logged) -> None:
        right = answer.result == Result.RIGHT
        if answer.mode in (Mode.LESSON, Mode.CHECK):
            self._add_step(answer)
        elif answer.is_verdict:
            self._add_puzzle(answer, right)
        if answer.is_verdict and answer.skill:
            self.schedule.note(answer.skill, right, answer.helped, answer.at)
        if answer.is_verdict and answer.skill and not answer.skill.startswith(MISTAKE):
            skill = self.skills.setdefault(answer.skill, Skill())
            skill.mastery += LATEST_WEIGHT * (right * (0.5 if answer.helped else 1) - skill.mastery)
            skill.answered += 1
            skill.right += right

    def _add_step(self, answer: Logged) -> None:
        course = self.lessons[answer.pack, answer.item]
        if answer.result == Result.FINISHED:
            self.lessons[answer.pack, answer.item] = Course(
                course.attempt + 1, max(course.stars, answer.score)
            )
        if answer.result in (Result.WRONG, Result.SHOWN):
            course.misses[answer.step] += 1
        if answer.result in (Result.RIGHT, Result.SEEN, Result.SHOWN):
            course.done.add(answer.step)

    def _add_puzzle(self, answer: Logged, right: bool) -> None:
        puzzle = answer.pack, answer.item
        self.met[puzzle] += 1
        if right:
            self.solved.add(puzzle)
        # A hint takes a puzzle out of the rating, unless it is missed all the same.
        if answer.mode == Mode.RATED and not (right and answer.helped):
            self.rating = self.rating.after(answer.score, right)
            self.ratings.append(self.rating.value)
        if answer.mode == Mode.STREAK:
            self.streaks[answer.attempt] += right
            self.last_streak, self.streak_is_alive = answer.attempt, right

    @property
    def best_streak(self) -> int:
        return max(self.streaks.values(), default=0)

    def stars(self, lesson: ItemId) -> int:
        return self.lessons[lesson].stars if lesson in self.lessons else 0
