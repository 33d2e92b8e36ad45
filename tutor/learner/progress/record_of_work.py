"""What a teacher asks of one learner's log: where the work stands, and what went wrong on the way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.learner.answers import MISTAKE, Logged, Mode, Result

ItemKey = tuple[str, str, bool]
"""A pack, an id, and whether it is a puzzle's: a lesson and a puzzle may share one."""
StepKey = tuple[ItemKey, str]


@dataclass
class Work:
    """On one lesson or puzzle."""

    stars: int = 0
    is_solved: bool = False
    """At a first try, as the learner's own list asks."""
    is_corrected: bool = False
    misses: int = 0
    hints: int = 0
    """The questions on which any was taken."""
    shown: int = 0
    """Those that were given up."""
    done: set[str] = field(default_factory=set)
    missed: Counter[str] = field(default_factory=Counter)
    hinted: set[str] = field(default_factory=set)
    """Like `done` and `missed`, by step and since the lesson was last finished."""
    given_up: str = ""
    """The step whose answer was shown, until another is got right."""
    order: int = 0
    """The place in the log of its last row. The clock has no say, since it may be wrong."""


class RecordOfWork:
    def __init__(self, answers: Iterable[Logged]) -> None:
        self.items: dict[ItemKey, Work] = {}
        self.tried: set[StepKey] = set()
        self.wrong: defaultdict[StepKey, list[str]] = defaultdict(list)
        """Each wrong answer, oldest first. Those logged before answers were kept are empty."""
        self.misses = self.hints = 0
        self.last_at: float | None = None
        for order, answer in enumerate(answers):
            self.last_at = answer.at
            if answer.mode != Mode.SPOTTING and not answer.skill.startswith(MISTAKE):
                self._add(answer, order)

    def _add(self, answer: Logged, order: int) -> None:
        in_lesson = answer.mode in (Mode.LESSON, Mode.CHECK)
        # Outside its lesson, a check that comes back as a refresher keeps its own step's id.
        key = answer.pack, answer.item, not in_lesson and answer.step == answer.item
        is_wrong, is_hinted = answer.result == Result.WRONG, answer.result == Result.HINTED
        self.misses += is_wrong
        self.hints += is_hinted
        if is_wrong:
            self.wrong[key, answer.step].append(answer.given)
        if is_wrong or answer.result in (Result.RIGHT, Result.PART):
            self.tried.add((key, answer.step))
        if not (in_lesson or key[2]):
            return
        work = self.items.setdefault(key, Work())
        work.order, work.misses, work.hints = order, work.misses + is_wrong, work.hints + is_hinted
        work.shown += answer.result == Result.SHOWN
        if key[2] and answer.result == Result.RIGHT:
            work.is_solved |= not answer.misses
            work.is_corrected |= bool(answer.misses)
        if answer.result in (Result.SHOWN, Result.RIGHT, Result.FINISHED):
            work.given_up = answer.step if answer.result == Result.SHOWN else ""
        if answer.result == Result.FINISHED:
            work.stars = max(work.stars, min(answer.score, 3))
            work.done, work.missed, work.hinted = set(), Counter(), set()
        elif is_wrong:
            work.missed[answer.step] += 1
        elif is_hinted:
            work.hinted.add(answer.step)
        elif answer.result != Result.PART:
            work.done.add(answer.step)
