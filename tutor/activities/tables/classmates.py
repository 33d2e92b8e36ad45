"""Picks a classmate to invite, of those who are here."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tutor.activities.core.actions import Action
from tutor.activities.core.activity import BACK, Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page
from tutor.words import Text
from tutor.words.learner_names import name_order


@dataclass(frozen=True)
class Invite(Action):
    profile: int
    called: str


class Classmates(Activity[Invite]):
    def __init__(self, session: Session, invited: Collection[int], choose: Callable[[Invite], None]) -> None:
        super().__init__(session)
        self.left_out, self.choose = {session.profile.id, *invited}, choose

    def view(self) -> Page[Invite]:
        session, voice = self.session, self.voice
        free = set(session.tables.service.present() if session.tables else ()) - self.left_out
        names = sorted(session.store.names().items(), key=lambda one: name_order(one[1]))
        items = tuple(Item(Text.of(name), Invite(number, name)) for number, name in names if number in free)
        return Page(voice, voice("tables.classmate"), items, empty=voice("tables.alone"))

    def do(self, action: Invite) -> Go:
        self.choose(action)
        return BACK
