"""The computer player: a move, why, and how every other move compares."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.coach import master, route_weights, weak_levels
from tutor.coach.comparison import Case
from tutor.coach.explanation import contrast, explanation, merit
from tutor.coach.facts import holding_after
from tutor.coach.levels import STRONGEST, Level
from tutor.coach.model import fitted, model_for
from tutor.coach.ranking import STYLES, Ranked, Ranking, candidates, rank
from tutor.coach.reasons.open import Explanation
from tutor.coach.spreads import best_after, idle
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.moves import Move, Spread, forced_on
from tutor.engine.position import Position
from tutor.engine.rules import HOUSE_RULES


@dataclass(frozen=True)
class Decision:
    move: Move
    explanation: Explanation
    ranked: tuple[Ranked, ...]
    """Every legal move but the idle spreads, best first; a weak level puts those that it overlooked last."""


@lru_cache(maxsize=16)
def ranking_at(position: Position, level: Level, seed: int = 0) -> Ranking:
    """How the level ranks the legal moves. A hint, a caution and the details of one offer share it."""
    if level is Level.MASTER:
        return master.rank(position, model_for(position.rules))
    if level is Level.CLUB:
        return rank(position, STYLES[level])
    return (
        weak_levels.rank_casual(position)
        if level is Level.CASUAL
        else weak_levels.rank_beginner(position, seed)
    )


def choose(position: Position, level: Level = STRONGEST, seed: int = 0) -> Move:
    """The move of `decide`, without the cost of explaining it."""
    moves = candidates(position)
    if not moves:
        raise IllegalMoveError(Fault(Rule.WRONG_PHASE))
    return ranking_at(position, level, seed).moves[0].move if moves[1:] else moves[0]


def decide(position: Position, level: Level = STRONGEST, seed: int = 0) -> Decision:
    """The level's move. `seed` only settles the ties of `beginner`.

    Raises `IllegalMoveError` between offers, when there is nothing to decide.
    """
    ranking = ranking_at(position, level, seed)
    if not ranking.moves:
        raise IllegalMoveError(Fault(Rule.WRONG_PHASE))
    best = ranking.moves[0]
    return Decision(best.move, _explained(position, ranking, best, level), ranking.moves + ranking.overlooked)


def explain(position: Position, move: Move, level: Level = STRONGEST) -> Explanation:
    """What speaks for a legal move. For the move that `decide` chose, it is the same explanation."""
    ranking = ranking_at(position, level, 0)
    same = ranked_as(position, ranking, move)
    if isinstance(move, Spread) and same.holding != holding_after(position, move):
        return Explanation(move, position.middle, (idle(position, move, ranking.moves),))
    if same in ranking.overlooked:
        return explain(position, move, Level.CLUB)
    chosen = replace(same, move=move)
    moves = tuple(chosen if one is same else one for one in ranking.moves)
    return _explained(position, replace(ranking, moves=moves), chosen, level)


def ranked_as(position: Position, ranking: Ranking, move: Move) -> Ranked:
    """The ranked move with the same effect, however its melds are laid out. Raises `IllegalMoveError`.

    An idle spread is ranked as the best move that can follow it.
    """
    if fault := position.judge(move).fault:
        raise IllegalMoveError(fault)
    effect = holding_after(position, move), forced_on(move)
    moves = ranking.moves + ranking.overlooked
    same = [one for one in moves if (one.holding, forced_on(one.move)) == effect]
    return best_after(position, move, moves) if isinstance(move, Spread) and not same else same[0]


def _explained(position: Position, ranking: Ranking, chosen: Ranked, level: Level) -> Explanation:
    reason = weak_levels.slip(position, ranking, chosen) if level in weak_levels.OVERLOOKS else None
    if level is Level.BEGINNER:
        reason = reason or weak_levels.beginners_reason(ranking, chosen)
        if reason is None:
            # A go-out, the only move, or a move not its own: club's account is as true.
            return explain(position, chosen.move, Level.CLUB)
    told = explanation(position, ranking, chosen, reason)
    return _with_masters_view(position, told) if reason and weak_levels.is_habit(reason) else told


def _with_masters_view(position: Position, told: Explanation) -> Explanation:
    """A habit alone teaches nothing: this says what is good about the move, or about a better one."""
    assert told.move is not None
    ranking = ranking_at(position, Level.MASTER, 0)
    best, made = ranking.moves[0], ranked_as(position, ranking, told.move)
    if made is best:
        own = explain(position, told.move, Level.MASTER)
        return own if own.has_fact else told
    made = replace(made, move=told.move)
    is_close = Case(position, ranking, best).is_close(made)
    if is_close and (for_it := merit(position, ranking, made, best)):
        return for_it
    other_way = contrast(position, ranking, best, made, is_close)
    return replace(told, other_way=other_way) if other_way.has_fact else told


def warm_up(*deals: int) -> None:
    """Builds the arrays and loads the weights, which the first decision would otherwise wait for.

    Each deal's arrays take megabytes. With none named, all are built.
    """
    for deal in deals or HOUSE_RULES["deal"].allowed:
        route_weights.build(deal + 1)
    fitted()
