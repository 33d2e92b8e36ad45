"""What the pages of the board share: a sketch on the felt, and its places and troubles in words."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.analysis.kept_sketch import as_data, keep
from tutor.activities.analysis.sketch import Place, Sketch, Trouble
from tutor.activities.core.actions import Action
from tutor.activities.core.activity import Activity, Go, Taken
from tutor.activities.core.felt_view import felt_of
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Felt, Side
from tutor.engine.cards import Cards
from tutor.engine.faults import Fault
from tutor.words import Text, Voice
from tutor.words.errors import tell_error, tell_fault
from tutor.words.house_rules import rules_name
from tutor.words.text import COMPUTER_PLAYERS

PEOPLE = (None, *COMPUTER_PLAYERS)


class SketchPage(Activity[Taken]):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session)
        self.sketch = sketch

    def send(self, action: Action) -> Go | None:
        """Saves the sketch only if it changed, so that viewing a game's position replaces no saved sketch."""
        before = as_data(self.sketch)
        go = super().send(action)
        if as_data(self.sketch) != before:
            self.sketch.is_kept = keep(self.session, self.sketch)
        return go

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.sketch.rules)

    def rules_name(self) -> Text:
        rules = self.sketch.rules
        return rules_name(self.voice, rules, self.session.settings.name_of(rules))

    def label(self, place: Place) -> Text:
        return self.voice(f"analysis.place.{_key(place)}.label", who=PEOPLE[place.seat])

    def guide(self, place: Place) -> Text:
        return self.voice(f"analysis.place.{_key(place)}.help", who=PEOPLE[place.seat])

    def tell(self, trouble: Trouble) -> Text:
        voice, facts = self.voice, dict(trouble.facts)
        if not isinstance(trouble.cause, str):
            return tell_error(voice, trouble.cause)
        if isinstance(fault := facts.get("fault"), Fault):
            return tell_fault(voice, fault)
        if isinstance(other := facts.get("other"), Place):
            facts["other"] = self.label(other)
            if other == trouble.place:
                return voice("analysis.trouble.repeated", **facts)
        return voice(f"analysis.trouble.{trouble.cause}", **facts)

    def trouble_at(self, place: Place | str) -> Text:
        return next((self.tell(one) for one in self.sketch.troubles() if one.place == place), NOTHING)

    def assumed(self, cards: Cards) -> Text:
        return self.voice("analysis.board.assumed", cards=cards) if cards else NOTHING

    def felt(self) -> Felt:
        """My unknown cards lie face down. Of too many cards, those that fit are shown."""
        felt = felt_of(self.sketch.known(), self.voice)
        assert felt.me is not None
        me, *others = (self._fitted(side) for side in (felt.me, *felt.others))
        return replace(felt, me=me, others=tuple(others))

    def _fitted(self, side: Side) -> Side:
        room, melds = self.sketch.rules.deal, []
        for meld in side.melds:
            melds.append(meld[:room])
            room -= len(melds[-1])
        hand = side.hand[:room]
        return replace(side, melds=tuple(filter(None, melds)), hand=hand, hidden=room - len(hand))


def _key(place: Place) -> str:
    return "their-melds" if place.kind == "melds" and place.seat else place.kind
