"""Asks who is here, when the last learner's tutor is open in another window."""

from __future__ import annotations

from collections.abc import Callable, Collection

from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page
from tutor.activities.menus.profiles import UseProfile


class SecondWindow(Activity[UseProfile]):
    def __init__(
        self, session: Session, busy: Collection[int], then: Callable[[Session], Activity] | None
    ) -> None:
        """`then` is made only after the choice, so that nothing is dealt to the wrong learner."""
        super().__init__(session)
        self.busy, self.then = busy, then
        self.profiles = sorted(session.store.profiles(), key=lambda profile: profile.id in busy)

    def view(self) -> Page[UseProfile]:
        voice = self.voice
        # The busy ones can be chosen too, once their window is closed.
        items = tuple(
            Item(
                self.session.name_of(profile),
                UseProfile(profile.id),
                voice("cli.second-window.busy") if profile.id in self.busy else NOTHING,
                (voice("cli.second-window.detail"),),
            )
            for profile in self.profiles
        )
        return Page(voice, voice("cli.second-window.title"), items)

    def do(self, action: UseProfile) -> Go | None:
        session = self.session
        session.store.claim(action.profile)
        # Read afresh, since the other window may have changed it.
        session.use(next(one for one in session.store.profiles() if one.id == action.profile))
        return Go(self.then(session), replace=True) if self.then else BACK
