"""Stands in for a screen while the content that it needs is loading, so that keys still work."""

from __future__ import annotations

from typing import Never

from tutor.activities.core.actions import Action, Leave
from tutor.activities.core.activity import Go, Job, StaticPage
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page


class Loading(StaticPage):
    def __init__(self, session: Session, wanted: Action) -> None:
        """`wanted` goes to the activity beneath, once all is loaded."""
        super().__init__(session)
        self.wanted = wanted

    def job(self) -> Job | None:
        return Job(self, self.session.load, lambda _: Go(then=self.wanted))

    def view(self) -> Page[Never]:
        voice = self.voice
        headline = voice("ui.loading"), voice("ui.loading-words")
        return Page(voice, NOTHING, (Item(voice("ui.do.back"), Leave()),), "home", headline=headline)
