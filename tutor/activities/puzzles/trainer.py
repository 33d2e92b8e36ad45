"""The puzzle trainer: rated, by theme, real decisions, a streak, and refreshers of missed skills."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import chain

from tutor.activities.core.actions import Leave, Train
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, View
from tutor.activities.lessons.course import is_learned, lesson_on, lessons_until_taught
from tutor.activities.lessons.drill import Drill, DrillAction
from tutor.activities.lessons.drill_view import DrillView
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.dealer import DAILY, Order, daily_order, deal_ahead, dealing, next_order
from tutor.activities.puzzles.own_puzzles import own_puzzles
from tutor.activities.puzzles.selection import Question
from tutor.coach.method import Topic, topics_under
from tutor.coach.thought import Steps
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
        self.awaited: Order | None = None
        """The decision that is still being dealt."""
        self.is_refresher = False
        self.resume()
        self.pose(self._choose())

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.drill.task.rules) if self.question else self.session.voice

    def position_to_study(self) -> Position | None:
        return self.drill.position_to_study() if self.question else None

    def resume(self) -> None:
        if self.theme != DAILY:
            self.session.bookmark(PuzzlesMark(self.mode.value, self.theme))

    def _choose(self) -> Question | Order | None:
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
            return selection.best_suited(session, own_puzzles(session, self.theme), rating - 300)
        if self.mode is not Mode.DECISION:
            return selection.best_suited(session, own_puzzles(session), rating)
        if self.theme == DAILY:
            return None if self.question else daily_order(session)
        if self.theme in topics_under(session.settings.rules):
            return next_order(session, Topic(self.theme))
        return selection.least_practised(session)

    def pose(self, chosen: Question | Order | None) -> None:
        question = selection.decision_of(self.session, chosen) if isinstance(chosen, Order) else chosen
        self.awaited = chosen if isinstance(chosen, Order) and question is None else None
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
        """After a miss, the skill's lesson or close-up is one key away."""
        if self.question is None:
            return None
        lesson = lesson_on(self.session, self.question.skill) if self.drill.misses else None
        is_new = lesson and not is_learned(self.session, lesson)
        return self.drill.idea_to_learn() or (self.question.skill if is_new else None)

    def job(self) -> Job | None:
        if order := self.awaited:
            steps, give_up = dealing(order).steps, partial(self.pose, None)
            return Job((self, order), lambda: list(steps()), lambda _: self.pose(order), 0, give_up, steps)
        return self.drill.waiting if self.question else None

    def background_work(self) -> Steps | None:
        own = self.drill.background_work() if self.question else None
        return own and chain(own, deal_ahead(self.session) or ())

    def do(self, action: DrillAction | Train) -> Go | None:
        if isinstance(action, Train):
            return (
                None
                if self.question or self.awaited
                else Go(Trainer(self.session, action.mode), replace=True)
            )
        if self.question:
            self.drill.do(action)
            if self.drill.is_finished:
                self.pose(None if self.mode is Mode.STREAK and self.drill.misses else self._choose())
        return None

    def view(self) -> View[DrillAction | Train]:
        voice, question = self.session.voice, self.question
        if self.awaited:
            words = voice("ui.puzzles.dealing"), voice("ui.puzzles.dealing-words")
            back: Item[Train] = Item(voice("ui.do.back"), Leave())
            return Page(voice, voice("ui.puzzles.decision"), (back,), "home", headline=words)
        if question is None:
            return self._last_page()
        scene = DrillView(self.drill, "refresher" if self.is_refresher else "puzzle").scene()
        if self.mode is Mode.STREAK and self.drill.misses:
            scene = replace(scene, banner=voice("ui.puzzles.streak-missed"))
        elif scene.panel.moves and not scene.banner and lessons_until_taught(self.session).get(Topic.SAFETY):
            scene = replace(scene, banner=voice("coach.table.meaning"))
        return replace(scene, title=self._title(question), status=self._status(question))

    def _title(self, question: Question) -> Text:
        voice = self.session.voice
        # The theme could give the answer away, so it waits unless the learner chose it.
        is_known = self.is_refresher or self.theme == question.skill or self.drill.is_solved
        return self.drill.asker.tell(question.title) or (
            selection.name_of(voice, question.skill) if is_known else self._name()
        )

    def _name(self) -> Text:
        return self.session.voice(f"ui.puzzles.{DAILY if self.theme == DAILY else self.mode.name.lower()}")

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
        if self.mode is Mode.THEME or not question.difficulty:
            return estimate if question.difficulty else NOTHING
        rating = round(progress.rating.value)
        change = f" ({rating - round(self.rating):+})" if progress.rating.value != self.rating else ""
        return Text.join([estimate, voice("ui.puzzles.rating", rating=rating) + change], " · ")

    def _last_page(self) -> Page[DrillAction | Train]:
        voice, progress = self.session.voice, self.session.progress
        if self.mode is Mode.STREAK:
            count, best = progress.streaks[self.streak], progress.best_streak
            words = voice("ui.puzzles.streak-over"), voice("ui.puzzles.streak-result", count=count, best=best)
        else:
            reason = "nothing-due" if self.is_refresher else "tomorrow" if self.theme == DAILY else "none"
            words = voice("ui.puzzles.all-done"), voice(f"ui.puzzles.{reason}")
        again = self.mode if self.mode in (Mode.STREAK, Mode.DECISION) else Mode.RATED
        items: tuple[Item[Train], ...] = (
            Item(voice(f"ui.puzzles.more-{again}"), Train(again)),
            Item(voice("ui.do.back"), Leave()),
        )
        return Page(voice, self._name(), items, "home", headline=words)
