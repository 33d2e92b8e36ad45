"""Every move of a round, each with its explanation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from tutor.activities.core.activity import Activity, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page
from tutor.activities.game.narration import Teller, Turn
from tutor.words import Text, Voice


class MoveLog(Activity):
    def __init__(self, session: Session, teller: Teller, turns: Sequence[Turn]) -> None:
        super().__init__(session)
        self.teller, self.turns = teller, tuple(turns)
        self.stated = list(map(teller.stated, turns))
        self.explained: list[Text] | None = None

    @property
    def voice(self) -> Voice:
        return self.teller.voice

    def job(self) -> Job | None:
        if self.explained is not None:
            return None
        finish = partial(setattr, self, "explained")
        return Job(
            self,
            lambda: list(map(self.teller.explained, self.turns)),
            finish,
            fallback=partial(finish, self.stated),
        )

    def view(self) -> Page:
        voice = self.voice
        told = zip(self.stated, self.explained or self.stated, strict=True)
        items = tuple(Item(stated, detail=(explained,)) for stated, explained in told)
        theirs = [number for number, turn in enumerate(self.turns) if turn.seat != self.teller.viewer]
        return Page(
            voice, voice("ui.game.log"), items, focus=max(theirs, default=0), empty=voice("ui.game.no-moves")
        )
