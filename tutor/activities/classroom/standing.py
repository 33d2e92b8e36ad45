"""Where one learner stands in each lesson and puzzle of the class."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from tutor.activities.lessons.course import stars_earned, stars_once_learned
from tutor.content.packs.library import BUILT_IN, Entry, Library
from tutor.content.packs.order import in_order
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.rules import Rules
from tutor.learner.progress.record_of_work import ItemKey, RecordOfWork, Work
from tutor.learner.storage.bookmark import LessonMark
from tutor.learner.storage.store import Profile

State = Literal["absent", "opened", "begun", "stuck", "corrected", "solved", "done"]
MISSED_STEPS = 3
"""Someone who has missed this many steps of an unfinished lesson is stuck, even on a step not yet tried."""
_SIGNS = {"absent": "·", "opened": "~", "begun": "~", "stuck": "!", "corrected": "~", "solved": "+"}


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
        return str(self.work.stars) if self.work.stars and self.state != "stuck" else _SIGNS[self.state]

    @property
    def is_finished(self) -> bool:
        """Also while it is taken again."""
        return bool(self.work.stars) or self.state == "solved"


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
    replaced = entry.item.formerly if isinstance(entry.item, Lesson) else ()
    former = [record.items.get((entry.pack, one, False), Work()).stars for one in replaced]
    if former and (stars := stars_once_learned(entry.item, work.stars if work else 0, former)):
        work = replace(work or Work(), stars=stars)
    if work is None:
        is_open = isinstance(entry.item, Lesson) and profile.bookmark == LessonMark(*entry.id)
        return Standing(entry, "opened" if is_open else "absent", Work())
    if isinstance(entry.item, Lesson):
        work = replace(work, stars=stars_earned(entry.item, work.stars))
    is_retaken = work.done or work.missed or work.hinted
    if (work.stars and not is_retaken) or work.is_solved:
        return Standing(entry, "done" if work.stars else "solved", work)
    if not isinstance(entry.item, Lesson):
        is_stuck = work.misses or work.hints or work.given_up
        state: State = "corrected" if work.is_corrected else "stuck" if is_stuck else "begun"
        return Standing(entry, state, work, entry.item)
    steps = entry.item.steps_for(rules)
    waiting = next((step for step in steps if step.id not in work.done), steps[-1])
    if waiting.id in work.missed or waiting.id in work.hinted:
        trouble: Step | None = waiting
    else:
        trouble = next((step for step in steps if step.id == work.given_up), None)
    state = "stuck" if trouble or len(work.missed) >= MISSED_STEPS else "begun"
    step = trouble or waiting
    return Standing(entry, state, work, step, steps.index(step) + 1, len(steps))
