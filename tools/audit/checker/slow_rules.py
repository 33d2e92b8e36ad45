"""The rules again, the slow way, with nothing from the coach and only the engine's list of winning tables."""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np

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


def mask(cards):
    return sum(1 << card for card in cards)


def takes(hand, table, card):
    """Every table that melding the card can make."""
    groups = (group for size in range(len(hand) + 1) for group in combinations(sorted(hand), size))
    return [frozenset({*table, card, *group}) for group in groups if covers({*table, card, *group})]


@cache
def _smallest_takes(hand, table, card):
    """Laying more can wait for a later meld."""
    if not covers(table | {card}, hand):
        return []
    found = []
    for size in range(len(hand) + 1):
        for group in combinations(sorted(hand), size):
            after = table | {card, *group}
            if not any(one <= after for one in found) and covers(after):
                found.append(after)
    return found


@cache
def _winning(goal):
    return np.array(winning_tables(goal))


@lru_cache(maxsize=4096)
def need_and_helps(hand, table, coming, goal):
    """By playing forward: meld one coming card after another, until some winning table is full."""
    if len(table) == goal:
        return 0, frozenset()
    routes = _winning(goal)
    routes = routes[(routes & mask(table) == mask(table)) & (routes & ~mask(hand | table | coming) == 0)]
    lacking = np.bitwise_count(routes & mask(coming))
    for need in sorted(set(lacking.tolist())):
        level = routes[lacking == need]
        if firsts := frozenset(_firsts(hand, table, coming, level, need, {})):
            return need, firsts
    return None, frozenset()


def _firsts(hand, table, coming, routes, need, known):
    """The cards that can be melded now, on the way to one of these routes."""
    wanted = int(np.bitwise_or.reduce(routes))
    useful = frozenset(card for card in hand if wanted >> card & 1)
    for card in (card for card in coming - table if wanted >> card & 1):
        if sum(related(card, other) for other in useful | table) < 2:
            continue
        for after in _smallest_takes(useful, table, card):
            if after not in known:
                left = routes[routes & mask(after) == mask(after)]
                known[after] = bool(left.size) and (
                    need == 1
                    or next(_firsts(hand - after, after, coming, left, need - 1, known), None) is not None
                )
            if known[after]:
                yield card
                break


def forget():
    """Empties the caches, which would otherwise grow without end."""
    _covers.cache_clear()
    _smallest_takes.cache_clear()
