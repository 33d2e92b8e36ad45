"""Finds the plain drawback of the better move. Left unsaid, it would make a true reason look wrong."""

from __future__ import annotations

from tutor.coach.opponent_facts import OpponentFacts
from tutor.coach.outlook import Outlook
from tutor.coach.reasons.open import Cost, Price
from tutor.engine.cards import Card
from tutor.engine.moves import Give, forced_on


def price_of(better: Outlook, worse: Outlook) -> Price | None:
    card = better.let_go
    if card and worse.is_ready(card) and worse.fullest - better.fullest >= 3:
        return Price(Cost.MELD)
    if worse.outs.free and not better.outs.cards:
        return Price(Cost.OUTS)
    for number in () if forced_on(better.move) else range(1, len(better.position.opponents) + 1):
        mine, theirs = (_left_to(one, number) for one in (better, worse))
        can_meld = OpponentFacts(better.position, number).known.can_meld
        if mine and can_meld(mine) and not (theirs and can_meld(theirs)):
            return Price(Cost.HELPS, mine, number)
    return None


def _left_to(outlook: Outlook, number: int) -> Card | None:
    if isinstance(outlook.move, Give):
        return outlook.let_go if number == 1 else None
    return outlook.offered if number in outlook.offered_to else None
