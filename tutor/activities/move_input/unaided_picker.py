"""A picker that finds no layout and points out no force, as at a real table."""

from __future__ import annotations

from tutor.activities.core.actions import Arrange, Confirm, MeldCards, SpreadCards
from tutor.activities.move_input.picker import Picker, PickerAction
from tutor.engine.cards import Card, Cards
from tutor.engine.melds import table_mask
from tutor.engine.moves import Meld, Move, Spread


class UnaidedPicker(Picker):
    is_aided = False

    def do(self, action: PickerAction) -> Move | None:
        if self.stage == "pick" and isinstance(action, MeldCards | SpreadCards):
            super().do(Arrange())
            if isinstance(action, SpreadCards):
                self.picked = set()
            return None
        is_laying = self.stage == "arrange" and isinstance(action, MeldCards | Confirm | SpreadCards)
        if is_laying and 0 < len(self.picked) < 3:
            # Most likely cards for a meld that is down, whose own cards were not picked.
            self.nudge = "whole-meld"
            return None
        return super().do(action)

    def rows(self) -> tuple[Cards, ...]:
        """Only the learner's own: the cursor stays on a discard, and would follow it into another's meld."""
        theirs = table_mask(meld for opponent in self.position.opponents for meld in opponent.melds)
        return tuple(row for row in super().rows() if not row[0].bit & theirs)

    def _finish_arranging(self) -> Move | None:
        self._group()
        middle = self.position.middle
        if (
            self.melds
            and self.position.rules.spreading
            and middle
            and not middle.bit & table_mask(self.melds)
        ):
            return Spread(self.melds)
        return super()._finish_arranging()

    def _discard(self, card: Card) -> Move:
        return Meld(self.melds, card)
