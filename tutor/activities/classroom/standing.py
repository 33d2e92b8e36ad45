"""Where one learner stands in each lesson and puzzle of the class."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from tutor.content.library import BUILT_IN, Entry, Library
from tutor.content.order import in_order
from tutor.content.schema import Lesson, Step
from tutor.engine.rules import Rules
from tutor.learner.bookmark import LessonMark
from tutor.learner.record_of_work import ItemKey, RecordOfWork, Work
from tutor.learner.store import Profile

State = Literal["absent", "opened", "begun", "stuck", "solved", "done"]
MISSED_STEPS = 3
"""Someone who has missed this many steps of an unfinished lesson is stuck, even on a step not yet tried."""
_SIGNS = {"absent": "·", "opened": "~", "begun": "~", "stuck": "!", "solved": "+"}


@dataclass(frozen=True)
class Standing:
    entry: Entry[Any]
    state: State
    work: Work
    step: Step | None = None
    """The one that waits, in a lesson or puzzle that is under way."""
    number: int = 0
    count: int = 0

    @property
    def sign(self) -> str:
        return _SIGNS.get(self.state) or str(self.work.stars)

    @property
    def is_finished(self) -> bool:
        return self.state in ("done", "solved")


def key_of(entry: Entry[Any]) -> ItemKey:
    return (*entry.id, not isinstance(entry.item, Lesson))


def class_items(library: Library) -> list[Entry[Any]]:
    """Each pack's lessons and puzzles in its own order, and then the built-in lessons."""
    items: list[Entry[Any]] = []
    for pack in sorted(library.packs, key=lambda pack: pack.document is None):
        items += in_order(pack, library)
    return [*items, *(entry for entry in library.lessons if entry.pack == BUILT_IN)]


def standing_in(entry: Entry[Any], profile: Profile, record: RecordOfWork, rules: Rules) -> Standing:
    work = record.items.get(key_of(entry))
    if work is None:
        return Standing(entry, "opened" if profile.bookmark == LessonMark(*entry.id) else "absent", Work())
    if work.stars or work.is_solved:
        return Standing(entry, "done" if work.stars else "solved", work)
    if not isinstance(entry.item, Lesson):
        return Standing(entry, "stuck", work, entry.item)
    steps = entry.item.steps_for(rules)
    index = next((n for n, step in enumerate(steps) if step.id not in work.done), len(steps) - 1)
    step = steps[index]
    is_stuck = step.id in work.missed or step.id in work.hinted or len(work.missed) >= MISSED_STEPS
    return Standing(entry, "stuck" if is_stuck else "begun", work, step, index + 1, len(steps))
