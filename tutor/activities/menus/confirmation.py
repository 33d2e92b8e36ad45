"""Asks before a step that cannot be taken back."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.core.actions import Action, Leave
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page
from tutor.words import Text


@dataclass(frozen=True)
class Confirmed(Action):
    """This action, once the learner has said yes to it."""

    action: Action


class Confirmation(Activity[Confirmed]):
    """The cursor starts on "no". A yes sends `Confirmed` to the activity beneath."""

    def __init__(self, session: Session, question: Text, warning: Text, yes: Text, action: Action) -> None:
        super().__init__(session)
        self.headline, self.yes, self.action = (question, warning), yes, action

    def view(self) -> Page[Confirmed]:
        items = Item[Confirmed](self.voice("ui.keep-it"), Leave()), Item(self.yes, Confirmed(self.action))
        return Page(self.voice, NOTHING, items, "home", headline=self.headline)

    def do(self, action: Confirmed) -> Go:
        return Go(then=action)
