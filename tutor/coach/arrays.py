"""Sets of cards as NumPy arrays."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


def spread(masks: Sequence[int] | Ints) -> Floats:
    """A row of forty noughts and ones for each mask."""
    octets = np.asarray(masks, dtype="<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=40, bitorder="little").astype(np.float64)
