"""The ways out that a holding can really reach, one card at a time."""

from __future__ import annotations

import numpy as np

from tutor.coach.facts import Holding
from tutor.coach.route_weights import Ints, winning_masks
from tutor.engine.cards import mask_of
from tutor.engine.winning_tables import is_reachable

MOST_TRIED = 800


def conceivable(holding: Holding, live: int, goal: int) -> Ints:
    """The winning tables that hold my melds and lack only live cards, one of which I could meld next."""
    masks = winning_masks(goal)
    masks = masks[(masks & holding.table == holding.table) & (masks & ~(holding.own | live) == 0)]
    started: Ints = masks[masks & mask_of(holding.takers(live)) != 0]
    return started


def shortest(holding: Holding, live: int, goal: int, most_tried: int | None = MOST_TRIED) -> list[int] | None:
    """Every reachable route that lacks the fewest cards. None if there are too many to try."""
    masks = conceivable(holding, live, goal)
    lacking = np.bitwise_count(masks & live)
    for count in np.unique(lacking):
        if most_tried and (lacking <= count).sum() > most_tried:
            return None
        routes = masks[lacking == count].tolist()
        if found := [route for route in routes if is_reachable(route, holding.hand, holding.table)]:
            return found
    return []
