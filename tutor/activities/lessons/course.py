"""The course as one learner takes it: the lessons for their table first, in order."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.activities.core.session import Session
from tutor.content.packs.library import BUILT_IN, Entry
from tutor.content.schema.lesson_file import Lesson
from tutor.words import Text, Voice
from tutor.words.exercises import tell_remark

PASS_STARS = 2
"""The least score that passes a test."""


def title_of(entry: Entry[Lesson], voice: Voice) -> Text:
    return tell_remark(voice, entry.item.title)


def own_lessons(session: Session) -> list[Entry[Lesson]]:
    """Those on the map. The close-ups of single rules lie off it, and open from a miss."""
    rules = session.settings.rules
    return [one for one in session.library.lessons if one.item.applies_to(rules) and not is_close_up(one)]


def all_lessons(session: Session) -> list[Entry[Lesson]]:
    """Those on the map, then the close-ups, and then those for other tables."""
    rules = session.settings.rules
    return sorted(session.library.lessons, key=lambda one: (not one.item.applies_to(rules), is_close_up(one)))


def skills_of_other_tables(session: Session) -> set[str]:
    lessons, rules = [entry.item for entry in session.library.lessons], session.settings.rules
    own = {skill for lesson in lessons if lesson.applies_to(rules) for skill in lesson.teaches}
    return {skill for lesson in lessons for skill in lesson.teaches} - own


def is_close_up(entry: Entry[Lesson]) -> bool:
    return entry.pack == BUILT_IN and entry.item.track == "rules"


def is_in_first_track(entry: Entry[Lesson]) -> bool:
    return entry.pack == BUILT_IN and entry.item.track == "basics"


def stars_earned(lesson: Lesson, score: int) -> int:
    """0 unless this score finishes the lesson. The log holds a score for a failed test too."""
    return 0 if lesson.test and score < PASS_STARS else score


def stars_once_learned(lesson: Lesson, score: int, former: Sequence[int]) -> int:
    """The best of its score and those of the lessons that it replaces; 0 until it or half of them are done.

    Half is enough, since a learner's table may never have offered them all.
    """
    is_done = stars_earned(lesson, score) or 2 * sum(map(bool, former)) >= len(former)
    return stars_earned(lesson, max([score, *former])) if is_done else 0


def scores_of(session: Session, entry: Entry[Lesson]) -> list[int]:
    """Its own, and then those of the lessons that it replaces."""
    return [session.progress.stars((entry.pack, name)) for name in (entry.item.id, *entry.item.formerly)]


def stars_of(session: Session, entry: Entry[Lesson]) -> int:
    own, *former = scores_of(session, entry)
    return stars_once_learned(entry.item, own, former)


def is_learned(session: Session, entry: Entry[Lesson]) -> bool:
    return bool(stars_of(session, entry))


def has_passed_test(session: Session) -> bool:
    tests = (entry for entry in session.library.lessons if entry.item.test and is_in_first_track(entry))
    return any(stars_of(session, entry) for entry in tests)


def lessons_to_come(session: Session) -> list[Entry[Lesson]]:
    """The unfinished lessons for the learner's table, less the first track once its test is passed."""
    has_passed = has_passed_test(session)
    unfinished = (entry for entry in own_lessons(session) if not is_learned(session, entry))
    return [entry for entry in unfinished if not (has_passed and is_in_first_track(entry))]


def next_lesson(session: Session, after: Entry[Lesson] | None = None) -> Entry[Lesson] | None:
    """The first lesson to come that follows `after`, if that is finished; otherwise the first of all."""
    ids, waiting = [entry.id for entry in session.library.lessons], lessons_to_come(session)
    later = ids[ids.index(after.id) + 1 :] if after and after.id in ids and stars_of(session, after) else []
    return next((entry for entry in waiting if entry.id in later), next(iter(waiting), None))


def lessons_until_taught(session: Session) -> dict[str, int]:
    """For each skill, how many lessons the learner must still finish; 0 once it has been taught."""
    own, waiting = own_lessons(session), {entry.id for entry in lessons_to_come(session)}
    away = {skill: len(own) for entry in session.library.lessons for skill in entry.item.teaches}
    unfinished = 0
    for entry in own:
        unfinished += entry.id in waiting
        for skill in entry.item.teaches:
            away[skill] = min(away[skill], unfinished if entry.id in waiting else 0)
    return away


def lesson_on(session: Session, skill: str | None) -> Entry[Lesson] | None:
    """A lesson that teaches this skill: by preference one for the learner's table that lists it first."""
    teaching = [entry for entry in session.library.lessons if skill in entry.item.teaches]
    own = [entry for entry in teaching if entry.item.applies_to(session.settings.rules)]
    return min(own or teaching, key=lambda entry: entry.item.teaches[0] != skill, default=None)
