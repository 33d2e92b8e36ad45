"""Each count again, from its definition. A cost is a tuple, and the lower one wins."""

from itertools import combinations

from tools.audit.checker.slow_rules import covers, need_and_helps, outs, related, takes
from tutor.engine.moves import Give

NO_WAY_OUT = 12


def winner(play):
    """The first opponent who surely goes out with the card, and whether another might get in before them."""
    may_be_taken = False
    for number in () if isinstance(play.move, Give) else play.offers:
        (hand, table), hidden = play.known(number), play.hidden(number)
        if all(covers({*hand, *table, *rest, play.card}) for rest in combinations(play.unseen, hidden)):
            return number, may_be_taken
        may_be_taken |= _might_meld(play, number) or (play.rules.forcing and play.fits_mine(play.card, False))
    return None, False


def _might_meld(play, number):
    if not play.hidden(number):
        return play.surely_melds(number)
    known = frozenset().union(*play.known(number))
    pairs = combinations((card for card in known | play.unseen if related(card, play.card)), 2)
    return any(covers({*pair, play.card}) and len(set(pair) - known) <= play.hidden(number) for pair in pairs)


def danger(play):
    number, may_be_taken = winner(play)
    grade = 0 if play.goes_out else 1 if number is None else 2 if may_be_taken else 3
    return grade, play.rules.forcing and play.offers.get(1, False) and not play.forced and play.fits_mine(
        play.card
    )


def need(play):
    return (NO_WAY_OUT + (play.distance_with_theirs[0] or NO_WAY_OUT) if play.need is None else play.need,)


def open_races(play):
    """Each open hand's need and number of helps, once it has done its best with the card."""
    found = {}
    for number in (one for one in play.opponents if not play.hidden(one)):
        hand, table = play.known(number)
        choices = [(hand, table)] if play.offers.get(number, True) else []
        if number in play.offers and isinstance(play.move, Give):
            choices = [(hand - {gift} | {play.card}, table) for gift in hand]
        elif number in play.offers:
            for after in takes(hand, table, play.card) if play.surely_melds(number) else ():
                choices += [(hand - after - {card}, after) for card in hand - after or [None]]
        ends = (need_and_helps(*one, play.unseen, play.rules.goal) for one in choices)
        least, most = min((NO_WAY_OUT if cards is None else cards, -len(firsts)) for cards, firsts in ends)
        found[number] = least, -most
    return found


def race(play):
    return (-sum(cards for cards, _ in open_races(play).values()),)


def helps(play):
    return (-len(play.helps),)


def fitting(play):
    may_be_made_to = play.rules.forcing or play.rules.must_take
    return {card for card in play.unseen if may_be_made_to and play.fits_mine(card)}


def holding_back(play):
    return (len(play.table),)


def most_melded(play):
    return (-len(play.table),)


def hand_size(play, number):
    return play.rules.deal - len(play.known(number)[1])


def outs_after_force(play):
    return outs(play.known(play.forced)[1] | {play.card}, play.live)


def forcing(play):
    if not play.forced:
        return (0,)
    size = hand_size(play, play.forced)
    hurts = (play.are_hands_open and size > 0) or size == 2 or (size == 1 and len(outs_after_force(play)) < 2)
    return (-1 if hurts else 1,)


def teams(play):
    groups = (group for size in range(len(play.hand) + 1) for group in combinations(play.hand, size))
    most = max(len(play.table) + len(group) for group in groups if covers({*play.table, *group}))
    return -most, -sum(covers(play.table | {card}, play.hand) for card in play.unseen)


def takers(play):
    return [number for number in play.offers if play.surely_melds(number)]


def ways(play):
    """The smallest groups of unseen cards that would meld the card, using at most two hand cards."""
    found = set()
    for number in set(play.offers) - set(takers(play)):
        hand, table = play.known(number)
        groups = (set(group) for size in (1, 2) for group in combinations(hand | play.unseen, size))
        own = {frozenset(group - hand) for group in groups if covers({*table, *group, play.card})}
        own = {way for way in own if len(way) <= play.hidden(number)}
        found |= {way for way in own if not any(other < way for other in own)}
    return len(found)


def safety(play):
    return sum(count for _, count in open_races(play).values()), len(takers(play)), ways(play)


COSTS = {
    count.__name__.replace("_", "-"): count
    for count in (danger, need, race, helps, holding_back, most_melded, forcing, teams, safety)
}


def order(play, level):
    """The ids of a level's counts."""
    if level in ("beginner", "casual"):
        return ["need"] * (level == "casual") + ["most-melded", "teams"]
    is_counted = play.rules.stock_out == "most-melded"
    is_last = is_counted and not play.position.stock
    laying = [] if is_last else ["most-melded" if is_counted else "holding-back"]
    rest = [*laying, "forcing", "teams"]
    rest = ["safety", *rest] if play.are_hands_open else [*rest, "safety"]
    return ["danger", *["most-melded"] * is_last, "need", "race", "helps", *rest]


def difference(ids, one, other):
    """The first count in which two plays differ, and whether it favours the first."""
    for name in ids:
        if (mine := COSTS[name](one)) != (theirs := COSTS[name](other)):
            return name, mine < theirs
    return None, False
