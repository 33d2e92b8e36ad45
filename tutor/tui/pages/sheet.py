"""The facts behind a decision: the ways out drawn as cards, the outs, and the card tracker."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Sheet, Tracked
from tutor.engine.cards import PACK, Card
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.words.wrap import cells, wrap

# A sign as well as a colour for each.
_LOOKS: dict[Tracked, tuple[str, str]] = {
    "unseen": (" ", colors.CARD),
    "wanted": ("*", colors.CARD_MARKED),
    "held": ("?", colors.RED),
    "wanted-held": ("!", colors.CARD_PICKED),
    "own": ("•", colors.BLUE),
    "middle": ("◂", colors.BLUE),
    "melded": ("=", colors.RAISED),
    "dead": ("×", colors.PANEL),
}


def paint_sheet(canvas: Canvas, sheet: Sheet, felt: Region, box: Region) -> tuple[Region, Region]:
    """Paints at the top of both columns, and returns what is left of them."""
    voice, y = canvas.voice, felt.y
    canvas.line(
        felt.x,
        y,
        voice("review.details.routes" if sheet.routes else "review.details.no-routes"),
        felt.width,
        colors.GOLD,
        colors.FELT,
        True,
    )
    y += 1
    large = felt.width >= 57 and felt.height >= 28
    for melds, missing in sheet.routes:
        x = felt.x
        for meld in melds:
            for card in meld:
                x = _route_card(canvas, x, y, card, card in missing, large)
            x += 1
        y += 4 if large else 2
    for line in wrap(sheet.outs, felt.width):
        canvas.write(felt.x, y, line, colors.WHITE, colors.FELT)
        y += 1
    used = _tracker(canvas, sheet.tracker, box) if sheet.tracker else 0
    return felt.shrink((y + 1 - felt.y, 0, 0, 0)), box.shrink((used, 0, 0, 0))


def _route_card(canvas: Canvas, x: int, y: int, card: Card, is_missing: bool, large: bool) -> int:
    ground = colors.CARD_MARKED if is_missing else colors.CARD
    if not large:
        return canvas.put(
            cards.chip(canvas, x, y, card, ground), y, "*" if is_missing else " ", ink(colors.BLACK, ground)
        )
    right = cards.lying(canvas, x, y, card, 5, ground, True).right
    canvas.put(right - 1, y, "*" * is_missing, ink(colors.BLACK, ground, True))
    return right


def _cell(canvas: Canvas, x: int, y: int, text: str, status: Tracked) -> int:
    sign, ground = _LOOKS[status]
    return canvas.put(
        x, y, text + sign, ink(colors.DIM if status in ("melded", "dead") else colors.BLACK, ground)
    )


def _tracker(canvas: Canvas, tracker: tuple[Tracked, ...], box: Region) -> int:
    names = canvas.voice.names
    width = min((box.width - 1) // 10, 4)
    for card, status in zip(PACK, tracker, strict=True):
        canvas.put(
            box.x,
            box.y + card.suit,
            names.glyph(card.suit),
            ink(colors.SUITS[names.deck][card.suit], colors.CARD, True),
        )
        _cell(
            canvas,
            box.x + 1 + width * card.place,
            box.y + card.suit,
            names.index(card.rank).rjust(width - 1),
            status,
        )
    x, y = box.x, box.y + 4
    for status in _LOOKS:
        if status != "unseen" and status in tracker:
            word = canvas.voice.plain(f"review.tracked.{status}")
            if x + 2 + cells(word) > box.right:
                x, y = box.x, y + 1
            x = canvas.put(_cell(canvas, x, y, "", status) + 1, y, word, ink(colors.GREY, colors.PANEL)) + 1
    return y + 2 - box.y
