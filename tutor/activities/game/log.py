"""Every move of a round, each with its explanation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from tutor.activities.activity import Activity, Job
from tutor.activities.desk import Desk
from tutor.activities.game.story import Teller, Turn
from tutor.activities.views import Item, Page
from tutor.words import Text, Voice


class MoveLog(Activity):
    def __init__(self, desk: Desk, teller: Teller, turns: Sequence[Turn]) -> None:
        super().__init__(desk)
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
