"""Counts the work of proving content, so that a limit is the same on every machine.

The unit is one move tried. Other work is counted as the moves that take as long.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

MOST_FOR_STEP = 10_000
MOST_AT_LOADING = 100_000
"""For one pack. What is left unproved is proved step by step, as it is opened."""
SETTING_UP = 10
COACHS_RANKING = 200
ROUTE_SEARCH = 15


class OverLimitError(Exception):
    """No `ConquianError`, so that nothing takes it for a fault in the cards."""


@dataclass
class Meter:
    most: int
    spent: int = 0


_METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(most: int) -> Iterator[Meter]:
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
        if meter.spent > meter.most:
            raise OverLimitError


def check_limit() -> None:
    """Raises if the meters that have ended within this one took it past its limit."""
    spend(0)
