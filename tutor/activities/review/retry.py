"""A round's mistakes, one after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Scene
from tutor.activities.lessons.drill import Drill
from tutor.activities.review.mistakes import PACK, STEP, retry_task, schedule_mistake
from tutor.engine.position import Position
from tutor.learner.answers import MISTAKE, Logged, Mode, Result
from tutor.words import Voice


class Retrying(Activity):
    def __init__(self, session: Session, positions: Sequence[Position], are_own: bool) -> None:
        """Only answers on the learner's own mistakes are remembered."""
        super().__init__(session)
        self.positions, self.are_own = positions, are_own
        self._pose(0)

    def _pose(self, index: int) -> None:
        self.index = index
        self.drill = Drill(retry_task(self.session, self.positions[index]), self.session.voice, self._record)

    def _record(self, result: Result, misses: int, helped: bool) -> None:
        if self.are_own:
            number = schedule_mistake(self.session, self.positions[self.index])
            row = Logged(
                PACK, str(number), STEP.id, Mode.REFRESHER, result, self.session.clock(), f"{MISTAKE}{number}"
            )
            self.session.log(row._replace(misses=misses, helped=helped))

    @property
    def voice(self) -> Voice:
        return self.drill.voice

    def position_to_study(self) -> Position | None:
        return self.positions[self.index] if self.drill.is_solved else None

    def do(self, action: Action) -> Go | None:
        self.drill.do(action)
        if self.drill.is_finished:
            if self.index + 1 == len(self.positions):
                return BACK
            self._pose(self.index + 1)
        return None

    def view(self) -> Scene:
        voice = self.voice
        status = voice("review.retry.status", number=self.index + 1, count=len(self.positions))
        return replace(
            self.drill.scene(voice("review.retry.heading")), title=voice("review.retry.title"), status=status
        )
