"""What lies behind the coach's two sentences: ways out, wanted cards, and who probably holds what."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

import numpy as np

from tutor.coach import exact_routes
from tutor.coach.beliefs import read, spread
from tutor.coach.facts import Holding
from tutor.coach.levels import Level
from tutor.coach.network import fitted
from tutor.coach.player import ranking_at
from tutor.coach.ranking import Ranked
from tutor.coach.route_weights import Floats
from tutor.engine.cards import Card, Cards, cards_in
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, rearranged, tables_within
from tutor.engine.position import Position
from tutor.engine.winning_tables import is_reachable

SHOWN = 3


@dataclass(frozen=True)
class Route:
    """A winning table that I can reach by melding its missing cards one at a time."""

    melds: Melds
    missing: Cards
    """The cards that are not yet mine. The middle card is one of them if the route starts by melding it."""


@dataclass(frozen=True)
class Details:
    routes: tuple[Route, ...]
    """The best three: those that wait for the fewest cards, then the likeliest. Empty if there is none."""
    outs: Cards
    """The live cards that would win with my present hand and table."""
    wanted: Cards
    """The live cards that I could meld as the next step of a shortest way out, the outs included."""
    held: tuple[dict[Card, float], ...]
    """For each opponent, the chance that they hold each unseen card."""
    ranked: tuple[Ranked, ...]
    """Master's ranking of the legal moves; empty between offers."""


def details(position: Position) -> Details:
    """The details of any position, whether or not it has the offer."""
    beliefs, unseen = read(position, fitted().reader), cards_in(position.unseen_mask)
    return Details(
        _best_routes(position, np.mean([belief.comes for belief in beliefs], axis=0)),
        position.outs(),
        _wanted(position),
        tuple({card: float(belief.held[card]) for card in unseen} for belief in beliefs),
        ranking_at(position, Level.MASTER, 0).moves,
    )


def _best_routes(position: Position, comes: Floats) -> tuple[Route, ...]:
    holding, live = Holding(position.hand_mask, position.table_mask), position.live_mask
    middle = position.middle.bit if position.middle and position.take_masks else 0
    masks = exact_routes.conceivable(holding, live | middle, position.rules.goal)
    likelihood = spread(masks & live) @ np.log(comes + 1e-9)
    order = np.lexsort((-likelihood.round(9), np.bitwise_count(masks & live)))

    def reachable(route: int) -> bool:
        starts = (
            [take for take in position.take_masks if take & route == take]
            if route & middle
            else [holding.table]
        )
        return any(is_reachable(route, holding.hand, start) for start in starts)

    return tuple(
        Route(
            rearranged(position.melds, ways_to_lay(position.melds, route, position.rules)[0]),
            cards_in(route & ~holding.own),
        )
        for route in islice(filter(reachable, masks[order].tolist()), SHOWN)
    )


def _wanted(position: Position) -> Cards:
    hand, table, live = position.hand_mask, position.table_mask, position.live_mask
    wanted = 0
    for route in (
        exact_routes.shortest(Holding(hand, table), live, position.rules.goal, most_tried=None) or ()
    ):
        for step in tables_within(route):
            card = step & live
            first = step & table == table and card.bit_count() == 1 and not card & wanted
            if first and is_reachable(route, hand, step):
                wanted |= card
    return cards_in(wanted)
