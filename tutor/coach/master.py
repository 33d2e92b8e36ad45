"""The `master` level: it estimates the chances after every move, and plays the move with the best."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.coach import counts, endgame
from tutor.coach.arrays import Floats
from tutor.coach.beliefs import Belief, read
from tutor.coach.chances import LOST, WON, Chances
from tutor.coach.features import Prospects
from tutor.coach.model import Model
from tutor.coach.network import softmax
from tutor.coach.ranking import Ranked, Ranking, can_be_forced_back, candidates
from tutor.coach.sure_results import Grade, grade
from tutor.engine.moves import Meld, Move, Pass
from tutor.engine.position import Position

POINTS = 10
"""Points of chances in one unit of score, which puts master's scores on the scale of club's."""
_CERTAIN = {Grade.WINS: WON, Grade.LOSES: LOST}


def rank(position: Position, model: Model) -> Ranking:
    moves = candidates(position)
    if not moves:
        return Ranking(())
    beliefs = read(position, model.reader)
    prospects = Prospects(position, moves, beliefs)
    judged = _judge(prospects, model, moves, beliefs)
    searched = endgame.search(position, moves, beliefs[0])
    # Promise is what the move would be worth if the card that it leaves in the middle simply died.
    harmless = prospects.harmless_rows()
    unharmed = model.calibration(softmax(model.judge(harmless)), len(position.opponents) + 1)
    promises = _counted(position, moves, beliefs, unharmed).tolist()
    scored = []
    for index, move in enumerate(moves):
        graded, estimate = grade(position, move), Chances(*judged[index].tolist())
        chances = _CERTAIN.get(graded) or (searched[index] if searched else estimate)
        score = chances.points / POINTS
        promise = score if graded is Grade.WINS else Chances(*promises[index]).points / POINTS
        ranked = Ranked(move, graded, prospects.after[index], promise, promise - score, score, chances)
        scored.append((ranked, estimate.points))
    # Between equal results, the estimate prefers the move that gives an opponent more room to err.
    scored.sort(key=lambda one: (one[0].grade, -round(one[0].score, 9), -round(one[1], 9)))
    best_first = [ranked for ranked, _ in scored]
    if not searched and can_be_forced_back(position):
        best_first = _pass_forced_back(best_first)
    risks = [belief.melds.tolist() for belief in beliefs]
    return Ranking(tuple(best_first), prospects.holdings, prospects.routes, risks, bool(searched))


def best_move(position: Position, model: Model) -> Move:
    """The move that `rank` puts first, without its figures. It searches only at the very end."""
    moves, beliefs = candidates(position), read(position, model.reader)
    points = _judge(Prospects(position, moves, beliefs), model, moves, beliefs) @ (100, 50, 0)
    if position.stock <= 1 and (searched := endgame.search(position, moves, beliefs[0])):
        points = points / 1e6 + [chances.points for chances in searched]
    elif can_be_forced_back(position):
        points[moves.index(Pass())] = -1
    best_first: list[Move] = [moves[index] for index in np.argsort(-points, kind="stable")]
    return next((move for move in best_first if grade(position, move) <= Grade.PLAYS_ON), best_first[0])


def standing(position: Position, model: Model) -> Chances:
    """The chances of a player who waits between offers."""
    moves, beliefs = [Pass()], read(position, model.reader)
    return Chances(*_judge(Prospects(position, moves, beliefs), model, moves, beliefs)[0].tolist())


def _judge(prospects: Prospects, model: Model, moves: Sequence[Move], beliefs: Sequence[Belief]) -> Floats:
    fatal = prospects.fatal[:, None]
    chances = softmax(model.judge(prospects.rows)) * (1 - fatal) + fatal * LOST
    position = prospects.position
    return _counted(position, moves, beliefs, model.calibration(chances, len(position.opponents) + 1))


def _counted(position: Position, moves: Sequence[Move], beliefs: Sequence[Belief], chances: Floats) -> Floats:
    """The judge takes every round in which the stock runs out for a draw."""
    return counts.shared_out(position, moves, beliefs, chances) if position.rules.most_melded else chances


def _pass_forced_back(moves: list[Ranked]) -> list[Ranked]:
    """The opponent chooses whether a pass stands, so it is worth no more than the best meld."""
    passing = next(one for one in moves if one.move == Pass())
    melding = next(one for one in moves if isinstance(one.move, Meld))
    if passing.grade < melding.grade or moves.index(passing) > moves.index(melding):
        return moves
    rest = [one for one in moves if one is not passing]
    capped = replace(
        passing, score=melding.score, danger=passing.promise - melding.score, chances=melding.chances
    )
    rest.insert(rest.index(melding) + 1, capped)
    return rest
