"""A lesson in progress. Where the learner stands in it is read from the answer log."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from tutor.activities.core.actions import Leave, OpenLesson, Train
from tutor.activities.core.activity import BACK, Activity, Go, Job, Steps
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, Scene, described
from tutor.activities.game.match import Game, open_game
from tutor.activities.game.scene import GameAction
from tutor.activities.game.seating import Seating
from tutor.activities.game.state import NewGame
from tutor.activities.lessons.drill import Drill, DrillAction
from tutor.activities.lessons.drill_view import DrillView, Heading
from tutor.activities.puzzles.trainer import Trainer
from tutor.authoring.playable import open_task
from tutor.content.kinds.play import PlayOn
from tutor.content.library import Entry
from tutor.content.schema import Lesson, Step
from tutor.engine.match import Match
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.engine.rules import single_round
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.bookmark import LessonMark
from tutor.learner.progress import stars_for
from tutor.words import Text, Voice
from tutor.words.exercises import tell_remark


def next_lesson(session: Session, after: Entry[Lesson] | None = None) -> Entry[Lesson] | None:
    """The first lesson without stars, looking on from `after` first."""
    lessons = session.library.lessons
    start = next((index + 1 for index, entry in enumerate(lessons) if after and entry.id == after.id), 0)
    return next(
        (entry for entry in (*lessons[start:], *lessons[:start]) if not session.progress.stars(entry.id)),
        None,
    )


def title_of(entry: Entry[Lesson], voice: Voice) -> Text:
    return tell_remark(voice, entry.item.title)


LessonAction = DrillAction | GameAction


class LessonRun(Activity[LessonAction]):
    def __init__(self, session: Session, entry: Entry[Lesson], heading: Heading = "coach") -> None:
        """`heading` stands over the steps that are no checks."""
        super().__init__(session)
        self.entry, self.lesson, self.heading = entry, entry.item, heading
        self.course = session.progress.lessons[entry.id]
        self.stars = self.missed = 0
        self.game: Game | None = None
        self.resume()
        waiting = [index for index, step in enumerate(self.lesson.steps) if step.id not in self.course.done]
        # If an edit has removed the steps that were left, the last one closes the lesson.
        self._open(waiting[0] if waiting else len(self.lesson.steps) - 1)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.drill.task.rules)

    def _open(self, index: int) -> None:
        self.index, self.game = index, None
        step = self.step
        attempt = self.course.attempt if step.check else 0
        task = open_task(step, self.session.settings.rules, self.lesson.rules, self.lesson.id, attempt)
        self.drill = Drill(
            task, self.session.voice, self._record, not step.check, self.course.misses[step.id]
        )
        self._play_on()

    def _play_on(self) -> None:
        """Goes back to this step's free game, or starts it once the script is over."""
        session, exercise = self.session, self.drill.exercise
        origin = f"{self.entry.pack}/{self.lesson.id}/{self.step.id}/{self.course.attempt}"
        if self.step.then and (saved := session.store.games(session.profile.id, origin, limit=1)):
            self.game = open_game(session, saved[0])
        elif isinstance(exercise, PlayOn):
            rules = single_round(exercise.round.rules)
            match = Match((Round.start(replace(exercise.round.setup, rules=rules)),))
            for move in exercise.round.moves:
                match = match.play(move)
            seating = Seating.against(exercise.level, rules.players)
            self.game = open_game(session, NewGame(match, seating, origin))

    def _record(self, result: Result, misses: int = 0, helped: bool = False) -> None:
        step, lesson = self.step, self.lesson
        skill = lesson.skill_of(step)
        mode = Mode.CHECK if step.check else Mode.LESSON
        row = Logged(
            *self.entry.id,
            step.id,
            mode,
            result,
            self.session.clock(),
            skill,
            self.course.attempt,
            misses,
            helped,
        )
        self.session.log(row)
        if step is lesson.steps[-1] and step.id in self.course.done and not self.stars:
            checks = [one.id for one in lesson.steps if one.check]
            self.missed = sum(bool(self.course.misses[name]) for name in checks)
            stars = stars_for(len(checks), self.missed)
            self.session.log(row._replace(step="", mode=Mode.LESSON, result=Result.FINISHED, score=stars))
            self.stars = stars

    @property
    def inner(self) -> Game | None:
        return self.game

    def position_to_study(self) -> Position | None:
        return (self.game or self.drill).position_to_study()

    def idea_to_learn(self) -> str | None:
        return self.game.idea_to_learn() if self.game else None

    def resume(self) -> None:
        self.session.bookmark(LessonMark(*self.entry.id))

    def forethought(self) -> Steps | None:
        return self.game.forethought() if self.game else None

    def job(self) -> Job | None:
        return self.game.job() if self.game else None

    def do(self, action: LessonAction) -> Go | None:
        if self.game:
            if (go := self.game.send(action)) != BACK:
                return go
            self._record(Result.SEEN)
        else:
            if isinstance(action, DrillAction):
                self.drill.do(action)
            if isinstance(self.drill.exercise, PlayOn):
                self._play_on()
            if not self.drill.is_finished:
                return None
        if self.stars:
            return Go(LessonOver(self.session, self.entry, self.stars, self.missed), replace=True)
        self._open(self.index + 1)
        return None

    def view(self) -> Scene[LessonAction]:
        voice, steps = self.session.voice, self.lesson.steps
        scene: Scene[LessonAction]
        if self.game:
            scene = replace(self.game.view(), banner=self.drill.asker.banner())
            if len(self.game.state.round.moves) <= len(self.step.script) + 1 and scene.panel.tone == "coach":
                opening = self.drill.asker.tell(None if self.step.script else self.step.say)
                scene = replace(
                    scene,
                    panel=replace(scene.panel, story=tuple(filter(None, (opening, *scene.panel.story)))),
                )
        else:
            scene = DrillView(self.drill, "check" if self.step.check else self.heading).scene()
        status = voice("ui.lesson.step", number=self.index + 1, count=len(steps))
        return replace(scene, title=title_of(self.entry, voice), status=status)


