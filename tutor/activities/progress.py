"""Mastery by skill, the rating over time, and what to do next."""

from __future__ import annotations

from math import ceil

from tutor.activities import choosing
from tutor.activities.activity import Activity, Go
from tutor.activities.lesson import Studying, next_lesson, title_of
from tutor.activities.practice import Practice
from tutor.activities.puzzles import Solving
from tutor.activities.views import NOTHING, Action, Chart, Item, Page
from tutor.learner.answers import Mode
from tutor.learner.progress import Skill
from tutor.learner.rating import Rating
from tutor.words import Text
from tutor.words.asking import skill_name

SOLID, MASTERED = 0.5, 0.85
_DAY = 86_400


class ProgressPage(Activity):
    def _suggestions(self) -> list[Item]:
        voice, desk, found = self.voice, self.desk, []
        if due := choosing.due_skills(desk):
            found.append(
                (
                    voice("ui.progress.review", count=len(due)),
                    Action("review"),
                    voice("ui.puzzles.review-detail"),
                )
            )
        if lesson := next_lesson(desk):
            found.append((voice("ui.lesson.next"), Action("lesson"), title_of(lesson, voice)))
        weak = [
            name
            for name, skill in desk.progress.skills.items()
            if skill.mastery < SOLID and skill.right < skill.answered
        ]
        if weak := [name for name in weak if choosing.of_theme(desk, name)]:
            name = min(weak, key=lambda name: desk.progress.skills[name].mastery)
            found.append((voice("ui.progress.weakest"), Action("skill", name), skill_name(voice, name)))
        found.append((voice("ui.progress.play"), Action("play"), voice("ui.home.practice-detail")))
        section = voice("ui.progress.next")
        return [
            Item(label, action, detail=(words,), section=NOTHING if n else section)
            for n, (label, action, words) in enumerate(found[:3])
        ]

    def _skill(self, name: str, section: Text) -> Item:
        voice, progress = self.voice, self.desk.progress
        skill = progress.skills.get(name, Skill())
        level = (
            "new"
            if not skill.answered
            else "mastered"
            if skill.mastery >= MASTERED
            else "solid"
            if skill.mastery >= SOLID
            else "learning"
        )
        words = [voice(f"ui.progress.{level}", right=skill.right, count=skill.answered)]
        if name in progress.schedule.due:
            wait = progress.schedule.due[name] - self.desk.clock()
            when = "due" if wait <= 0 else "due-soon" if wait < _DAY / 4 else "due-in"
            words.append(voice(f"ui.progress.{when}", count=ceil(wait / _DAY)))
        return Item(
            skill_name(voice, name),
            Action("skill", name),
            detail=(Text.join(words),),
            section=section,
            meter=skill.mastery,
        )

    def view(self) -> Page:
        voice, desk = self.voice, self.desk
        taught = [skill for entry in desk.library.lessons for skill in entry.item.teaches]
        names = dict.fromkeys([*taught, *desk.progress.skills])
        skills = [
            self._skill(name, NOTHING if n else voice("ui.progress.skills")) for n, name in enumerate(names)
        ]
        ratings = desk.progress.ratings
        title = voice(
            "ui.progress.rating" if ratings else "ui.progress.unrated",
            rating=round(desk.progress.rating.value),
        )
        chart = Chart(title, (Rating().value, *ratings) if ratings else ())
        return Page(
            voice,
            voice("ui.home.progress"),
            (*self._suggestions(), *skills),
            status=desk.name_of(desk.profile),
            chart=chart,
        )

    def do(self, action: Action) -> Go | None:
        desk, name = self.desk, str(action.value)
        if action.name == "review":
            return Go(Solving(desk, Mode.REVIEW))
        if action.name == "play":
            return Go(Practice(desk))
        if action.name == "skill" and choosing.of_theme(desk, name):
            return Go(Solving(desk, Mode.THEME, name))
        teaching = (entry for entry in desk.library.lessons if name in entry.item.teaches)
        lesson = next_lesson(desk) if action.name == "lesson" else next(teaching, None)
        return Go(Studying(desk, lesson)) if lesson else None
