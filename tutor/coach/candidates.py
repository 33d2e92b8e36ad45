"""The moves that the coach chooses among."""

from __future__ import annotations

from tutor.coach.facts import is_last_count, melds_after
from tutor.engine.cards import cards_in
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import Melds, fits, rearranged
from tutor.engine.moves import Force, Give, Move, Pass, Spread
from tutor.engine.position import Position, Source


def candidates(position: Position) -> list[Move]:
    """Every legal move but the idle spreads, each table in the layout that the fewest cards fit."""
    if position.source is Source.CAMBIO:
        return [Give(card) for card in position.hand]
    if position.middle is None:
        return []
    moves: list[Move] = [] if position.must_meld else [Pass()]
    moves += map(Force, position.forces())
    for take in position.take_masks:
        ways = ways_to_lay(position.melds, take, position.rules)
        exposed = position.rules.compels_melding and len(ways) > 1 and position.hand_mask & ~take
        moves += position.moves_laying(
            min(ways, key=lambda way: _openings(position, way)) if exposed else ways[0]
        )
    return moves + _last_spread(position) if is_last_count(position) else moves


def _last_spread(position: Position) -> list[Spread]:
    """The fullest spread after which the middle card can still be passed."""
    assert position.middle is not None
    rules = position.rules
    return [
        spread
        for spread in position.spreads()
        if not (rules.must_take and fits(position.middle, melds_after(position, spread), rules))
    ][-1:]


def _openings(position: Position, named: Melds) -> int:
    melds = rearranged(position.melds, named)
    return sum(bool(fits(card, melds, position.rules)) for card in cards_in(position.live_mask))
