"""Helps: which cards could I meld next, and then need one fewer?"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import distance_after, need
from tutor.engine.cards import Cards, cards_in


def helps(row: Row) -> Cards:
    """Those that an opponent is known to hold are left out."""
    return cards_in(distance_after(row).steps & row.position.unseen_mask)


def _cost(row: Row) -> Cost:
    return (-len(helps(row)),)


def _reason(better: Row, worse: Row) -> Reason:
    facts = {"need": need(better), "helps": len(helps(better)), "against": len(helps(worse))}
    held = (distance_after(better).steps | distance_after(worse).steps) & ~better.position.unseen_mask
    facts["aside"] = bool(held)
    return (
        Reason("helps", "outs", "outs", facts)
        if need(better) == 1
        else Reason("helps", "more", "teams", facts)
    )


HELPS = Count("helps", _cost, _reason)
