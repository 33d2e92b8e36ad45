"""Playing through the turns that hold no choice."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.core.session import Session
from tutor.activities.game.seating import Seating
from tutor.coach.candidates import candidates
from tutor.engine.round import Round


@dataclass(frozen=True)
class AutoPass:
    session: Session
    seating: Seating

    @property
    def is_allowed(self) -> bool:
        """Being asked shows that a player can meld the card, to the others at the table or in a test."""
        return not (self.seating.is_hot_seat or self.seating.is_shared or self.seating.is_test)

    @property
    def is_on(self) -> bool:
        return self.is_allowed and self.session.settings.auto_pass

    def plays(self, played: Round) -> bool:
        """Going out is left to the learner, even when it is forced. An idle spread is no reason to stop."""
        moves = candidates(played.position()) if self.is_on else []
        return len(moves) == 1 and not played.position().judge(moves[0]).wins

    def switch(self) -> None:
        if self.is_allowed:
            self.session.change(auto_pass=not self.is_on)
