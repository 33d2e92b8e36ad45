"""Has the coach grade the learner's choices of finished rounds, one job each."""

from __future__ import annotations

from functools import partial

from tutor.activities.core.activity import Job
from tutor.activities.core.session import Session
from tutor.coach.advice import assess, think
from tutor.coach.method import Topic
from tutor.coach.tested_topics import tested_topics
from tutor.coach.thought import Steps
from tutor.learner.storage.choices import LoggedChoice

MOST_RECOUNTED = 150
"""Choices that were imported, or graded by an earlier version, lack their results. So many get them."""


def _graded(choice: LoggedChoice) -> tuple[float, dict[Topic, bool]]:
    position, move = choice.position(), choice.move()
    loss = assess(position, move).loss if choice.loss is None else choice.loss
    return loss, tested_topics(position, move, loss)


def _thought(choice: LoggedChoice) -> Steps:
    if choice.loss is None:
        yield from think(choice.position(), choice.move())


class Grader:
    def __init__(self, session: Session, place: tuple[int, int] | None = None) -> None:
        """For one game's round, or else for every choice that has no grade yet, the latest first."""
        self.store = session.store
        unaided = [one for one in self.store.choices(session.profile.id) if one.move_text]
        self.waiting = [
            one
            for back, one in enumerate(unaided, 1 - len(unaided))
            if (one.loss is None or (one.topics is None and -back < MOST_RECOUNTED))
            and place in (None, (one.game, one.round))
            and self.store.is_readable(one)
        ]

    def job(self) -> Job | None:
        if not self.waiting:
            return None
        choice = self.waiting[-1]
        work, keep = partial(_graded, choice), partial(self._keep, choice)
        return Job((self, choice.id), work, keep, fallback=self._go_on, steps=partial(_thought, choice))

    def _keep(self, choice: LoggedChoice, graded: tuple[float, dict[Topic, bool]]) -> None:
        self.store.grade_choice(choice.id, graded[0], graded[1].items())
        self._go_on()

    def _go_on(self) -> None:
        self.waiting.pop()
