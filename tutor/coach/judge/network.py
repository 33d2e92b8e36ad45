"""A small neural network, and the functions that turn its outputs into chances."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.arrays import Floats, np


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


def sigmoid(logits: Floats) -> Floats:
    shares: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return shares


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares
