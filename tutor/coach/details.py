"""What lies behind the coach's reason: ways out, helps, and who probably holds what."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from tutor.coach.arrays import Floats, np
from tutor.coach.counts.routes import RouteSearch, distance
from tutor.coach.facts import Holding
from tutor.coach.judge.model import model_for
from tutor.coach.judge.reader import read
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, rearranged
from tutor.engine.position import Position

SHOWN = 3
LOOKED_AT = 12
"""How many routes are searched for some that differ."""


@dataclass(frozen=True)
class Route:
    """A winning table that I can reach by melding its missing cards one at a time."""

    melds: Melds
    missing: Cards
    """The cards that are not yet mine. The middle card is one of them if the route starts by melding it."""


@dataclass(frozen=True)
class Details:
    routes: tuple[Route, ...]
    """Up to three that wait for different cards: the fewest first, then the likeliest."""
    outs: Cards
    """The live cards that would win with my present hand and table."""
    helps: Cards
    """The unseen cards that I could meld next, and then need one fewer."""
    held: tuple[dict[Card, float], ...]
    """For each opponent, the chance that they hold each unseen card."""


def details(position: Position) -> Details:
    """The details of any position, whether or not it has the offer."""
    beliefs, unseen = read(position, model_for(position.rules).reader), cards_in(position.unseen_mask)
    holding = Holding(position.hand_mask, position.table_mask)
    return Details(
        _best_routes(position, holding, np.mean([belief.comes for belief in beliefs], axis=0)),
        position.outs(),
        cards_in(distance(holding, position.unseen_mask, position.rules.goal).steps),
        tuple({card: float(belief.held[card]) for card in unseen} for belief in beliefs),
    )


def _best_routes(position: Position, holding: Holding, comes: Floats) -> tuple[Route, ...]:
    middle = position.middle.bit if position.middle else 0
    search = RouteSearch(holding, position.live_mask, position.rules.goal, middle, position.take_masks)
    routes: list[int] = []
    for route in islice(search.nearest_first(comes), LOOKED_AT):
        # One that starts like an earlier route, and waits for all of its cards, tells nothing new.
        if all(one & middle != route & middle or one & ~holding.own & ~route for one in routes):
            routes.append(route)
        if len(routes) == SHOWN:
            break
    return tuple(
        Route(
            rearranged(position.melds, ways_to_lay(position.melds, route, position.rules)[0]),
            cards_in(route & ~holding.own),
        )
        for route in routes
    )
