"""Asks who is here, when there are several learners, some perhaps in other windows."""

from __future__ import annotations

from collections.abc import Callable, Collection

from tutor.activities.core.actions import Back
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, described, offer
from tutor.activities.menus.profiles import NameProfile, UseProfile, profile_name_page
from tutor.activities.packs.enrolment import enrol
from tutor.words.learner_names import name_order

WhoAction = UseProfile | NameProfile | Back


class WhoIsHere(Activity[WhoAction]):
    def __init__(
        self, session: Session, busy: Collection[int], then: Callable[[Session], Activity] | None
    ) -> None:
        """`then` is made only after the choice, so that nothing is dealt to the wrong learner."""
        super().__init__(session)
        session.let_go()
        self.busy, self.then = busy, then
        # The latest learner is one key away, and the others are where a class looks for them.
        self.learners = sorted(
            session.shown_names().items(),
            key=lambda one: (one[0] in busy, one[0] != session.profile.id, name_order(one[1])),
        )

    def view(self) -> Page[WhoAction]:
        voice = self.voice
        # The busy ones can be chosen too, once their window is closed.
        items = tuple(
            Item[WhoAction](
                name,
                UseProfile(number),
                voice("cli.second-window.busy") if number in self.busy else NOTHING,
                (voice("cli.second-window.detail" if number in self.busy else "classroom.who.detail"),),
                is_name=True,
            )
            for number, name in self.learners
        )
        new = described(voice, "ui.profiles.add", NameProfile(is_new=True))
        return Page(voice, voice("cli.second-window.title"), (*items, new), offers=(offer(voice, Back()),))

    def do(self, action: WhoAction) -> Go | None:
        session = self.session
        if isinstance(action, NameProfile):
            return Go(profile_name_page(session, is_new=True))
        if isinstance(action, Back):
            session.take_back()
            return BACK
        session.switch_to(action.profile)
        if self.then is None:
            return BACK
        enrol(session)
        return Go(self.then(session), replace=True)
