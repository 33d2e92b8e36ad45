"""The notice that replaces every screen while the terminal is too small."""

from __future__ import annotations

from textual.geometry import Region

from tutor.tui import colors
from tutor.tui.bars import Bar
from tutor.tui.canvas import Canvas

SMALLEST = (80, 24)


class TooSmallNotice(Bar):
    DEFAULT_CSS = "TooSmallNotice { height: 1fr; }"

    def paint(self, width: int, height: int) -> Canvas | None:
        if self.view is None:
            return None
        canvas = Canvas(width, height, colors.FELT, self.view.voice)
        words = self.view.voice("ui.too-small", width=width, height=height)
        canvas.centred(Region(0, 0, width, height), max(0, height // 2 - 2), words, colors.WHITE, colors.FELT)
        return canvas
