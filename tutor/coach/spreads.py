"""What a spread is worth. It leaves the offer open, so it is as good as the best move that can follow it.

The same cards could go down with a later meld. So a spread gains only at the last card of a round that the
count decides, and only that one is ranked with the other moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.facts import holding_after, is_last_count
from tutor.coach.ranking import Ranked
from tutor.coach.reasons.count import IdleSpread, Timing
from tutor.engine.cards import cards_in
from tutor.engine.moves import Meld, Spread
from tutor.engine.position import Position


def best_after(position: Position, spread: Spread, moves: Sequence[Ranked]) -> Ranked:
    """The first of these ranked moves that the spread does not rule out."""
    table = holding_after(position, spread).table
    return next(one for one in moves if not isinstance(one.move, Meld) or one.holding.table & table == table)


def idle(position: Position, spread: Spread, moves: Sequence[Ranked]) -> IdleSpread:
    """Why the spread is not the first of these ranked moves."""
    is_in_the_way = best_after(position, spread, moves) is not moves[0]
    tied_up = holding_after(position, spread).table & ~moves[0].holding.table if is_in_the_way else 0
    timing = Timing.NOW if is_last_count(position) else Timing.LATER
    return IdleSpread(spread, timing if position.rules.most_melded else Timing.NEVER, cards_in(tied_up))


def with_spreads(position: Position, moves: Sequence[Ranked]) -> list[Ranked]:
    """Every legal move: each spread that is not ranked yet follows the best move that it leaves open."""
    ranked = {one.holding for one in moves}
    following: dict[Ranked, list[Ranked]] = {one: [] for one in moves}
    for spread in position.spreads():
        if (holding := holding_after(position, spread)) not in ranked:
            after = best_after(position, spread, moves)
            following[after].append(replace(after, move=spread, holding=holding))
    return [one for move, spreads in following.items() for one in (move, *spreads)]
