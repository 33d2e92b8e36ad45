"""Mastery by skill, the rating over time, and what to do next."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import assert_never

from tutor.activities.core.actions import Action, OpenLesson, PlayGame, PracticeSkill, Train
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Chart, Item, Page, described
from tutor.activities.game.setup import GameSetup
from tutor.activities.lessons.course import next_lesson, own_lessons, title_of
from tutor.activities.lessons.lesson import open_lesson, open_practice, open_skill, practice_of
from tutor.activities.menus.your_game import YourGame, game_in_brief
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.learner.answers import Mode
from tutor.learner.progress.mastery import Skill
from tutor.learner.progress.rating import Rating
from tutor.words import Text
from tutor.words.exercises import skill_name

_DAY = 86_400


class OpenYourGame(Action):
    """Opens the record of the learner's own games."""


ProgressAction = Train | OpenLesson | PracticeSkill | PlayGame | OpenYourGame


class ProgressPage(Activity[ProgressAction]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.resume()

    def resume(self) -> None:
        self.brief = game_in_brief(self.session)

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
            if skill.level == "learning" and skill.right < skill.answered
        ]
        if weak := [name for name in weak if practice_of(session, name)]:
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
        words = [voice(f"ui.progress.{skill.level}", right=skill.right, count=skill.answered)]
        if name in progress.schedule.due:
            now = self.session.clock()
            wait = 0 if progress.schedule.is_due(name, now) else progress.schedule.due[name] - now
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
        taught = [skill for entry in own_lessons(session) for skill in entry.item.teaches]
        taught = [one for one in taught if practice_of(session, one) or selection.checks_on(session, one)]
        names = dict.fromkeys([*taught, *session.progress.skills])
        skills = [
            self._skill(name, NOTHING if n else voice("ui.progress.skills")) for n, name in enumerate(names)
        ]
        your_game: Item[ProgressAction] = replace(
            described(voice, "game.title", OpenYourGame()), value=self.brief
        )
        ratings = session.progress.ratings
        title = voice(
            "ui.progress.rating" if ratings else "ui.progress.unrated",
            rating=round(session.progress.rating.value),
        )
        chart = Chart(title, (Rating().value, *ratings) if ratings else ())
        return Page(
            voice,
            voice("ui.home.progress"),
            (your_game, *self._suggestions(), *skills),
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
                practice = practice_of(session, skill)
                teacher = open_practice(session, practice) if practice else open_skill(session, skill)
                return Go(teacher) if teacher else None
            case OpenYourGame():
                return Go(YourGame(session))
            case PlayGame():
                return Go(GameSetup(session))
            case _:
                assert_never(action)
