"""Measures every move of a position with many more play-outs than a game can wait for."""

from __future__ import annotations

from tutor.coach.advice import LEAST_LOSS, Mark
from tutor.coach.judge.model import model_for
from tutor.coach.playouts.deliberation import deliberation
from tutor.coach.playouts.playout import Playouts
from tutor.coach.playouts.search import MOST_DEALS
from tutor.coach.playouts.trials import Dealer, Lead, Trials
from tutor.engine.moves import Move
from tutor.engine.position import Position

TIMES = 10
"""How many times the usual play-outs confirm a mistake."""
_BATCH = 24
_SURE = 2.0


def confirmed_losses(position: Position, natural: Move) -> dict[Move, int] | None:
    """The points that each legal move gives up, or None unless `natural` is surely a mistake.

    It and the coach's move get `TIMES` the play-outs of their duel, on deals that the duel did not see.
    Any other move is played out until it is clear whether it is about as good, or as often as they are.
    """
    usual, dealer = deliberation(position), Dealer(position)
    trials = Trials(
        Playouts(position, model_for(position.rules)), lambda number: dealer.deal(MOST_DEALS + number)
    )
    ranking = usual.ranking()
    best, tempting = ranking.best.move, ranking.row_of(natural).move
    deals = TIMES * usual.duel(ranking.row_of(natural)).deals
    for count in (deals // 5, deals // 2, deals):
        lead = _lead_after(trials, best, tempting, count)
        # Few that look this slight ever end as a sure mistake.
        if lead.points < LEAST_LOSS[Mark.MISTAKE] + _SURE * lead.error * (count / deals):
            return None
    leads = {best: 0.0, tempting: lead.points}
    for one in ranking.rows:
        if one.move not in leads:
            leads[one.move] = _settled_lead(trials, best, one.move, deals).points
    least = min(leads.values())
    if least < -LEAST_LOSS[Mark.DOUBTFUL] / 2:
        # The coach would hint another move than the puzzle's best.
        return None
    return {move: round(max(points, 0)) for move, points in leads.items()}


def _lead_after(trials: Trials, best: Move, other: Move, count: int) -> Lead:
    for one in (best, other):
        while trials.count(one) < count:
            trials.play(one)
    return trials.lead(best, other)


def _settled_lead(trials: Trials, best: Move, other: Move, most: int) -> Lead:
    for count in range(_BATCH, most + 1, _BATCH):
        lead = _lead_after(trials, best, other, count)
        if abs(lead.points - LEAST_LOSS[Mark.DOUBTFUL]) >= _SURE * lead.error:
            break
    return lead
