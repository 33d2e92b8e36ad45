"""What went wrong without stopping the tutor: packs that were skipped, a store that was set aside."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Never

from tutor.activities.core.actions import Leave
from tutor.activities.core.activity import StaticPage
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page
from tutor.words import Text


class Notices(StaticPage):
    def __init__(self, session: Session, notices: Sequence[tuple[Text, Text]]) -> None:
        """Each notice is a title and its cause."""
        super().__init__(session)
        self.notices = notices

    def view(self) -> Page[Never]:
        items = tuple(Item[Never](title, Leave(), detail=(cause,)) for title, cause in self.notices)
        return Page(self.voice, self.voice("ui.notices.title"), items, "reading")
