"""Every move of a round, each with its explanation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Never

from tutor.activities.core.activity import Job, StaticPage
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page
from tutor.activities.game.narration import Teller, Turn
from tutor.words import Voice


class MoveLog(StaticPage):
    def __init__(self, session: Session, teller: Teller, turns: Sequence[Turn]) -> None:
        super().__init__(session)
        self.teller, self.turns = teller, tuple(turns)

    @property
    def voice(self) -> Voice:
        return self.teller.voice

    def job(self) -> Job | None:
        return self.teller.job(self.turns)

    def view(self) -> Page[Never]:
        voice, teller = self.voice, self.teller
        items = tuple(
            Item[Never](teller.stated(turn), detail=(teller.explained(turn),)) for turn in self.turns
        )
        theirs = [number for number, turn in enumerate(self.turns) if turn.seat != teller.viewer]
        return Page(
            voice, voice("ui.game.log"), items, focus=max(theirs, default=0), empty=voice("ui.game.no-moves")
        )
