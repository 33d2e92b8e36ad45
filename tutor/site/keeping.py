"""The two pages about a browser's storage: it has failed, or it may be cleared."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from tutor.activities.core.actions import Action, Leave
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described
from tutor.activities.lessons.lesson import LessonOver
from tutor.learner.paths import home
from tutor.web.visit import Visit

ADVICE_LASTS = 5 * 86_400
"""In seconds. Safari clears a site after seven days without a visit."""


@dataclass(frozen=True)
class Safeguard(Action):
    exports: bool
    """Otherwise the learner goes on, knowing that nothing is saved."""


class StoragePage(Activity[Safeguard]):
    def __init__(self, session: Session, key: str, waive: Callable[[], None] | None = None) -> None:
        super().__init__(session)
        self.key, self.waive = key, waive

    def view(self) -> Page[Safeguard]:
        voice, key = self.voice, self.key
        items: list[Item[Safeguard]] = [
            Item(voice(f"{key}.leave"), Leave()),
            described(voice, "site.export", Safeguard(True)),
        ]
        items += [described(voice, "site.waive", Safeguard(False))] if self.waive else []
        return Page(
            voice, NOTHING, tuple(items), "home", headline=(voice(f"{key}.title"), voice(f"{key}.words"))
        )

    def do(self, action: Safeguard) -> Go:
        from tutor.activities.classroom.transfer_pages import ChooseLearner, ExportLearner

        if action.exports or self.waive is None:
            return ExportLearner(self.session).do(ChooseLearner(self.session.profile.id))
        self.waive()
        return BACK


class Keeping:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.is_kept, self.is_waived = visit, False, False

    def _open(self, page: StoragePage) -> None:
        if page.key not in (one.key for one in self.visit.navigator.stack if isinstance(one, StoragePage)):
            self.visit.open(page)

    def not_saved(self) -> None:
        """Covers the view, so that no answer is shown until it is stored or the learner has chosen."""
        if not self.is_waived:
            self._open(
                StoragePage(self.visit.session, "site.unsaved", lambda: setattr(self, "is_waived", True))
            )

    def advise_after(self, left: Activity) -> None:
        """Once there is work to lose, and at a pause in it: on leaving a lesson's stars, or coming home."""
        stack, session, mark = self.visit.navigator.stack, self.visit.session, home() / "advised"
        is_pause = left not in stack and (isinstance(left, LessonOver) or not stack[1:])
        is_due = not mark.exists() or time.time() - mark.stat().st_mtime > ADVICE_LASTS
        if is_pause and is_due and not (self.is_kept or self.is_waived):
            profile = session.profile.id
            if session.store.answer_counts().get(profile, 0) > 3 or session.store.games(profile, limit=1):
                mark.touch()
                self._open(StoragePage(session, "site.advice"))
