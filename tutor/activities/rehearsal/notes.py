"""What the coach notes during a night. Each note is a row of the answer log, named by its step."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.activities.core.session import Session
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.mastery import ItemId


class NightNote(NamedTuple):
    kind: str
    """foul (a computer's), refused (the learner's own), early, late, objection, stake or dealer."""
    skill: str
    round: int
    move: int


class NightNotes:
    def __init__(self, session: Session, lesson: ItemId, night: str) -> None:
        """`night` tells apart the nights of one attempt, between which the table's rules changed."""
        self.session, self.lesson, self.night = session, lesson, night
        self.course = session.progress.lessons[lesson]

    def add(self, note: NightNote, is_right: bool = False) -> None:
        """The same thing at the same moment counts once."""
        if note not in self.of(note.kind):
            step, at = ":".join(map(str, (self.night, *note))), self.session.clock()
            result = Result.RIGHT if is_right else Result.WRONG
            self.session.log(
                Logged(*self.lesson, step, Mode.CHECK, result, at, note.skill, self.course.attempt)
            )

    def _read(self, steps: Iterable[str]) -> list[NightNote]:
        own = (step.split(":") for step in steps if step.startswith(f"{self.night}:"))
        return [NightNote(kind, skill, int(played), int(move)) for _, kind, skill, played, move in own]

    @property
    def misses(self) -> list[NightNote]:
        return self._read(self.course.misses)

    def of(self, kind: str) -> list[NightNote]:
        """Right or missed."""
        return [note for note in (*self._read(self.course.done), *self.misses) if note.kind == kind]
