"""Need: how many cards do I still need to go out?"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.routes import Distance, distance
from tutor.engine.moves import Give, Meld

NO_WAY_OUT = 12
"""More than any hand needs."""


def distance_after(row: Row) -> Distance:
    """A card that an opponent holds is live, since they may discard it. The cambio's card counts for none."""
    return distance(row.holding, row.position.live_mask, row.position.rules.goal)


def need(row: Row) -> int | None:
    return distance_after(row).need


def is_held(row: Row) -> bool:
    """Whether every card that would bring me nearer is known to be in another hand."""
    steps = distance_after(row).steps
    return bool(steps) and not steps & row.position.unseen_mask


def _cost(row: Row) -> Cost:
    cards = need(row)
    return (NO_WAY_OUT if cards is None else cards,)


def _reason(better: Row, worse: Row) -> Reason:
    declines = isinstance(worse.move, Meld) and not isinstance(better.move, Meld)
    case = "fewer" if need(worse) is not None else "no-way-yet" if isinstance(worse.move, Give) else "no-way"
    facts = {"need": need(better), "against": need(worse), "held": is_held(better)}
    return Reason("need", case, "declining" if declines else "ways-out", facts)


NEED = Count("need", _cost, _reason)
