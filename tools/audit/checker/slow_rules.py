"""The rules again, the slow way, with nothing from the coach and only the engine's list of winning tables."""

from functools import cache
from itertools import combinations

from tutor.engine.cards import PACK
from tutor.engine.winning_tables import winning_tables


def is_meld(cards):
    places = sorted(card % 10 for card in cards)
    if len(places) < 3:
        return False
    one_suit = len({card // 10 for card in cards}) == 1
    return places[0] == places[-1] or (one_suit and places[-1] - places[0] == len(places) - 1)


def related(card, other):
    """Whether the two could lie in one meld of three."""
    same_suit = card // 10 == other // 10
    return card != other and (card % 10 == other % 10 or (same_suit and abs(card - other) <= 2))


@cache
def _covers(needed, spare):
    if not needed:
        return True
    first = min(needed)
    pool = (needed | spare) - {first}
    of_rank = [card for card in pool if card % 10 == first % 10]
    of_suit = [card for card in pool if card // 10 == first // 10 and abs(card - first) < 5]
    return any(
        is_meld(meld := {first, *rest}) and _covers(needed - meld, spare - meld)
        for group in (of_rank, of_suit)
        for size in (2, 3, 4)
        for rest in combinations(group, size)
    )


def covers(needed, spare=()):
    """Whether all the needed cards, and any of the spare ones, make melds."""
    return _covers(frozenset(needed), frozenset(spare) - frozenset(needed))


def flat(melds):
    return {card for meld in melds for card in meld}


def live(position):
    tables = flat(meld for opponent in position.opponents for meld in opponent.melds)
    return set(PACK) - {*position.hand, *position.dead, position.middle} - flat(position.melds) - tables


def unseen(position):
    return live(position) - flat(opponent.holds for opponent in position.opponents)


def outs(own, candidates):
    return {card for card in candidates if covers({*own, card})}


def reachable(route, hand, table):
    """Whether the cards that the route lacks can be melded one at a time."""
    missing, mine = route - hand - table, route & hand
    if len(missing) == 1:
        return covers(route)
    return any(
        covers(step := table | {card, *laid}) and reachable(route, hand - step, step)
        for card in missing
        if covers(table | {card}, mine)
        for count in range(len(mine) + 1)
        for laid in combinations(mine, count)
    )


def shortest_ways(hand, table, candidates, goal):
    """How few cards the shortest ways out lack, and those ways. (None, []) if there is none."""
    must, may, come = (sum(1 << card for card in cards) for cards in (table, hand | table, candidates))
    routes = [route for route in winning_tables(goal) if route & must == must and not route & ~(may | come)]
    for count in range(1, goal):
        lacking = [
            {card for card in PACK if route >> card & 1}
            for route in routes
            if (route & come).bit_count() == count
        ]
        if found := [route for route in lacking if reachable(route, hand, table)]:
            return count, found
    return None, []


def most_outs_after(hand, table, card, candidates):
    """The most outs that melding the card and discarding can leave."""
    kept = (hand - {one} for one in hand if covers(table | {card}, hand - {one}))
    return max((len(outs({card, *rest, *table}, candidates - {card})) for rest in kept), default=0)
