"""Players for self-play. A player sees a position and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tutor.coach.facts import PAIRS, is_last_count
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.cards import Card, cards_in
from tutor.engine.layouts import ways_to_lay
from tutor.engine.moves import Give, Meld, Move, Pass
from tutor.engine.position import Position, Source

Strategy = Callable[[Position], Move]


def random_player(position: Position) -> Move:
    """Any legal move. The position seeds the choice, so a round repeats."""
    seed = f"{position.hand_mask} {position.table_mask} {position.middle} {position.stock} {position.source}"
    return Random(seed).choice(position.legal_moves())


def greedy_player(position: Position) -> Move:
    """Melds the most cards, borrowing included, and lets go of its least connected card.

    Where the count decides, it spreads all that it can before its last pass.
    """
    if position.source is Source.CAMBIO:
        return Give(_least_connected(position.hand_mask, 0))
    if not position.take_masks:
        return _spread_or_pass(position)
    take = position.take_masks[-1]
    left = position.hand_mask & ~take
    melds = ways_to_lay(position.melds, take, position.rules)[0]
    return Meld(melds, _least_connected(left, take) if left else None)


def _spread_or_pass(position: Position) -> Move:
    spreads = position.spreads() if is_last_count(position) else []
    return spreads[-1] if spreads else Pass()


def _least_connected(hand: int, table: int) -> Card:
    """The card that shares the fewest possible melds of three with the player's other cards."""
    return min(
        cards_in(hand), key=lambda card: sum((pair & (hand | table)).bit_count() for pair in PAIRS[card])
    )


def coach_player(level: Level, position: Position) -> Move:
    """Bind the level with `functools.partial`, which a worker process can be sent."""
    return choose(position, level)
