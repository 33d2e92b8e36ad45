"""NumPy, which is loaded at its first use, and sets of cards as its arrays."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Floats", "Ints", "np", "spread"]


class _LateNumPy:
    """A lesson imports the coach but seldom asks it, and in a browser NumPy may not have arrived yet."""

    def __getattr__(self, name: str) -> object:
        setattr(self, name, value := getattr(import_module("numpy"), name))
        return value


if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]
    Ints = NDArray[np.int64]
else:
    np, Floats, Ints = _LateNumPy(), object, object


def spread(masks: Sequence[int] | Ints) -> Floats:
    """A row of forty noughts and ones for each mask."""
    octets = np.asarray(masks, dtype="<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=40, bitorder="little").astype(np.float64)
