"""Stars, mastery, rating and the refresher schedule, all folded from the answer log."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from tutor.learner.answers import LESSON_MODES, MISTAKE, Logged, Mode, Result
from tutor.learner.progress.rating import Rating
from tutor.learner.progress.schedule import Schedule

ItemId = tuple[str, str]
LATEST_WEIGHT = 0.3
"""The share of a skill's mastery that its latest answer decides."""
LEVELS = {"mastered": (0.85, 5), "solid": (0.5, 3)}
"""The mastery and the unaided right answers that each takes."""
RECENT = 4
TIMED = "timed"


def stars_for(checks: int, missed: int, given_up: int = 0) -> int:
    """Two stars allow a third of the checks to be missed, or any one, unless none was answered."""
    if not missed:
        return 3
    return 2 if given_up < checks and (missed <= checks / 3 or missed == 1) else 1


@dataclass
class LessonProgress:
    """How far a learner is with one lesson."""

    attempt: int = 0
    stars: int = 0
    """The best so far; 0 until it is finished."""
    done: set[str] = field(default_factory=set)
    misses: Counter[str] = field(default_factory=Counter)
    """Like `done`, by step and for the present attempt."""
    given_up: set[str] = field(default_factory=set)
    missed_skills: list[str] = field(default_factory=list)
    """The skill of each check that was missed in it."""


@dataclass
class Skill:
    mastery: float = 0.0
    answered: int = 0
    right: int = 0
    unaided: int = 0
    """Right answers without a hint."""

    @property
    def level(self) -> str:
        reached = (
            name for name, least in LEVELS.items() if self.mastery >= least[0] and self.unaided >= least[1]
        )
        return next(reached, "learning" if self.answered else "new")


class Progress:
    def __init__(self, answers: Iterable[Logged] = ()) -> None:
        self.lessons: defaultdict[ItemId, LessonProgress] = defaultdict(LessonProgress)
        self.skills: dict[str, Skill] = {}
        self.schedule = Schedule()
        self.rating = Rating()
        self.ratings: list[float] = []
        self.met: Counter[ItemId] = Counter()
        """How often each puzzle has been answered, or a lesson's checks outside it."""
        self.tried: set[ItemId] = set()
        """Like `solved`, of puzzles alone: a lesson may share the id of one."""
        self.solved: set[ItemId] = set()
        self.streaks: Counter[int] = Counter()
        self.last_streak = 0
        self.streak_is_alive = False
        self.recent: deque[ItemId] = deque(maxlen=RECENT)
        """The puzzles answered last."""
        self.days: set[date] = set()
        """Those on which anything was answered."""
        self.today: defaultdict[date, list[bool]] = defaultdict(list)
        """Whether each question of that day's practice was right."""
        self.hinted: set[tuple[str, str, str]] = set()
        """The pack, item and step of each question that was left open after a hint."""
        self.last_drill = 0
        self.timed_drills: Counter[tuple[str, int]] = Counter()
        """Right answers less wrong ones, by the drill's skill and number."""
        for answer in answers:
            self.add(answer)

    def add(self, answer: Logged) -> None:
        right, is_verdict = answer.result == Result.RIGHT, answer.is_verdict
        if is_verdict or answer.result in (Result.RIGHT, Result.SHOWN):
            self.hinted.discard(answer[:3])
        elif answer.result == Result.HINTED:
            self.hinted.add(answer[:3])
        self.days.add(day := date.fromtimestamp(answer.at))
        if is_verdict and answer.mode == Mode.TODAY:
            self.today[day].append(right)
        if is_quick := answer.mode == Mode.QUICK:
            self.last_drill = answer.attempt
            self.timed_drills[answer.skill, answer.attempt] += (1 if right else -1) * (answer.step == TIMED)
        elif answer.mode in LESSON_MODES:
            self._add_step(answer)
        elif is_verdict:
            self._add_puzzle(answer, right)
        if is_verdict and answer.skill:
            if not is_quick:
                self.schedule.note(answer.skill, right, answer.helped, answer.at)
            if not answer.skill.startswith(MISTAKE):
                self._add_to_skill(answer, right)

    def _add_to_skill(self, answer: Logged, right: bool) -> None:
        if answer.skill not in self.skills:
            self.skills[answer.skill] = Skill()
        skill = self.skills[answer.skill]
        skill.mastery += LATEST_WEIGHT * (right * (0.5 if answer.helped else 1) - skill.mastery)
        skill.answered += 1
        skill.right += right
        skill.unaided += right and not answer.helped

    def _add_step(self, answer: Logged) -> None:
        lesson = self.lessons[answer.pack, answer.item]
        if answer.result == Result.FINISHED:
            self.lessons[answer.pack, answer.item] = LessonProgress(
                lesson.attempt + 1, max(lesson.stars, min(answer.score, 3))
            )
        if answer.result in (Result.WRONG, Result.SHOWN):
            lesson.misses[answer.step] += 1
        if answer.is_verdict and answer.result != Result.RIGHT:
            lesson.missed_skills.append(answer.skill)
        if answer.result in (Result.RIGHT, Result.SEEN, Result.SHOWN):
            lesson.done.add(answer.step)
        if answer.result == Result.SHOWN:
            lesson.given_up.add(answer.step)

    def _add_puzzle(self, answer: Logged, right: bool) -> None:
        puzzle = answer.pack, answer.item
        self.met[puzzle] += 1
        if answer.mode != Mode.GAME:
            self.recent.append(puzzle)
        if answer.step == answer.item:
            self.tried.add(puzzle)
            if right:
                self.solved.add(puzzle)
        # A hint takes a puzzle out of the rating, unless it is missed all the same.
        # Checks, the learner's own mistakes and a second go at the day's puzzle have no difficulty.
        is_rated = answer.mode in (Mode.RATED, Mode.DECISION, Mode.TODAY) and answer.score
        if is_rated and not (right and answer.helped):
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
