"""The counts by which `best` and `read` are judged. They do not change with the coach."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from tutor.coach.exact_routes import RouteSearch
from tutor.coach.facts import Holding
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.melds import splits
from tutor.engine.position import Opponent, Position


@lru_cache(maxsize=4096)
def shortest_route(hand: int, table: int, live: int, goal: int) -> int | None:
    """A winning table that holds my melds and lacks the fewest cards, all live and meldable one by one."""
    return next(RouteSearch(Holding(hand, table), live, goal).nearest_first(), None)


def ways_to_meld(position: Position, opponent: Opponent, card: Card) -> list[Cards]:
    """The smallest groups of unseen cards with which an opponent could meld this card.

    A way uses at most two of their hand cards. The empty group means that they certainly can.
    """
    known, table = mask_of(opponent.holds), opponent.table_mask | card.bit
    hidden = position.rules.deal - (opponent.table_mask | known).bit_count()
    cards = cards_in((position.unseen_mask | known) & ~card.bit)
    helpers = (mask_of(group) for size in (0, 1, 2) for group in combinations(cards, size))
    ways = {
        group & ~known
        for group in helpers
        if (group & ~known).bit_count() <= hidden and splits(table | group)
    }
    smallest = (way for way in ways if not any(other != way and other & way == other for other in ways))
    return sorted(map(cards_in, smallest), key=lambda way: (len(way), way))
