"""`is-meld`: the learner says whether some cards are one meld."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.content.exercises.exercise import Answer, Clue, Exercise, Judgement
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Remark, note, why_a_meld
from tutor.content.schema.step_cards import Statement
from tutor.engine.cards import SOTA, Cards, mask_of
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import within
from tutor.engine.melds import meld_fault, splits
from tutor.engine.rules import Rules


class IsMeld(Kind):
    ask = "is-meld"
    needs = ("cards",)
    answered_by = "option"

    def __init__(self, cards: Cards, rules: Rules) -> None:
        self.cards, self.groups = cards, (cards,)
        self.fault = meld_fault(cards, rules)

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        with within("cards"):
            if not (cards := stated.cards(stated.step.cards or "")):
                raise UnreadableError("not-cards")
        return cls(cards, stated.rules)

    def question(self) -> Remark:
        # Six cards may be two melds; the question is whether they are one.
        return note("is-meld.one" if self.fault and splits(mask_of(self.cards)) else "is-meld.question")

    def options(self) -> Sequence[tuple[str, Remark]]:
        return [("yes", note("yes")), ("no", note("no"))]

    def judge(self, answer: Answer) -> Judgement:
        return Judgement((answer == "yes") == (self.fault is None), (self.fault or why_a_meld(self.cards),))

    def clues(self) -> Sequence[Clue]:
        return [Clue(note("is-meld.clue-long" if len(self.cards) >= 8 else "is-meld.clue"))]

    def difficulty(self) -> int:
        ranks = {card.rank for card in self.cards}
        tricky = len(ranks) > 1 and ({7, SOTA} <= ranks or {1, 12} <= ranks)
        return 300 + 30 * len(self.cards) + 120 * tricky + 60 * (self.cards != tuple(sorted(self.cards)))
