"""The judge's estimate of the chances after each move, if everyone then plays the move that it likes best."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.coach.arrays import Floats, np
from tutor.coach.candidates import candidates
from tutor.coach.chances import LOST, WON, Chances
from tutor.coach.facts import can_be_forced_back
from tutor.coach.judge import endgame, stock_out
from tutor.coach.judge.features import Prospects
from tutor.coach.judge.model import Model, model_for
from tutor.coach.judge.network import softmax
from tutor.coach.judge.reader import Belief, read
from tutor.coach.sure_results import Grade, grade
from tutor.engine.moves import Meld, Move, Pass
from tutor.engine.position import Position

_CERTAIN = {Grade.WINS: WON, Grade.LOSES: LOST}


class Estimates(dict[Move, Chances]):
    """The chances after each of the `candidates`, the best first."""

    is_searched = False
    """Whether they come from a search to the end of the round."""


@lru_cache(maxsize=256)
def estimates(position: Position) -> Estimates:
    return estimated_by(model_for(position.rules), position)


def estimated_by(model: Model, position: Position) -> Estimates:
    if not (moves := candidates(position)):
        return Estimates()
    beliefs = read(position, model.reader)
    judged = {
        move: Chances(*row)
        for move, row in zip(moves, _judge(position, model, moves, beliefs).tolist(), strict=True)
    }
    searched = endgame.search(position, moves, beliefs[0])
    grades = {move: grade(position, move) for move in moves}
    likely = dict(zip(moves, searched, strict=True)) if searched else judged
    chances = {move: _CERTAIN.get(grades[move]) or likely[move] for move in moves}
    if not searched and _may_come_back(position):
        chances[Pass()] = _forced_back(chances)
    # Between equal results, the network prefers the move that gives an opponent more room to err.
    moves.sort(
        key=lambda move: (grades[move], -round(chances[move].points, 8), -round(judged[move].points, 8))
    )
    found = Estimates((move, chances[move]) for move in moves)
    found.is_searched = bool(searched)
    return found


def best_move(position: Position, model: Model) -> Move:
    """The first move of `estimated_by`, found more quickly: it searches only at the very end."""
    moves, beliefs = candidates(position), read(position, model.reader)
    points = _judge(position, model, moves, beliefs) @ (100, 50, 0)
    if position.stock <= 1 and (searched := endgame.search(position, moves, beliefs[0])):
        points = points / 1e6 + [chances.points for chances in searched]
    elif _may_come_back(position):
        points[moves.index(Pass())] = -1
    best_first: list[Move] = [moves[index] for index in np.argsort(-points, kind="stable")]
    return next((move for move in best_first if grade(position, move) <= Grade.PLAYS_ON), best_first[0])


def standing(position: Position) -> Chances:
    """The chances of a player who has the offer and plays best, or who waits between offers."""
    if moves := estimates(position):
        return next(iter(moves.values()))
    model = model_for(position.rules)
    return Chances(*_judge(position, model, [Pass()], read(position, model.reader))[0].tolist())


def _judge(position: Position, model: Model, moves: Sequence[Move], beliefs: Sequence[Belief]) -> Floats:
    prospects = Prospects(position, moves, beliefs)
    fatal = prospects.fatal[:, None]
    chances = model.calibration(
        softmax(model.judge(prospects.rows)) * (1 - fatal) + fatal * LOST, position.rules.players
    )
    # The network takes every round in which the stock runs out for a draw.
    return stock_out.shared_out(position, moves, beliefs, chances) if position.rules.most_melded else chances


def _may_come_back(position: Position) -> bool:
    return not position.must_meld and can_be_forced_back(position, Pass())


def _forced_back(chances: Mapping[Move, Chances]) -> Chances:
    """The opponent chooses whether a pass stands, so it is worth no more than the best meld."""
    melds = (one for move, one in chances.items() if isinstance(move, Meld))
    return min(chances[Pass()], max(melds, key=lambda one: one.points), key=lambda one: one.points)
