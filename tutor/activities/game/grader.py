"""Has the coach grade the learner's choices of finished rounds, one job each."""

from __future__ import annotations

from functools import partial

from tutor.activities.core.activity import Job
from tutor.activities.core.session import Session
from tutor.coach.advice import MARKED, Assessment, assess, think
from tutor.coach.habits import habit_of
from tutor.learner.storage.choices import LoggedChoice


class Grader:
    def __init__(self, session: Session, place: tuple[int, int] | None = None) -> None:
        """For one game's round, or else for every choice that has no grade yet, the latest first."""
        self.store = session.store
        choices = [one for one in self.store.choices(session.profile.id) if one.awaits_grade]
        self.waiting = [
            one for one in choices if place in (None, (one.game, one.round)) and self.store.is_readable(one)
        ]

    def job(self) -> Job | None:
        if not self.waiting:
            return None
        choice = self.waiting[-1]
        return Job(
            (self, choice.id),
            lambda: assess(choice.position(), choice.move()),
            partial(self._keep, choice),
            fallback=self._go_on,
            steps=lambda: think(choice.position(), choice.move()),
        )

    def _keep(self, choice: LoggedChoice, graded: Assessment) -> None:
        is_marked = graded.mark in MARKED
        better = graded.why.move if graded.why.rival else graded.best.move
        habit = habit_of(choice.position(), choice.move(), better) if is_marked else ""
        self.store.grade_choice(choice.id, graded.loss, habit, (is_marked and graded.why.idea) or "")
        self._go_on()

    def _go_on(self) -> None:
        self.waiting.pop()
