"""Counts the work of proving content, so that a limit is the same on every machine.

The unit is one move tried. Other work is counted as the moves that take as long.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

MOST_FOR_STEP = 10_000
MOST_FOR_PACK = 1_000_000
SETTING_UP = 10
COACHS_RANKING = 200
ROUTE_SEARCH = 15
VALUES_A_MOVE = 3
LINES_A_MOVE = 20
CHARACTERS_A_MOVE = 1000


class OverLimitError(Exception):
    """No `ConquianError`, so that nothing takes it for a fault in the cards."""


@dataclass
class Meter:
    most: int | None
    spent: int = 0


_METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(most: int | None = None) -> Iterator[Meter]:
    """Stops its work past `most`. What it counts is added to the meter around it at the end."""
    outer, meter = _METER.get(), Meter(most)
    token = _METER.set(meter)
    try:
        yield meter
    finally:
        _METER.reset(token)
        if outer:
            outer.spent += meter.spent


def spend(moves: int = 1) -> None:
    if meter := _METER.get():
        meter.spent += moves
        if meter.most is not None and meter.spent > meter.most:
            raise OverLimitError


def check_limit() -> None:
    """For what the meters within this one have added."""
    spend(0)
