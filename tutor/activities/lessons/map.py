"""The map of the course."""

from __future__ import annotations

from tutor.activities.core.actions import OpenLesson
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.views import NOTHING, Item, Page
from tutor.activities.lessons.course import all_lessons, next_lesson, own_lessons, stars_of, title_of
from tutor.activities.lessons.lesson import open_lesson
from tutor.activities.packs.checklist import title_of_pack
from tutor.content.packs.library import BUILT_IN
from tutor.words import Text


class CourseMap(Activity[OpenLesson]):
    def view(self) -> Page[OpenLesson]:
        voice, session = self.voice, self.session
        following, items, last = next_lesson(session), [], NOTHING
        titles = {entry.pack: Text.of(entry.pack) for entry in session.library.lessons}
        titles |= {pack.id: title_of_pack(session, pack) for pack in session.library.packs}
        for number, entry in enumerate(all_lessons(session), 1):
            lesson, stars = entry.item, stars_of(session, entry)
            section = voice(f"ui.course.{lesson.track}") if entry.pack == BUILT_IN else titles[entry.pack]
            rules = session.rules_for(entry.pack)
            section = section if lesson.applies_to(rules) else voice("ui.course.others")
            steps = lesson.steps_for(rules)
            done = sum(step.id in session.progress.lessons[entry.id].done for step in steps)
            state = "started" if done else "done" if stars else "next" if entry is following else "new"
            items.append(
                Item(
                    title_of(entry, voice),
                    OpenLesson(*entry.id),
                    Text.of(str(number)),
                    (voice(f"ui.course.{state}", done=done, count=len(steps)),),
                    section if section != last else NOTHING,
                    stars=stars,
                    is_next=entry is following,
                )
            )
            last = section
        own = items[: len(own_lessons(session))]
        finished = sum(bool(item.stars) for item in own)
        status = voice(
            "ui.course.status", done=finished, count=len(own), stars=sum(item.stars or 0 for item in items)
        )
        focus = next((index for index, item in enumerate(items) if item.is_next), 0)
        return Page(voice, voice("ui.home.lessons"), tuple(items), "map", focus, status)

    def do(self, action: OpenLesson) -> Go:
        return Go(open_lesson(self.session, action))
