"""How a round may end, from one seat."""

from __future__ import annotations

from typing import NamedTuple


class Chances(NamedTuple):
    """Shares that add up to 1. `loss` is a win by any opponent."""

    win: float
    draw: float
    loss: float

    @property
    def points(self) -> float:
        """The win and half of the draw, from 0 to 100."""
        return 100 * self.win + 50 * self.draw


def with_points(points: float, draw: float) -> Chances:
    """The chances that come to these points, with as nearly this share of draws as they allow."""
    share = min(max(points / 100, 0.0), 1.0)
    half = min(draw / 2, share, 1 - share)
    return Chances(share - half, 2 * half, 1 - share - half)


WON, DRAWN, LOST = Chances(1.0, 0.0, 0.0), Chances(0.0, 1.0, 0.0), Chances(0.0, 0.0, 1.0)
