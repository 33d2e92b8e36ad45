"""What a teacher asks of one learner's log: where the work stands, and what went wrong on the way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.learner.answers import LESSON_MODES, MISTAKE, Logged, Mode, Result

ItemKey = tuple[str, str, bool]
"""A pack, an id, and whether it is a puzzle's: a lesson and a puzzle may share one."""
StepKey = tuple[ItemKey, str]
_TRIES = Result.RIGHT, Result.WRONG, Result.PART


@dataclass
class Work:
    """What a learner has done on one lesson or puzzle."""

    stars: int = 0
    is_solved: bool = False
    """Whether a puzzle was right at a first try."""
    is_corrected: bool = False
    misses: int = 0
    hints: int = 0
    """The questions on which a hint was taken."""
    shown: int = 0
    """The questions that were given up."""
    done: set[str] = field(default_factory=set)
    missed: Counter[str] = field(default_factory=Counter)
    hinted: set[str] = field(default_factory=set)
    """Like `done` and `missed`, by step and since the lesson was last finished."""
    given_up: str = ""
    """The step whose answer was shown, until another is got right."""
    order: int = 0
    """The place in the log of its last row. The clock has no say, since it may be wrong."""

    def add(self, answer: Logged, order: int, is_puzzle: bool) -> None:
        self.order = order
        match answer.result:
            case Result.RIGHT:
                self.done.add(answer.step)
                self.given_up = ""
                self.is_solved |= is_puzzle and not answer.misses
                self.is_corrected |= is_puzzle and answer.misses > 0
            case Result.WRONG:
                self.misses += 1
                self.missed[answer.step] += 1
            case Result.HINTED:
                self.hints += 1
                self.hinted.add(answer.step)
            case Result.SHOWN:
                self.shown += 1
                self.done.add(answer.step)
                self.given_up = answer.step
            case Result.SEEN:
                self.done.add(answer.step)
            case Result.FINISHED:
                self.stars, self.given_up = max(self.stars, min(answer.score, 3)), ""
                self.done, self.missed, self.hinted = set(), Counter(), set()


class RecordOfWork:
    def __init__(self, former_ids: Mapping[str, str]) -> None:
        """`former_ids` gives the present id of each pack that was renamed."""
        self.former_ids, self.answers = former_ids, 0
        self.items: dict[ItemKey, Work] = {}
        self.tried: set[StepKey] = set()
        self.wrong: defaultdict[StepKey, list[str]] = defaultdict(list)
        """Each wrong answer, oldest first. Those logged before answers were kept are empty."""
        self.misses = self.hints = 0
        self.last_at: float | None = None

    def add(self, answer: Logged) -> None:
        self.answers, self.last_at = self.answers + 1, answer.at
        if answer.mode == Mode.QUICK or answer.skill.startswith(MISTAKE):
            return
        in_lesson, result = answer.mode in LESSON_MODES, answer.result
        # Outside its lesson, a check that comes back as a refresher keeps its own step's id.
        is_puzzle = not in_lesson and answer.step == answer.item
        key = self.former_ids.get(answer.pack, answer.pack), answer.item, is_puzzle
        if result == Result.WRONG:
            self.misses += 1
            self.wrong[key, answer.step].append(answer.given)
        if result in _TRIES:
            self.tried.add((key, answer.step))
        elif result == Result.HINTED:
            self.hints += 1
        if in_lesson or is_puzzle:
            if key not in self.items:
                self.items[key] = Work()
            self.items[key].add(answer, self.answers, is_puzzle)
