"""The map of the course, and the lessons that lie off it."""

from __future__ import annotations

from tutor.activities.core.actions import Action, OpenLesson
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.lessons import course
from tutor.activities.lessons.lesson import open_lesson
from tutor.activities.packs.checklist import title_of_pack
from tutor.content.packs.library import BUILT_IN
from tutor.words import Text


class OpenMore(Action):
    """Lists the close-ups of single rules, and the lessons for other tables."""


class CourseMap(Activity[OpenLesson | OpenMore]):
    def __init__(self, session: Session, shows_more: bool = False) -> None:
        super().__init__(session)
        self.shows_more = shows_more

    def _items(self) -> list[Item[OpenLesson]]:
        """One for every lesson, those of the map first."""
        voice, session = self.voice, self.session
        following, items, last = course.next_lesson(session), [], NOTHING
        titles = {entry.pack: Text.of(entry.pack) for entry in session.library.lessons}
        titles |= {pack.id: title_of_pack(session, pack) for pack in session.library.packs}
        for number, entry in enumerate(course.all_lessons(session), 1):
            lesson, is_done = entry.item, course.is_learned(session, entry)
            # Stars from a lesson that this one replaces are kept, even while it is still to do.
            stars = course.stars_earned(lesson, max(course.scores_of(session, entry)))
            section = voice(f"ui.course.{lesson.track}") if entry.pack == BUILT_IN else titles[entry.pack]
            rules = session.rules_for(entry.pack)
            section = section if lesson.applies_to(rules) else voice("ui.course.others")
            steps = lesson.steps_for(rules)
            done = sum(step.id in session.progress.lessons[entry.id].done for step in steps)
            state = "started" if done else "next" if entry is following else "done" if is_done else "new"
            items.append(
                Item(
                    course.title_of(entry, voice),
                    OpenLesson(*entry.id),
                    Text.of(str(number)),
                    (voice(f"ui.course.{state}", done=done, count=len(steps)),),
                    section if section != last else NOTHING,
                    stars=stars,
                    is_next=entry is following,
                )
            )
            last = section
        return items

    def view(self) -> Page[OpenLesson | OpenMore]:
        voice, items, lessons = self.voice, self._items(), course.own_lessons(self.session)
        count, done = len(lessons), sum(course.is_learned(self.session, entry) for entry in lessons)
        if self.shows_more:
            return Page(voice, voice("ui.course.more"), tuple(items[count:]), "map")
        own, stars = items[:count], sum(item.stars or 0 for item in items)
        status = voice("ui.course.status", done=done, count=count, stars=stars)
        focus = next((index for index, item in enumerate(own) if item.is_next), 0)
        more: Item[OpenMore] = described(voice, "ui.course.more", OpenMore())
        return Page(voice, voice("ui.home.lessons"), (*own, more), "map", focus, status)

    def do(self, action: OpenLesson | OpenMore) -> Go:
        if isinstance(action, OpenMore):
            return Go(CourseMap(self.session, shows_more=True))
        return Go(open_lesson(self.session, action))
