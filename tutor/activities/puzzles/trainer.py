"""The puzzle trainer: rated, by theme, a streak, and reviews of missed skills."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, View
from tutor.activities.lessons.drill import Drill
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.selection import Question
from tutor.engine.position import Position
from tutor.learner.answers import Logged, Mode, Result
from tutor.words import Text, Voice
from tutor.words.catalogue import area
from tutor.words.exercises import skill_name


class PuzzleMenu(Activity):
    def view(self) -> Page:
        voice, progress, puzzles = self.voice, self.session.progress, self.session.library.puzzles
        rating, best = round(progress.rating.value), progress.best_streak
        items = [
            Item(
                voice("ui.puzzles.rated"),
                Action("open", (Mode.RATED, "")),
                Text.of(str(rating)),
                (voice("ui.puzzles.rated-detail"),),
            ),
            Item(
                voice("ui.puzzles.streak"),
                Action("open", (Mode.STREAK, "")),
                voice("ui.puzzles.best", count=best),
                (voice("ui.puzzles.streak-detail"),),
            ),
        ]
        if due := selection.due_skills(self.session):
            detail = (
                voice("ui.puzzles.review-detail"),
                Text.join(dict.fromkeys(selection.name_of(voice, skill) for skill in due), " · "),
            )
            items.append(
                Item(
                    voice("ui.puzzles.review"),
                    Action("open", (Mode.REFRESHER, "")),
                    Text.of(str(len(due))),
                    detail,
                )
            )
        counts = Counter(entry.item.theme for entry in puzzles)
        solved = Counter(entry.item.theme for entry in puzzles if entry.id in progress.solved)
        course_order = [key.removeprefix("skills.") for key in area("en", "skills")]
        themes = [theme for theme in dict.fromkeys([*course_order, *counts]) if theme in counts]
        for theme in themes:
            items.append(
                Item(
                    skill_name(voice, theme),
                    Action("open", (Mode.THEME, theme)),
                    Text.of(f"{solved[theme]}/{counts[theme]}"),
                    (voice("ui.puzzles.theme-detail", count=counts[theme], solved=solved[theme]),),
                    voice("ui.puzzles.themes") if theme == themes[0] else NOTHING,
                )
            )
        status = voice("ui.puzzles.status", solved=sum(solved.values()), count=len(puzzles))
        return Page(voice, voice("ui.home.puzzles"), tuple(items), status=status)

    def do(self, action: Action) -> Go | None:
        return (
            Go(Solving(self.session, *action.value))
            if action.name == "open" and isinstance(action.value, tuple)
            else None
        )


class Solving(Activity):
    """One puzzle after another. Among rated puzzles, a skill that is due comes first, as a review."""

    def __init__(self, session: Session, mode: Mode, theme: str = "") -> None:
        super().__init__(session)
        self.mode, self.theme = mode, theme
        progress = session.progress
        self.streak = progress.last_streak + (not progress.streak_is_alive)
        self.question: Question | None = None
        self.is_review = False
        session.bookmark(kind="puzzles", mode=mode.value, theme=theme)
        self.pose(self._choose())

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.drill.task.rules) if self.question else self.session.voice

    def position_to_study(self) -> Position | None:
        return self.drill.position_to_study() if self.question else None

    def _choose(self) -> Question | None:
        session, last = self.session, self.question.skill if self.question else ""
        due = selection.due_skills(session)
        self.is_review = self.mode is Mode.REFRESHER or (
            self.mode is Mode.RATED and bool(due) and not self.is_review
        )
        if self.is_review:
            return selection.review_of(session, due[0]) if due else None
        if self.mode is Mode.THEME:
            # A theme is worked through from its easy end.
            return selection.nearest(
                session, selection.of_theme(session, self.theme), session.progress.rating.value - 300
            )
        difficulty = session.progress.rating.value
        if self.mode is Mode.STREAK:
            difficulty = (
                selection.STREAK_START + selection.STREAK_STEP * session.progress.streaks[self.streak]
            )
        return selection.nearest(session, selection.of_theme(session, ""), difficulty, last)

    def pose(self, question: Question | None) -> None:
        self.question, self.rating = question, self.session.progress.rating.value
        if question:
            task = question.task(self.session)
            self.drill = Drill(task, self.session.voice, self._record, hints=self.mode is not Mode.STREAK)

    def _record(self, result: Result, misses: int, helped: bool) -> None:
        question = self.question
        assert question is not None
        mode = Mode.REFRESHER if self.is_review else self.mode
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
            )
        )

    def do(self, action: Action) -> Go | None:
        if self.question is None:
            if action.name != "open":
                return None
            return (
                Go(Solving(self.session, action.value), replace=True)
                if isinstance(action.value, Mode)
                else BACK
            )
        self.drill.do(action)
        if self.drill.is_finished:
            self.pose(None if self.mode is Mode.STREAK and self.drill.misses else self._choose())
        return None

    def view(self) -> View:
        voice, question = self.session.voice, self.question
        if question is None:
            return self._ending()
        title = getattr(question.step, "title", None)
        # The theme could give the answer away, so it waits unless the learner chose it.
        is_known = self.is_review or self.mode is Mode.THEME or self.drill.is_solved
        name = self.drill.asker.tell(title) or (
            selection.name_of(voice, question.skill) if is_known else voice(f"ui.puzzles.{self.mode}")
        )
        scene = self.drill.scene(voice("ui.panel.review" if self.is_review else "ui.panel.puzzle"))
        return replace(scene, title=name, status=self._status(question))

    def _status(self, question: Question) -> Text:
        voice, progress = self.session.voice, self.session.progress
        if self.is_review:
            return voice("ui.puzzles.review")
        if self.mode is Mode.STREAK:
            return voice(
                "ui.puzzles.streak-status", count=progress.streaks[self.streak], best=progress.best_streak
            )
        estimate = voice("ui.puzzles.estimate", difficulty=round(question.difficulty, -1))
        if self.mode is Mode.THEME:
            return estimate
        rating = round(progress.rating.value)
        change = f" ({rating - round(self.rating):+})" if progress.rating.value != self.rating else ""
        return Text.join([estimate, voice("ui.puzzles.rating", rating=rating) + change], " · ")

    def _ending(self) -> Page:
        voice, progress = self.session.voice, self.session.progress
        again, words = (
            Mode.RATED,
            (
                voice("ui.puzzles.all-done"),
                voice("ui.puzzles.nothing-due" if self.is_review else "ui.puzzles.none"),
            ),
        )
        if self.mode is Mode.STREAK:
            count = progress.streaks[self.streak]
            again, words = (
                Mode.STREAK,
                (
                    voice("ui.puzzles.streak-over"),
                    voice("ui.puzzles.streak-result", count=count, best=progress.best_streak),
                ),
            )
        items = (
            Item(voice(f"ui.puzzles.more-{again}"), Action("open", again)),
            Item(voice("ui.do.back"), Action("back")),
        )
        return Page(voice, voice(f"ui.puzzles.{self.mode}"), items, "home", headline=words)
