"""The two small networks that `master` consults. `benchmarks/fit.py` rebuilds their weights."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from tutor.coach.routes import Floats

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
class Model:
    reader: Network
    """From the clues about one card and one opponent to a `Belief`."""
    judge: Network
    """From the prospects after a move to the chances of a win, a draw and a loss."""

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{depth}": layer.astype(np.float32)
            for name, network in vars(self).items()
            for depth, layer in enumerate(network.layers)
        }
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
    return Model(reader, judge)


def sigmoid(logits: Floats) -> Floats:
    shares: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return shares


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares
