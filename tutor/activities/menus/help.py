"""The keys of the screen underneath. Choosing one presses it, so a mouse reaches them all."""

from __future__ import annotations

from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Item, Page, Scene, View, offer
from tutor.engine.cards import SUITS
from tutor.words import Text, Voice


class Help(Activity):
    def __init__(self, session: Session, beneath: View) -> None:
        super().__init__(session)
        self.beneath = beneath

    @property
    def voice(self) -> Voice:
        return self.beneath.voice

    def view(self) -> Page:
        voice, beneath = self.voice, self.beneath
        legend = Text.join((voice("ui.help.suit", suit=suit) for suit in SUITS), "\n")
        at_table = isinstance(beneath, Scene)
        first = voice("ui.help.table" if at_table else "ui.help.page"), legend
        items = [Item(voice("ui.do.move"), None, voice("ui.help.arrows"), first)]
        offers = {
            one.key: one for one in (*beneath.all_offers, offer(voice, "quit")) if not one.key.isdigit()
        }
        for one in offers.values():
            if one.action.name != "help":
                detail = (voice(f"ui.help.{one.action.name}"),)
                items.append(
                    Item(one.label, Action("press", one.action), Text.of(voice.key_name(one.key)), detail)
                )
        return Page(voice, voice("ui.help.title"), tuple(items))

    def do(self, action: Action) -> Go | None:
        return Go(then=action.value) if action.name == "press" and isinstance(action.value, Action) else None
