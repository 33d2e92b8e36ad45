"""The course as one learner takes it: the lessons for their table first, in order."""

from __future__ import annotations

from tutor.activities.core.session import Session
from tutor.content.packs.library import BUILT_IN, Entry
from tutor.content.schema.lesson_file import Lesson
from tutor.words import Text, Voice
from tutor.words.exercises import tell_remark

PASS_STARS = 2
"""A test with this many stars says "ready"."""


def title_of(entry: Entry[Lesson], voice: Voice) -> Text:
    return tell_remark(voice, entry.item.title)


def own_lessons(session: Session) -> list[Entry[Lesson]]:
    return [entry for entry in session.library.lessons if entry.item.applies_to(session.settings.rules)]


def all_lessons(session: Session) -> list[Entry[Lesson]]:
    """Those for other tables come last."""
    rules = session.settings.rules
    return sorted(session.library.lessons, key=lambda entry: not entry.item.applies_to(rules))


def is_on_path(entry: Entry[Lesson]) -> bool:
    return entry.pack == BUILT_IN and entry.item.track == "basics"


def is_ready(session: Session) -> bool:
    """Whether the learner has passed the test that ends the first track."""
    tests = (entry for entry in session.library.lessons if entry.item.test and is_on_path(entry))
    return any(session.progress.stars(entry.id) >= PASS_STARS for entry in tests)


def lessons_to_come(session: Session) -> list[Entry[Lesson]]:
    """Passing the test stands for the whole first track."""
    has_passed = is_ready(session)
    unfinished = (entry for entry in own_lessons(session) if not session.progress.stars(entry.id))
    return [entry for entry in unfinished if not (has_passed and is_on_path(entry))]


def next_lesson(session: Session, after: Entry[Lesson] | None = None) -> Entry[Lesson] | None:
    """The first that is still to come, looking on from `after` first."""
    ids, waiting = [entry.id for entry in session.library.lessons], lessons_to_come(session)
    later = ids[ids.index(after.id) + 1 :] if after and after.id in ids else []
    return next((entry for entry in waiting if entry.id in later), next(iter(waiting), None))


def lessons_away(session: Session) -> dict[str, int]:
    """How many unfinished lessons lead up to each skill; 0 for one that has been taught."""
    own, waiting = own_lessons(session), {entry.id for entry in lessons_to_come(session)}
    away = {skill: len(own) for entry in session.library.lessons for skill in entry.item.teaches}
    unfinished = 0
    for entry in own:
        unfinished += entry.id in waiting
        for skill in entry.item.teaches:
            away[skill] = min(away[skill], unfinished if entry.id in waiting else 0)
    return away


def lesson_on(session: Session, skill: str | None) -> Entry[Lesson] | None:
    """The lesson that is most about this skill, of those for the learner's table if any is."""
    teaching = [entry for entry in session.library.lessons if skill in entry.item.teaches]
    own = [entry for entry in teaching if entry.item.applies_to(session.settings.rules)]
    return min(own or teaching, key=lambda entry: entry.item.teaches[0] != skill, default=None)
