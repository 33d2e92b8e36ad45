"""The keys of the screen underneath. Each is a button too, so a mouse reaches them all."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.core.actions import Action, Quit, ShowHelp
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Item, Page, Scene, View, offer
from tutor.engine.cards import SUITS
from tutor.words import Text, Voice


@dataclass(frozen=True)
class Press(Action):
    """Closes the help, and takes this action on the screen underneath."""

    action: Action


class Help(Activity[Press]):
    def __init__(self, session: Session, beneath: View) -> None:
        super().__init__(session)
        self.beneath = beneath

    @property
    def voice(self) -> Voice:
        return self.beneath.voice

    def view(self) -> Page[Press]:
        voice, beneath = self.voice, self.beneath
        legend = Text.join((voice("ui.help.suit", suit=suit) for suit in SUITS), "\n")
        is_scene = isinstance(beneath, Scene)
        first = voice("ui.help.table" if is_scene else "ui.help.page"), legend
        items = [Item[Press](voice("ui.help.moving"), None, voice("ui.help.arrows"), first)]
        everywhere = [offer(voice, Quit())] * voice.medium.is_terminal
        offers = {one.key: one for one in (*beneath.all_offers, *everywhere) if not one.key.isdigit()}
        for one in offers.values():
            if one.action != ShowHelp():
                detail = (voice(f"ui.help.{one.action.name}"),)
                key = Text.of(voice.key_name(one.key))
                items.append(Item(one.label, Press(one.action), key, detail, acts_by_value=True))
        return Page(voice, voice("ui.help.title"), tuple(items))

    def do(self, action: Press) -> Go:
        return Go(then=action.action)
