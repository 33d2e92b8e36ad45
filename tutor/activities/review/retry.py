"""A mistake from the learner's own game, asked again with the answer hidden."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Scene
from tutor.activities.lessons.drill import Drill, DrillAction
from tutor.activities.lessons.drill_view import DrillView
from tutor.coach.thought import Steps
from tutor.content.exercises.find_move import FindMove
from tutor.content.exercises.suit_swap import swap_for, swapped
from tutor.content.exercises.task import Task
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.step_cards import Statement
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.engine.rules import OF_PLAY
from tutor.learner.answers import MISTAKE, Logged, Mode, Result
from tutor.words import Voice

PACK = "/games"
"""No folder has this name, so no pack can."""
STEP = Step.model_construct(id="retry", ask="best")


def retry_task(session: Session, position: Position, attempt: int = 0, tempting: Move | None = None) -> Task:
    """For a position from any game. After the first attempt the suits are changed."""
    own, suits = session.settings.rules, swap_for(attempt)
    rules = position.rules.changed(deck=own.deck)
    differences = tuple(name for name in rules.differences(own) if name in OF_PLAY)
    exercise = FindMove(swapped(position, suits), swapped(tempting, suits))
    return Task(STEP, rules, differences, exercise, Statement(STEP, rules, suits, ""))


def is_for_own_table(session: Session, position: Position) -> bool:
    settings = session.settings
    return settings.other_tables or set(position.rules.differences(settings.rules)).isdisjoint(OF_PLAY)


def schedule_mistake(session: Session, position: Position) -> int:
    """Puts a mistake on the refresher schedule, once however often its round is reviewed."""
    number = session.store.keep_mistake(session.profile.id, position)
    if f"{MISTAKE}{number}" not in session.progress.schedule.due:
        session.log(
            Logged(PACK, str(number), STEP.id, Mode.GAME, Result.WRONG, session.clock(), f"{MISTAKE}{number}")
        )
    return number


class RetryRun(Activity[DrillAction]):
    """A round's mistakes, one after another."""

    def __init__(self, session: Session, positions: Sequence[Position], are_own: bool) -> None:
        """Only answers on the learner's own mistakes are remembered."""
        super().__init__(session)
        self.positions, self.are_own = positions, are_own
        self._pose(0)

    def _pose(self, index: int) -> None:
        session, position, self.index = self.session, self.positions[index], index
        number = session.store.keep_mistake(session.profile.id, position) if self.are_own else 0
        helped = (PACK, str(number), STEP.id) in session.progress.hinted
        self.drill = Drill(retry_task(session, position), session.voice, self._record, helped=helped)

    def _record(self, result: Result, misses: int, helped: bool, given: str = "") -> None:
        if self.are_own:
            number = schedule_mistake(self.session, self.positions[self.index])
            row = Logged(
                PACK, str(number), STEP.id, Mode.REFRESHER, result, self.session.clock(), f"{MISTAKE}{number}"
            )
            self.session.log(row._replace(misses=misses, helped=helped, given=given))

    @property
    def voice(self) -> Voice:
        return self.drill.voice

    def position_to_study(self) -> Position | None:
        return self.positions[self.index] if self.drill.is_solved else None

    def idea_to_learn(self) -> str | None:
        return self.drill.idea_to_learn()

    def job(self) -> Job | None:
        return self.drill.waiting

    def background_work(self) -> Steps | None:
        return self.drill.background_work()

    def do(self, action: DrillAction) -> Go | None:
        self.drill.do(action)
        if self.drill.is_finished:
            if self.index + 1 == len(self.positions):
                return BACK
            self._pose(self.index + 1)
        return None

    def view(self) -> Scene[DrillAction]:
        voice = self.voice
        status = voice("review.retry.status", number=self.index + 1, count=len(self.positions))
        return replace(
            DrillView(self.drill, "retry").scene(), title=voice("review.retry.title"), status=status
        )
