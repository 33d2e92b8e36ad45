"""Where the words are read: whether there are keys to name, and how much the coach's box holds."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Medium:
    is_terminal: bool
    """Otherwise a sentence names a button in place of a key, and a suit's sign is drawn."""
    width: int
    lines: int
    """With a hand on the felt."""
    tall_lines: int
    """With no hand to make room for."""


TERMINAL = Medium(True, 31, 14, 19)
"""At 80×24."""
PHONE = Medium(False, 42, 9, 17)
"""Held upright at 360×640."""
