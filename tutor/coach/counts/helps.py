"""Helps: which cards could I meld next, and then need one fewer?"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import distance_after, need
from tutor.coach.counts.routes import distance
from tutor.engine.cards import Cards, cards_in


def helps(row: Row) -> Cards:
    """As for need, a card that an opponent is known to hold is left out."""
    return cards_in(distance_after(row).steps)


def _cost(row: Row) -> Cost:
    return (-len(helps(row)),)


def _reason(better: Row, worse: Row) -> Reason:
    live, goal = better.position.live_mask, better.position.rules.goal
    aside = any(distance(row.holding, live, goal) != distance_after(row) for row in (better, worse))
    facts = {"need": need(better), "helps": len(helps(better)), "against": len(helps(worse)), "aside": aside}
    is_out = need(better) == 1
    return Reason("helps", "outs" if is_out else "more", "outs" if is_out else "helps", facts)


HELPS = Count("helps", _cost, _reason)
