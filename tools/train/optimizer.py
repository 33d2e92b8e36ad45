"""Fits a small network by gradient descent."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from tutor.coach.arrays import Floats
from tutor.coach.judge.network import Network, sigmoid

_BATCH = 512


class Optimizer:
    """Adam on cross-entropy. `link` turns logits into chances; a target of NaN teaches nothing."""

    def __init__(
        self, sample: Floats, sizes: Sequence[int], link: Callable[[Floats], Floats], decay: float, seed: int
    ) -> None:
        self.link, self.decay, self.random = link, decay, np.random.default_rng(seed)
        self.centre, self.scale = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.25)
        self.layers = [
            (self.random.normal(size=(before + 1, after)) * 0.7 / before**0.5).astype(np.float32)
            for before, after in pairwise([sample.shape[1], *sizes])
        ]
        self.speeds = [np.zeros_like(layer) for layer in self.layers]
        self.spreads = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def fit(self, rows: Floats, targets: Floats, rate: float) -> None:
        """One pass over the rows."""
        order = self.random.permutation(len(rows))
        for start in range(0, len(rows), _BATCH):
            batch = order[start : start + _BATCH]
            slopes = self._slopes((rows[batch] - self.centre) / self.scale, targets[batch])
            self.steps += 1
            for layer, slope, speed, spread in zip(
                self.layers, slopes, self.speeds, self.spreads, strict=True
            ):
                slope[:-1] += self.decay * layer[:-1]
                speed += 0.1 * (slope - speed)
                spread += 0.002 * (slope * slope - spread)
                layer -= rate * speed / (np.sqrt(spread / (1 - 0.998**self.steps)) + 1e-7)

    def _slopes(self, rows: Floats, targets: Floats) -> list[Floats]:
        inputs, bends = [rows], []
        for layer in self.layers[:-1]:
            sums = inputs[-1] @ layer[:-1] + layer[-1]
            gate = sigmoid(sums)
            inputs.append(sums * gate)
            bends.append(gate + inputs[-1] * (1 - gate))
        last = self.layers[-1]
        error = np.nan_to_num(self.link(inputs[-1] @ last[:-1] + last[-1]) - targets) / len(rows)
        slopes = []
        for layer in reversed(self.layers):
            slopes.append(np.vstack([inputs.pop().T @ error, error.sum(axis=0)]))
            if bends:
                error = error @ layer[:-1].T * bends.pop()
        return slopes[::-1]

    def network(self) -> Network:
        """The network so far, with the scaling of its inputs folded into the first layer."""
        first, *rest = self.layers
        weights = first[:-1] / self.scale[:, None]
        folded = np.vstack([weights, first[-1] - self.centre @ weights])
        return Network(tuple(layer.astype(np.float64) for layer in (folded, *rest)))
