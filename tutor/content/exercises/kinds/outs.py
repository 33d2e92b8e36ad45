"""`outs`: the learner picks every live card that would go out."""

from __future__ import annotations

from tutor.content.exercises.exercise import Exercise, Exhibit, one_layout
from tutor.content.exercises.kinds.grid import GridKind
from tutor.content.exercises.remarks import Remark, note
from tutor.content.schema.step_cards import Statement
from tutor.engine.cards import PACK, Card
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import splits
from tutor.engine.position import Position


class Outs(GridKind):
    ask = "outs"

    def __init__(self, position: Position) -> None:
        self.position, self.cards = position, position.outs()
        self.mine = position.hand_mask | position.table_mask

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        position = stated.position()
        stated.require_whole_hand()
        return cls(position)

    def question(self) -> Remark:
        return note("outs.question")

    def refute(self, card: Card) -> Remark:
        return note("outs.no-win", card=card)

    def proof(self) -> Exhibit:
        hardest = max(self.cards, key=self._needs_rearranging)
        return Exhibit(note("exhibit.with", card=hardest), one_layout(self.mine | hardest.bit, self.position))

    def _needs_rearranging(self, card: Card) -> bool:
        ways = ways_to_lay(self.position.melds, self.mine | card.bit, self.position.rules)
        return all(borrowed(self.position.melds, way) for way in ways)

    def difficulty(self) -> int:
        gone = sum(
            splits(self.mine | card.bit)
            for card in PACK
            if not card.bit & (self.mine | self.position.live_mask)
        )
        return (
            750
            + 60 * len(self.cards)
            + 70 * gone
            + 170 * min(3, sum(map(self._needs_rearranging, self.cards)))
        )
