"""Where the words are read: whether there are keys to name, and how much the coach's box holds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.words.text import Text


@dataclass(frozen=True)
class Medium:
    is_terminal: bool
    """Otherwise a sentence names a button in place of a key, and a suit's sign is drawn."""
    width: int
    lines: int
    """With a hand on the felt."""
    tall_lines: int
    """With no hand to make room for."""

    def spare_lines(
        self, paragraphs: Iterable[Text], options: Iterable[Text] = (), is_tall: bool = False
    ) -> int:
        """Below zero if the box must scroll to show these."""
        # Imported late: the first frame needs no wrapping.
        from tutor.words.wrap import height

        return (self.tall_lines if is_tall else self.lines) - height(paragraphs, options, self.width)


TERMINAL = Medium(True, 31, 14, 19)
"""At 80×24."""
PHONE = Medium(False, 42, 9, 17)
"""Held upright at 360×640."""