LessonOverAction = OpenLesson | Train


def open_lesson(session: Session, action: OpenLesson) -> LessonRun:
    entry = session.library.lesson(action.pack, action.lesson)
    assert entry is not None, "only lessons of the library are offered"
    return LessonRun(session, entry)


class LessonOver(Activity[LessonOverAction]):
    def __init__(self, session: Session, entry: Entry[Lesson], stars: int, missed: int) -> None:
        super().__init__(session)
        self.entry, self.stars, self.missed = entry, stars, missed
        self.following = next_lesson(session, entry)
        themes = session.library.by_difficulty
        self.theme = next((skill for skill in entry.item.teaches if skill in themes), None)

    def view(self) -> Page[LessonOverAction]:
        voice = self.voice
        items: list[Item[LessonOverAction]] = []
        if self.following:
            items.append(
                Item(
                    voice("ui.lesson.next"),
                    OpenLesson(*self.following.id),
                    detail=(title_of(self.following, voice),),
                )
            )
        if self.theme:
            items.append(described(voice, "ui.lesson.puzzles", Train(Mode.THEME, self.theme)))
        items += (
            described(voice, "ui.lesson.again", OpenLesson(*self.entry.id)),
            Item(voice("ui.do.back"), Leave()),
        )
        words = voice("ui.lesson.missed" if self.missed else "ui.lesson.perfect", count=self.missed)
        headline = voice("ui.lesson.done"), words
        return Page(
            voice, title_of(self.entry, voice), tuple(items), "home", headline=headline, stars=self.stars
        )

    def do(self, action: LessonOverAction) -> Go | None:
        match action:
            case OpenLesson():
                return Go(open_lesson(self.session, action), replace=True)
            case Train(mode, theme):
                return Go(Trainer(self.session, mode, theme), replace=True)
            case _:
                assert_never(action)
