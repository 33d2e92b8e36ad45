"""The puzzle trainer: rated, by theme, a streak, and refreshers of missed skills."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import Leave, Train
from tutor.activities.core.activity import Activity, Go, Job, Steps
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, View
from tutor.activities.lessons.drill import Drill, DrillAction
from tutor.activities.lessons.drill_view import DrillView
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.selection import Question
from tutor.engine.position import Position
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.storage.bookmark import PuzzlesMark
from tutor.words import Text, Voice


class Trainer(Activity[DrillAction | Train]):
    """One puzzle after another. Among rated puzzles, a skill that is due comes first, as a refresher."""

    def __init__(self, session: Session, mode: Mode, theme: str = "") -> None:
        super().__init__(session)
        self.mode, self.theme = mode, theme
        progress = session.progress
        self.streak = progress.last_streak + (not progress.streak_is_alive)
        self.question: Question | None = None
        self.is_refresher = False
        self.resume()
        self.pose(self._choose())

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.drill.task.rules) if self.question else self.session.voice

    def position_to_study(self) -> Position | None:
        return self.drill.position_to_study() if self.question else None

    def resume(self) -> None:
        self.session.bookmark(PuzzlesMark(self.mode.value, self.theme))

    def _choose(self) -> Question | None:
        session, rating = self.session, self.session.progress.rating.value
        due = selection.due_skills(session)
        self.is_refresher = self.mode is Mode.REFRESHER or (
            self.mode is Mode.RATED and bool(due) and not self.is_refresher
        )
        if self.is_refresher:
            return selection.refresher_of(session, due[0]) if due else None
        if self.mode is Mode.STREAK:
            return selection.next_in_streak(session, session.progress.streaks[self.streak])
        if self.mode is Mode.THEME:
            # A theme is worked through from its easy end.
            return selection.best_suited(session, selection.of_theme(session, self.theme), rating - 300)
        if self.mode is Mode.DECISION:
            return selection.best_suited(session, selection.of_habit(session, self.theme), rating)
        return selection.best_suited(session, selection.of_theme(session, ""), rating)

    def pose(self, question: Question | None) -> None:
        self.question, self.rating = question, self.session.progress.rating.value
        if question:
            task = question.task(self.session)
            helped = (question.pack, question.item, question.step.id) in self.session.progress.hinted
            has_hints = self.mode is not Mode.STREAK
            self.drill = Drill(task, self.session.voice, self._record, has_hints, helped=helped)

    def _record(self, result: Result, misses: int, helped: bool, given: str = "") -> None:
        question = self.question
        assert question is not None
        mode = Mode.REFRESHER if self.is_refresher else self.mode
        attempt = self.streak if mode is Mode.STREAK else question.attempt
        place = question.pack, question.item, question.step.id
        self.session.log(
            Logged(
                *place,
                mode,
                result,
                self.session.clock(),
                question.skill,
                attempt,
                misses,
                helped,
                question.difficulty,
                given,
            )
        )

    def idea_to_learn(self) -> str | None:
        return self.drill.idea_to_learn() if self.question else None

    def job(self) -> Job | None:
        return self.drill.waiting if self.question else None

    def background_work(self) -> Steps | None:
        return self.drill.background_work() if self.question else None

    def do(self, action: DrillAction | Train) -> Go | None:
        if isinstance(action, Train):
            return None if self.question else Go(Trainer(self.session, action.mode), replace=True)
        if self.question:
            self.drill.do(action)
            if self.drill.is_finished:
                self.pose(None if self.mode is Mode.STREAK and self.drill.misses else self._choose())
        return None

    def view(self) -> View[DrillAction | Train]:
        voice, question = self.session.voice, self.question
        if question is None:
            return self._last_page()
        scene = DrillView(self.drill, "refresher" if self.is_refresher else "puzzle").scene()
        if self.mode is Mode.STREAK and self.drill.misses:
            scene = replace(scene, banner=voice("ui.puzzles.streak-missed"))
        return replace(scene, title=self._title(question), status=self._status(question))

    def _title(self, question: Question) -> Text:
        voice = self.session.voice
        # The theme could give the answer away, so it waits unless the learner chose it.
        is_known = self.is_refresher or self.mode is Mode.THEME or self.drill.is_solved
        return self.drill.asker.tell(question.title) or (
            selection.name_of(voice, question.skill)
            if is_known
            else voice(f"ui.puzzles.{self.mode.name.lower()}")
        )

    def _status(self, question: Question) -> Text:
        voice, progress = self.session.voice, self.session.progress
        if self.is_refresher:
            return voice("ui.puzzles.refresher")
        if self.mode is Mode.STREAK:
            state = "ended" if self.drill.misses else "status"
            return voice(
                f"ui.puzzles.streak-{state}", count=progress.streaks[self.streak], best=progress.best_streak
            )
        estimate = voice("ui.puzzles.estimate", difficulty=round(question.difficulty, -1))
        if self.mode is Mode.THEME:
            return estimate
        rating = round(progress.rating.value)
        change = f" ({rating - round(self.rating):+})" if progress.rating.value != self.rating else ""
        return Text.join([estimate, voice("ui.puzzles.rating", rating=rating) + change], " · ")

    def _last_page(self) -> Page[DrillAction | Train]:
        voice, progress = self.session.voice, self.session.progress
        if self.mode is Mode.STREAK:
            count, best = progress.streaks[self.streak], progress.best_streak
            words = voice("ui.puzzles.streak-over"), voice("ui.puzzles.streak-result", count=count, best=best)
        else:
            reason = "ui.puzzles.nothing-due" if self.is_refresher else "ui.puzzles.none"
            words = voice("ui.puzzles.all-done"), voice(reason)
        again = Mode.STREAK if self.mode is Mode.STREAK else Mode.RATED
        items: tuple[Item[Train], ...] = (
            Item(voice(f"ui.puzzles.more-{again}"), Train(again)),
            Item(voice("ui.do.back"), Leave()),
        )
        return Page(voice, voice(f"ui.puzzles.{self.mode.name.lower()}"), items, "home", headline=words)
