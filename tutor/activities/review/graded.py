"""A finished round with its grades, as one seat played it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from tutor.activities.core.move_rows import rows_of
from tutor.activities.core.views import Chart, MoveRow
from tutor.activities.game.narration import Teller, Turn, turns_of
from tutor.activities.game.seating import Seating
from tutor.coach.advice import MISTAKES, Assessment, Mark
from tutor.coach.takeaway import OwnChoice, Takeaway
from tutor.engine.position import Position
from tutor.engine.round import Round
from tutor.selfplay.review import Moment
from tutor.words import Text, Voice
from tutor.words.coach import tell_assessment, tell_mark


@dataclass(eq=False)
class GradedRound:
    played: Round
    seating: Seating
    seat: int
    is_own: bool
    """Whether this learner played the seat, so that its mistakes are theirs to retry."""
    assisted: frozenset[int] = frozenset()
    """The moves that were made after a hint or a warning."""
    takeaway: Takeaway = field(default_factory=Takeaway)
    moments: list[Moment] = field(default_factory=list)

    @cached_property
    def turns(self) -> list[Turn]:
        return turns_of(self.played)

    def teller(self, voice: Voice) -> Teller:
        return Teller(voice, self.seating, self.seat, sees_all=True)

    def grade(self, index: int) -> Assessment | None:
        assessment = self.moments[index].assessment
        return assessment if assessment and assessment.mark is not Mark.ONLY else None

    def position(self, index: int) -> Position:
        """What the mover could know. A computer never looks at open hands."""
        before = self.moments[index].before
        return before.position(open_hands=self.seating.open_hands and before.turn == self.seat)

    def choices(self) -> list[int]:
        """The moves at which the seat had a real choice."""
        return [
            n for n, moment in enumerate(self.moments) if moment.before.turn == self.seat and self.grade(n)
        ]

    def own_choices(self) -> list[OwnChoice]:
        return [OwnChoice(self.position(n), self.moments[n].move, n in self.assisted) for n in self.choices()]

    def mark(self, index: int, voice: Voice) -> Text:
        """A person's grade. A computer's move is marked only where its slip is told."""
        grade, turn = self.grade(index), self.turns[index]
        if grade is None or (self.seating.players[turn.seat].level and grade.mark not in MISTAKES):
            return Text()
        mark = tell_mark(voice, grade)
        return voice("review.assisted", mark=mark) if index in self.assisted else mark

    def mistakes(self) -> list[int]:
        return [n for n in self.choices() if (grade := self.grade(n)) and grade.mark in MISTAKES]

    def judged(self, index: int, voice: Voice) -> Text:
        """How a real choice compares with the coach's."""
        grade = self.grade(index)
        people = self.seating.around(self.moments[index].before.turn, self.seat)
        return tell_assessment(voice, grade, people) if grade else Text()

    def rows(self, index: int, voice: Voice) -> tuple[MoveRow, ...]:
        """A choice beside the coach's move, or beside its rival."""
        grade = self.grade(index)
        people = self.seating.around(self.moments[index].before.turn, self.seat)
        return rows_of(voice, grade.why, people, grade.asked) if grade else ()

    def chart(self, voice: Voice, mark: int | None = None) -> Chart:
        """It starts before the first move, so that what that move lost shows too."""
        after = [moment.standing.points for moment in self.moments]
        first = self.grade(0) if after and self.moments[0].before.turn == self.seat else None
        start = [points + (first.loss if first else 0) for points in after[:1]]
        title = (
            voice("review.chances")
            if mark is None
            else voice("review.chances-now", points=round(after[mark]))
        )
        return Chart(title, (*start, *after), (0, 100), None if mark is None else mark + 1)
