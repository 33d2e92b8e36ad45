"""What `outs` and `read` share: the learner picks cards from the 40-card grid."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.content.exercises.exercise import Answer, Clue, Exhibit, Judgement, wrong
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.remarks import Remark, Rival, note
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.position import Position


class GridKind(Kind):
    needs = ("position",)
    answered_by = "grid"
    position: Position
    cards: Cards
    """The one right answer."""

    def candidates(self) -> Sequence[Answer]:
        """The right cards, and each answer that is one card off."""
        return [frozenset(self.cards), *(frozenset(self.cards) ^ {card} for card in PACK)]

    def judge(self, answer: Answer) -> Judgement:
        assert isinstance(answer, frozenset)
        if extra := sorted(answer.difference(self.cards)):
            return wrong(self._gone(extra[0]) or self.refute(extra[0]))
        if missed := len(self.cards) - len(answer):
            return wrong(note(f"{self.ask}.missed" if answer else "grid.some", count=missed))
        remark = note(f"{self.ask}.{'right' if self.cards else 'none'}", cards=self.cards, who=Rival())
        return Judgement(True, (remark,), self.proof() if self.cards else None)

    def _gone(self, card: Card) -> Remark | None:
        position = self.position
        if card.bit & position.live_mask:
            return None
        place = "dead" if card in position.dead else "middle" if card == position.middle else "melded"
        return note(f"grid.{'hand' if card in position.hand else place}", card=card)

    def refute(self, card: Card) -> Remark:
        raise NotImplementedError

    def proof(self) -> Exhibit | None:
        return None

    def clues(self) -> Sequence[Clue]:
        count = note("grid.count" if self.cards else "grid.maybe-none", count=len(self.cards))
        return [Clue(note(f"{self.ask}.clue", who=Rival())), Clue(count)]
