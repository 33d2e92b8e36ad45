"""The facts behind a decision, as the details page shows them."""

from __future__ import annotations

from tutor.activities.core.views import Sheet, Tracked
from tutor.coach.details import Details
from tutor.engine.cards import PACK, Card
from tutor.engine.position import Position
from tutor.words import Voice
from tutor.words.text import People

PROBABLY = 0.6
"""The chance from which the tracker calls a card probably held."""


def tracked(position: Position, facts: Details, card: Card) -> Tracked:
    if card.bit & position.live_mask:
        chance = sum(held.get(card, 0.0) for held in facts.held)
        is_held = chance >= PROBABLY or not card.bit & position.unseen_mask
        if card in facts.wanted:
            return "wanted-held" if is_held else "wanted"
        return "held" if is_held else "unseen"
    if card == position.middle:
        return "middle"
    return "own" if card in position.hand else "dead" if card in position.dead else "melded"


def sheet_of(position: Position, facts: Details, voice: Voice, people: People, has_tracker: bool) -> Sheet:
    tracker = tuple(tracked(position, facts, card) for card in PACK) if has_tracker else ()
    outs = voice("review.details.outs" if facts.outs else "review.details.no-outs", cards=tuple(facts.outs))
    return Sheet(tuple((route.melds, route.missing) for route in facts.routes), outs, tracker)
