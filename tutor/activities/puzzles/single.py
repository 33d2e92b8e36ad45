"""One puzzle that was asked for by name."""

from __future__ import annotations

from tutor.activities.core.actions import Train
from tutor.activities.core.activity import BACK, Go
from tutor.activities.core.session import Session
from tutor.activities.lessons.drill import DrillAction
from tutor.activities.puzzles.selection import Question, question_of
from tutor.activities.puzzles.trainer import Trainer
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Puzzle
from tutor.learner.answers import Mode


class SinglePuzzle(Trainer):
    """The answer counts for the puzzle's skill, and not for the rating."""

    def __init__(self, session: Session, entry: Entry[Puzzle]) -> None:
        self.entry = entry
        super().__init__(session, Mode.THEME, entry.item.theme)

    def resume(self) -> None:
        """Sets no bookmark, with which "continue" would open the whole theme."""

    def _choose(self) -> Question | None:
        return None if self.question else question_of(self.session, self.entry)

    def do(self, action: DrillAction | Train) -> Go | None:
        super().do(action)
        return None if self.question else BACK
