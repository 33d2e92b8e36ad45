"""The moves that a learner would really consider in place of the chosen one."""

from __future__ import annotations

from tutor.coach.facts import PARTNERS, let_go
from tutor.coach.outlook import can_lay
from tutor.coach.ranking import Ranked, Ranking
from tutor.engine.moves import Force, Meld, Pass, Spread, forced_on

NEAR = 0.5
"""A move within this much of the chosen one's score is worth a thought, however unlike it is."""


def alternatives(ranking: Ranking, chosen: Ranked) -> list[Ranked]:
    """The best move of each kind, the most tempting kind first. Learners meld, and lay all that they can."""
    others = [one for one in ranking.moves if one.move != chosen.move] or list(ranking.overlooked)
    melds = [one for one in others if isinstance(one.move, Meld)]
    passes = [one for one in others if isinstance(one.move, Pass)]
    if isinstance(chosen.move, Pass):
        return _firsts(melds, _fullest(melds), others)
    if isinstance(chosen.move, Force | Spread):
        return _firsts(passes, melds, others)
    table = chosen.holding.table
    twins = [one for one in others if one.holding == chosen.holding]
    fuller = [one for one in _fullest(melds) if one.holding.table.bit_count() > table.bit_count()]
    # With the same discard, what differs is only how much goes down.
    fuller.sort(key=lambda one: let_go(one.move) != let_go(chosen.move))
    unlike = [one for one in others if one.holding.table & ~table or not isinstance(one.move, Meld)]
    discards = other_discards(ranking, chosen)
    # A pass or another meld is the real question only if it comes nearer than the other discards do.
    floor = max([chosen.score - NEAR, *(one.score for one in discards)])
    near = [one for one in unlike if one.score > floor]
    # Which of a team's two cards goes is seldom the question, so a card from outside it comes next.
    team = PARTNERS[card] if (card := let_go(chosen.move)) else 0
    outside = [one for one in discards if (other := let_go(one.move)) and not other.bit & team]
    return _firsts(twins if forced_on(chosen.move) else [], fuller, near, discards, outside, unlike, others)


def other_discards(ranking: Ranking, chosen: Ranked) -> list[Ranked]:
    """The moves that meld the same and let another card go, the most tempting first."""
    found: dict[object, Ranked] = {}
    for one in ranking.moves:
        card = let_go(one.move)
        if card and card != let_go(chosen.move) and one.holding.table == chosen.holding.table:
            found.setdefault(card, one)
    return sorted(found.values(), key=_attachment)


def _attachment(one: Ranked) -> tuple[bool, int]:
    """What ties a learner to the card let go: whether it is part of a meld, and its partners."""
    card, holding = let_go(one.move), one.holding
    assert card is not None
    ready = can_lay(holding.own | card.bit, holding.table | card.bit)
    return ready, min((PARTNERS[card] & holding.hand).bit_count(), 2)


def _fullest(melds: list[Ranked]) -> list[Ranked]:
    most = max((one.holding.table.bit_count() for one in melds), default=0)
    return [one for one in melds if one.holding.table.bit_count() == most]


def _firsts(*kinds: list[Ranked]) -> list[Ranked]:
    return list({kind[0].move: kind[0] for kind in kinds if kind}.values())
