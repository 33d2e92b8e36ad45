"""`count`: the learner counts the need or the helps of a hand."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.content.exercises.exercise import Answer, Clue, Exercise, Exhibit, Judgement, one_layout
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Prose, Remark, note
from tutor.content.packs.work_limit import ROUTE_SEARCH, spend
from tutor.content.schema.step_cards import Statement
from tutor.engine.cards import cards_in
from tutor.engine.errors import ImpossibleError
from tutor.engine.position import Position

MOST_OPTIONS = 6


class CountHand(Kind):
    """The counts are the coach's own, so they leave out any card that an opponent is known to hold."""

    ask = "count"
    needs = ("position", "goal")
    goals = ("need", "helps")
    answered_by = "option"
    position: Position

    def __init__(self, position: Position, goal: str) -> None:
        # Imported late: every file that is loaded needs the kinds, but few need numpy.
        from tutor.content.exercises.measures import helps_of, shortest_route

        spend(2 * ROUTE_SEARCH)
        self.position, self.goal = position, goal
        cards = position.hand_mask, position.table_mask, position.unseen_mask, position.rules.goal
        if (route := shortest_route(*cards)) is None:
            raise ImpossibleError("no-solution")
        self.plan, self.helps = route, helps_of(*cards)
        self.missing = cards_in(route & position.unseen_mask)
        self.count = len(self.missing if goal == "need" else self.helps)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        stated.require_whole_hand()
        return cls(position, stated.goal(cls.goals))

    def question(self) -> Remark:
        return note(f"count.{self.goal}.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        last = max(MOST_OPTIONS - (self.goal == "need"), self.count)
        return [(str(number), Prose({"": str(number)})) for number in range(1, last + 1)][-MOST_OPTIONS:]

    def judge(self, answer: Answer) -> Judgement:
        if answer != str(self.count):
            return Judgement(False, (note(f"count.{self.goal}.wrong", more=int(str(answer)) < self.count),))
        facts = {"need": len(self.missing), "missing": self.missing, "cards": self.helps, "count": self.count}
        plan = Exhibit(note("exhibit.plan"), one_layout(self.plan, self.position))
        return Judgement(True, (note(f"count.{self.goal}.right", **facts),), plan)

    def clues(self) -> Sequence[Clue]:
        spare = cards_in(self.position.hand_mask & ~self.plan)
        return [
            Clue(note(f"count.{self.goal}.clue")),
            Clue(note("count.spare" if spare else "count.no-spare", cards=spare), spare),
        ]

    def difficulty(self) -> int:
        return 600 + 50 * len(self.position.hand) + 250 * (self.goal == "helps")
