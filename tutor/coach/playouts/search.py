"""Decides which play-outs to make: the search for the best move, and the duel of another move with it.

Both play out only while that could change what is said, and stop at a count of work, so one position always
gets the same answer. Each yields before its first play-out, and takes and returns plain data.
"""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from tutor.coach.playouts.trials import Evidence, Lead, Trials, trials_of
from tutor.coach.thought import Errand
from tutor.engine.moves import Move
from tutor.engine.position import Position

WORTH_A_MARK = 4.0
SURE = 1.5
"""A lead of this many standard errors is taken as real."""
LEAST_DEALS, MOST_DEALS = 36, 400
_BATCH = 6
"""How many deals are played between two looks at the figures."""
_DROPPED = {True: 1.6, False: 1.2}
"""By whether the hands are open: a challenger drops out this many standard errors short of overruling."""


class Searched(NamedTuple):
    leader: Move
    lead: Lead
    """Over the counts' own move."""
    evidence: Evidence


class Duelled(NamedTuple):
    lead: Lead
    """The best move's."""
    draw: float
    """The chance of a draw after the other move."""
    deals: int


def is_known(lead: Lead) -> bool:
    """Whether the lead is surely worth a mark, and known well enough to state; or surely no mistake."""
    is_marked = lead.points - SURE * lead.error >= WORTH_A_MARK and lead.error <= 3.5
    return is_marked or lead.points + SURE * lead.error <= WORTH_A_MARK + 1


def search(position: Position, own: Move, challengers: list[Move], effort: int) -> Errand[Searched]:
    """Sets the challengers against the counts' own move. Between batches, those left behind drop out."""
    trials = trials_of(position)
    while True:
        count = trials.count(own)
        if count % _BATCH == 0 and all(trials.count(move) == count for move in challengers):
            leader = reduce(
                lambda best, one: one if trials.lead(one, best).points > 0 else best, challengers or [own]
            )
            lead = trials.lead(leader, own)
            if count:
                challengers = [move for move in challengers if _may_overrule(trials, move, own, leader)]
            if challengers:
                is_settled = count >= LEAST_DEALS and len(challengers) == 1 and is_known(lead)
            else:
                # With open hands, the best move's own chances need play-outs too.
                is_settled = count >= LEAST_DEALS or not trials.is_open
            if is_settled or count >= MOST_DEALS or trials.work >= effort:
                return Searched(leader, lead, trials.evidence)
        yield None
        trials.play(min([own, *challengers], key=trials.count))


def _may_overrule(trials: Trials, move: Move, own: Move, leader: Move) -> bool:
    over_own, behind = trials.lead(move, own), trials.lead(leader, move)
    may_be_clear = over_own.points + _DROPPED[trials.is_open] * over_own.error >= WORTH_A_MARK + 1
    return may_be_clear and (move == leader or behind.points + 1.5 < 1.2 * behind.error)


def duel(position: Position, evidence: Evidence, best: Move, asked: Move, effort: int) -> Errand[Duelled]:
    """Each duel starts from where the search ended."""
    trials = trials_of(position, evidence)
    while True:
        count = trials.count(asked)
        if count % _BATCH == 0 and count <= trials.count(best):
            lead = trials.lead(best, asked)
            if (count >= LEAST_DEALS and is_known(lead)) or count >= MOST_DEALS or trials.work >= effort:
                return Duelled(lead, trials.chances(asked).draw, count)
        yield None
        trials.play(min(best, asked, key=trials.count))
