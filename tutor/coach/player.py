"""The computer player: a move, why, and how every other move compares."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.coach import routes
from tutor.coach.explaining import explanation
from tutor.coach.facts import forced_on, holding_after
from tutor.coach.levels import STRONGEST, Level
from tutor.coach.ranking import STYLES, Ranked, rank
from tutor.coach.reasons import Explanation
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.engine.rules import RANGES


@dataclass(frozen=True)
class Decision:
    move: Move
    explanation: Explanation
    ranked: tuple[Ranked, ...]
    """Every legal move, best first."""


def decide(position: Position, level: Level = STRONGEST, seed: int = 0) -> Decision:
    """The level's move. `club` leaves nothing to chance, so `seed` does not change it.

    Raises `IllegalMoveError` between offers, when there is nothing to decide.
    """
    ranking = rank(position, STYLES[level])
    if not ranking.moves:
        raise IllegalMoveError(Fault(Rule.WRONG_PHASE))
    best = ranking.moves[0]
    return Decision(best.move, explanation(position, ranking, best), ranking.moves)


def explain(position: Position, move: Move, level: Level = STRONGEST) -> Explanation:
    """What speaks for a legal move. For the move that `decide` chose, it is the same explanation."""
    if fault := position.judge(move).fault:
        raise IllegalMoveError(fault)
    ranking = rank(position, STYLES[level])
    effect = holding_after(position, move), forced_on(move)
    same = next(one for one in ranking.moves if (one.holding, forced_on(one.move)) == effect)
    chosen = replace(same, move=move)
    moves = tuple(chosen if one is same else one for one in ranking.moves)
    return explanation(position, replace(ranking, moves=moves), chosen)


def warm_up() -> None:
    """Builds the tables, which the first decision would otherwise wait for."""
    fewest, most = RANGES["deal"]
    for deal in range(fewest, most + 1):
        routes.build(deal + 1)
