"""Need: how many cards do I still need to go out?

A card that an opponent is known to hold is not counted on, unless there is no way out without one.
"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.routes import Distance, distance
from tutor.engine.moves import Give, Meld

NO_WAY_OUT = 12
"""More than any hand needs."""


def distance_after(row: Row) -> Distance:
    """In the cambio, the card to come counts for nothing."""
    return distance(row.holding, row.position.unseen_mask, row.position.rules.goal)


def need(row: Row) -> int | None:
    return distance_after(row).need


def need_with_theirs(row: Row) -> int | None:
    """If the opponents were to let go of the cards that they are known to hold."""
    return distance(row.holding, row.position.live_mask, row.position.rules.goal).need


def _cost(row: Row) -> Cost:
    if (cards := need(row)) is not None:
        return (cards,)
    return (NO_WAY_OUT + (need_with_theirs(row) or NO_WAY_OUT),)


def _reason(better: Row, worse: Row) -> Reason:
    declines = isinstance(worse.move, Meld) and not isinstance(better.move, Meld)
    idea = "declining" if declines else "ways-out"
    if need(better) is None:
        return Reason(
            "need", "theirs", idea, {"need": need_with_theirs(better), "against": need_with_theirs(worse)}
        )
    if need(worse) is not None:
        case = "fewer"
    elif need_with_theirs(worse):
        case = "only-theirs"
    else:
        case = "no-way-yet" if isinstance(worse.move, Give) else "no-way"
    aside = case == "fewer" and any(need(row) != need_with_theirs(row) for row in (better, worse))
    return Reason("need", case, idea, {"need": need(better), "against": need(worse), "aside": aside})


NEED = Count("need", _cost, _reason)
