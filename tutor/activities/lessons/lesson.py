"""A lesson in progress. Where the learner stands in it is read from the answer log."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Item, Page, Scene, View
from tutor.activities.game.match import Game
from tutor.activities.game.seating import Seating
from tutor.activities.lessons.drill import Drill
from tutor.activities.puzzles.trainer import Solving
from tutor.authoring.playable import open_task
from tutor.content.kinds.scripted import PlayOn
from tutor.content.library import Entry
from tutor.content.schema import Lesson, Step
from tutor.engine.match import Match
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.engine.rules import single_round
from tutor.learner.answers import Logged, Mode, Result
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


class Studying(Activity):
    def __init__(self, session: Session, entry: Entry[Lesson]) -> None:
        super().__init__(session)
        self.entry, self.lesson = entry, entry.item
        self.course = session.progress.lessons[entry.id]
        self.stars = self.missed = 0
        self.game: Game | None = None
        session.bookmark(kind="lesson", pack=entry.pack, item=self.lesson.id)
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
            self.game = Game.resumed(session, saved[0])
        elif isinstance(exercise, PlayOn):
            rules = single_round(exercise.round.rules)
            match = Match((Round.start(replace(exercise.round.setup, rules=rules)),))
            for move in exercise.round.moves:
                match = match.play(move)
            self.game = Game.new(session, match, Seating.against(exercise.level, rules.players), origin)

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

    def position_to_study(self) -> Position | None:
        return (self.game or self.drill).position_to_study()

    def job(self) -> Job | None:
        return self.game.job() if self.game else None

    def do(self, action: Action) -> Go | None:
        if self.game:
            if (go := self.game.do(action)) != BACK:
                return go
            self._record(Result.SEEN)
        else:
            self.drill.do(action)
            if isinstance(self.drill.exercise, PlayOn):
                self._play_on()
            if not self.drill.is_finished:
                return None
        if self.stars:
            return Go(LessonOver(self.session, self.entry, self.stars, self.missed), replace=True)
        self._open(self.index + 1)
        return None

    def view(self) -> Scene:
        voice, steps = self.session.voice, self.lesson.steps
        if self.game:
            scene = replace(self.game.view(), banner=self.drill.asker.banner())
            if len(self.game.round.moves) <= len(self.step.script) + 1 and scene.panel.tone == "coach":
                opening = self.drill.asker.tell(None if self.step.script else self.step.say)
                scene = replace(
                    scene,
                    panel=replace(scene.panel, story=tuple(filter(None, (opening, *scene.panel.story)))),
                )
        else:
            scene = self.drill.scene(voice("ui.panel.check" if self.step.check else "ui.panel.coach"))
        status = voice("ui.lesson.step", number=self.index + 1, count=len(steps))
        return replace(scene, title=title_of(self.entry, voice), status=status)


class LessonOver(Activity):
    def __init__(self, session: Session, entry: Entry[Lesson], stars: int, missed: int) -> None:
        super().__init__(session)
        self.entry, self.stars, self.missed = entry, stars, missed
        self.following = next_lesson(session, entry)
        themes = session.library.by_difficulty
        self.theme = next((skill for skill in entry.item.teaches if skill in themes), None)

    def view(self) -> View:
        voice, items = self.voice, []
        if self.following:
            title = title_of(self.following, voice)
            items.append(Item(voice("ui.lesson.next"), Action("open", "next"), detail=(title,)))
        if self.theme:
            items.append(
                Item(
                    voice("ui.lesson.puzzles"),
                    Action("open", "puzzles"),
                    detail=(voice("ui.lesson.puzzles-detail"),),
                )
            )
        items.append(
            Item(voice("ui.lesson.again"), Action("open", "again"), detail=(voice("ui.lesson.again-detail"),))
        )
        items.append(Item(voice("ui.do.back"), Action("back")))
        words = voice("ui.lesson.missed" if self.missed else "ui.lesson.perfect", count=self.missed)
        return Page(
            voice,
            title_of(self.entry, voice),
            tuple(items),
            "home",
            headline=(voice("ui.lesson.done"), words),
            stars=self.stars,
        )

    def do(self, action: Action) -> Go | None:
        if action.value == "next" and self.following:
            return Go(Studying(self.session, self.following), replace=True)
        if action.value == "puzzles" and self.theme:
            return Go(Solving(self.session, Mode.THEME, self.theme), replace=True)
        return Go(Studying(self.session, self.entry), replace=True) if action.value == "again" else None
