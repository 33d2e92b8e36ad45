"""Mastery by skill, the rating over time, and what to do next."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import assert_never

from tutor.activities.core.actions import Action, OpenLesson, Train
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.views import NOTHING, Chart, Item, Page
from tutor.activities.game.setup import GameSetup
from tutor.activities.lessons.lesson import LessonRun, next_lesson, open_lesson, title_of
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.learner.answers import Mode
from tutor.learner.progress import Skill
from tutor.learner.rating import Rating
from tutor.words import Text
from tutor.words.exercises import skill_name

SOLID, MASTERED = 0.5, 0.85
_DAY = 86_400


@dataclass(frozen=True)
class PracticeSkill(Action):
    """Opens the skill's puzzles, or its lesson if it has none."""

    skill: str


class PlayGame(Action):
    """Opens the set-up of a match."""


ProgressAction = Train | OpenLesson | PracticeSkill | PlayGame


class ProgressPage(Activity[ProgressAction]):
    def _suggestions(self) -> list[Item[ProgressAction]]:
        voice, session = self.voice, self.session
        found: list[tuple[Text, ProgressAction, Text]] = []
        if due := selection.due_skills(session):
            found.append(
                (
                    voice("ui.progress.refresher", count=len(due)),
                    Train(Mode.REFRESHER),
                    voice("ui.puzzles.refresher-detail"),
                )
            )
        if lesson := next_lesson(session):
            found.append((voice("ui.lesson.next"), OpenLesson(*lesson.id), title_of(lesson, voice)))
        weak = [
            name
            for name, skill in session.progress.skills.items()
            if skill.mastery < SOLID and skill.right < skill.answered
        ]
        if weak := [name for name in weak if selection.of_theme(session, name)]:
            name = min(weak, key=lambda name: session.progress.skills[name].mastery)
            found.append((voice("ui.progress.weakest"), PracticeSkill(name), skill_name(voice, name)))
        found.append((voice("ui.progress.play"), PlayGame(), voice("ui.home.practice-detail")))
        section = voice("ui.progress.next")
        return [
            Item(label, action, detail=(words,), section=NOTHING if n else section)
            for n, (label, action, words) in enumerate(found[:3])
        ]

    def _skill(self, name: str, section: Text) -> Item[ProgressAction]:
        voice, progress = self.voice, self.session.progress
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
            wait = progress.schedule.due[name] - self.session.clock()
            when = "due" if wait <= 0 else "due-soon" if wait < _DAY / 4 else "due-in"
            words.append(voice(f"ui.progress.{when}", count=ceil(wait / _DAY)))
        return Item(
            skill_name(voice, name),
            PracticeSkill(name),
            detail=(Text.join(words),),
            section=section,
            meter=skill.mastery,
        )

    def view(self) -> Page[ProgressAction]:
        voice, session = self.voice, self.session
        taught = [skill for entry in session.library.lessons for skill in entry.item.teaches]
        names = dict.fromkeys([*taught, *session.progress.skills])
        skills = [
            self._skill(name, NOTHING if n else voice("ui.progress.skills")) for n, name in enumerate(names)
        ]
        ratings = session.progress.ratings
        title = voice(
            "ui.progress.rating" if ratings else "ui.progress.unrated",
            rating=round(session.progress.rating.value),
        )
        chart = Chart(title, (Rating().value, *ratings) if ratings else ())
        return Page(
            voice,
            voice("ui.home.progress"),
            (*self._suggestions(), *skills),
            status=session.name_of(session.profile),
            chart=chart,
        )

    def do(self, action: ProgressAction) -> Go | None:
        session = self.session
        match action:
            case Train(mode):
                return Go(Trainer(session, mode))
            case OpenLesson():
                return Go(open_lesson(session, action))
            case PracticeSkill(skill):
                if selection.of_theme(session, skill):
                    return Go(Trainer(session, Mode.THEME, skill))
                lesson = next(
                    (entry for entry in session.library.lessons if skill in entry.item.teaches), None
                )
                return Go(LessonRun(session, lesson)) if lesson else None
            case PlayGame():
                return Go(GameSetup(session))
            case _:
                assert_never(action)
