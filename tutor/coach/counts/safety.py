"""Safety: who can use the card that I let go?

It counts the cards that then help an open hand, the opponents who can surely meld it, and the ways in which a
closed hand might.
"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.race import idea_of_defence, races
from tutor.coach.facts import known, ways_to_meld


def takers(row: Row) -> list[int]:
    """The opponents who can surely meld the card."""
    opponents, (card, numbers) = row.position.opponents, row.handed
    return [number for number in numbers if card and known(opponents[number - 1]).can_meld(card)]


def ways(row: Row) -> int:
    """The unseen single cards and pairs with which some other opponent could meld it."""
    position, (card, numbers) = row.position, row.handed
    others = [position.opponents[number - 1] for number in numbers if number not in takers(row)]
    return len({way for opponent in others for way in ways_to_meld(position, opponent, card)}) if card else 0


def _cost(row: Row) -> Cost:
    return sum(race.helps for race in races(row).values()), len(takers(row)), ways(row)


def _reason(better: Row, worse: Row) -> Reason:
    idea, card = idea_of_defence(better, worse), worse.handed[0]
    if better.cost(SAFETY)[0] < worse.cost(SAFETY)[0]:
        mine, theirs = races(better), races(worse)
        number = max(mine, key=lambda one: theirs[one].helps - mine[one].helps)
        helps = {"helps": mine[number].helps, "against": theirs[number].helps}
        return Reason("safety", "their-helps", idea, helps, number)
    if len(takers(better)) < len(takers(worse)):
        number = next(one for one in takers(worse) if one not in takers(better))
        return Reason("safety", "melds", idea, {"card": card}, number)
    facts = {"card": card, "against": ways(worse)}
    if not ways(better):
        return Reason("safety", "no-ways", idea, facts, worse.handed[1][0])
    facts |= {"safer": better.handed[0], "ways": ways(better)}
    return Reason("safety", "ways", idea, facts, worse.handed[1][0])


SAFETY = Count("safety", _cost, _reason)
