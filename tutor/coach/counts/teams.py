"""Teams: keep the melds in my hand whole, and then the pairs and runs that most cards would meld."""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.facts import PARTNERS, fullest, let_go, takers_of


def _meldable(row: Row) -> int:
    return (takers_of(row.holding.hand, row.holding.table) & row.position.unseen_mask).bit_count()


def is_loner(row: Row) -> bool:
    """Whether the move lets go of a card that could share a meld of three with none of mine."""
    card = let_go(row.move)
    return card is not None and not PARTNERS[card] & row.holding.own


def _cost(row: Row) -> Cost:
    return -fullest(row.holding), -_meldable(row)


def _reason(better: Row, worse: Row) -> Reason:
    if fullest(better.holding) > fullest(worse.holding):
        return Reason("teams", "whole", "teams")
    facts: dict[str, object] = {"meldable": _meldable(better), "against": _meldable(worse)}
    if is_loner(better):
        return Reason("teams", "loner", "teams", facts | {"card": let_go(better.move)})
    return Reason("teams", "more", "teams", facts)


TEAMS = Count("teams", _cost, _reason)
