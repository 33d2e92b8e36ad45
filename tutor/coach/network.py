"""The two small networks that `master` consults, and their calibration. `benchmarks/fit.py` rebuilds them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from tutor.coach.arrays import Floats

WEIGHTS = "fitted.npz"


@dataclass(frozen=True, eq=False)
class Network:
    """Dense layers with SiLU between them. Each layer's last row is its bias."""

    layers: tuple[Floats, ...]

    def __call__(self, rows: Floats) -> Floats:
        for layer in self.layers[:-1]:
            rows = rows @ layer[:-1] + layer[-1]
            rows = rows * sigmoid(rows)
        last = self.layers[-1]
        logits: Floats = rows @ last[:-1] + last[-1]
        return logits


@dataclass(frozen=True)
class Calibration:
    """Corrects the judge, which learned from looser play than master's. Zeros change nothing.

    Each number is the logarithm of a power or of a factor. A result that has no chance gets none.
    """

    two: tuple[float, ...] = (0.0,) * 3
    """A power on the odds of the points, then a power and a factor on the odds of a draw."""
    three: tuple[float, ...] = (0.0,) * 5
    """A power on each of the three chances, then a factor on the draw and one on the loss."""

    def __call__(self, chances: Floats, players: int) -> Floats:
        if players > 2:
            powers, factors = np.exp(self.three[:3]), np.exp([0, *self.three[3:]])
            odds = chances**powers * factors
            shares: Floats = odds / odds.sum(axis=1, keepdims=True)
            return shares
        # The new points rise with the old and depend on nothing else, so the moves keep their order.
        power, draw_power, draw_factor = np.exp(self.two)
        win, draw, loss = chances.T
        mine = _share((win + draw / 2) ** power, (loss + draw / 2) ** power)
        # Equal parts of win and loss can be traded for a draw without changing the points.
        drawn = _share(draw_factor * draw**draw_power, (2 * np.minimum(win, loss)) ** draw_power)
        half = drawn * np.minimum(mine, 1 - mine)
        return np.column_stack([mine - half, 2 * half, 1 - mine - half])


@dataclass(frozen=True)
class Model:
    reader: Network
    """From the clues about one card and one opponent to a `Belief`."""
    judge: Network
    """From the prospects after a move to the chances of a win, a draw and a loss."""
    calibration: Calibration = Calibration()

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{depth}": layer.astype(np.float32)
            for name, network in (("reader", self.reader), ("judge", self.judge))
            for depth, layer in enumerate(network.layers)
        }
        arrays |= {name: np.array(numbers, np.float32) for name, numbers in vars(self.calibration).items()}
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)


@cache
def fitted(path: Path | None = None) -> Model:
    """The packaged model, or the one saved at `path`."""
    with (path or files("tutor.coach") / WEIGHTS).open("rb") as file, np.load(file) as arrays:
        reader, judge = (
            Network(tuple(arrays[key].astype(np.float64) for key in sorted(arrays) if key.startswith(name)))
            for name in ("reader", "judge")
        )
        calibration = Calibration(tuple(arrays["two"].tolist()), tuple(arrays["three"].tolist()))
    return Model(reader, judge, calibration)


def _share(part: Floats, rest: Floats) -> Floats:
    shares: Floats = part / np.maximum(part + rest, np.finfo(float).tiny)
    return shares


def sigmoid(logits: Floats) -> Floats:
    shares: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return shares


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares
