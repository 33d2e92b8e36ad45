"""Every table that wins a round, and whether a hand can grow into one."""

from __future__ import annotations

from functools import cache

from tutor.engine.cards import WHOLE_PACK
from tutor.engine.melds import tables_within


@cache
def all_tables() -> frozenset[int]:
    """Every set of up to 11 cards that splits wholly into melds."""
    return frozenset(tables_within(WHOLE_PACK))


@cache
def winning_tables(goal: int) -> tuple[int, ...]:
    return tuple(sorted(table for table in all_tables() if table.bit_count() == goal))


def is_reachable(route: int, hand: int, table: int) -> bool:
    """Whether the cards that the route lacks can be melded one at a time, in some order."""
    missing = route & ~hand & ~table
    steps = [step for step in tables_within(route) if step & table == table]
    reached = {table}
    for _ in range(missing.bit_count()):
        reached = {
            step
            for step in steps
            for last in reached
            if step & last == last and (step & ~last & missing).bit_count() == 1
        }
    return route in reached
