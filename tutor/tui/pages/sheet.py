"""The facts behind a decision: the ways out drawn as cards, the outs, and the card tracker."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.views import Sheet, Tracked
from tutor.engine.cards import PACK, Card
from tutor.tui import cards
from tutor.tui import palette as p
from tutor.tui.canvas import Canvas
from tutor.tui.palette import ink
from tutor.words.box import cells, wrap

# A sign as well as a colour for each.
_LOOKS: dict[Tracked, tuple[str, str]] = {
    "unseen": (" ", p.CARD),
    "wanted": ("*", p.CARD_MARKED),
    "held": ("?", p.RED),
    "wanted-held": ("!", p.CARD_PICKED),
    "own": ("•", p.BLUE),
    "middle": ("◂", p.BLUE),
    "melded": ("=", p.RAISED),
    "dead": ("×", p.PANEL),
}


def paint_sheet(canvas: Canvas, sheet: Sheet, felt: Region, box: Region) -> tuple[Region, Region]:
    """Paints at the top of both columns, and returns what is left of them."""
    voice, y = canvas.voice, felt.y
    canvas.line(
        felt.x,
        y,
        voice("review.details.routes" if sheet.routes else "review.details.no-routes"),
        felt.width,
        p.GOLD,
        p.FELT,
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
        canvas.write(felt.x, y, line, p.WHITE, p.FELT)
        y += 1
    used = _tracker(canvas, sheet.tracker, box) if sheet.tracker else 0
    return felt.shrink((y + 1 - felt.y, 0, 0, 0)), box.shrink((used, 0, 0, 0))


def _route_card(canvas: Canvas, x: int, y: int, card: Card, is_missing: bool, large: bool) -> int:
    ground = p.CARD_MARKED if is_missing else p.CARD
    if not large:
        return canvas.put(
            cards.chip(canvas, x, y, card, ground), y, "*" if is_missing else " ", ink(p.BLACK, ground)
        )
    right = cards.lying(canvas, x, y, card, 5, ground, True).right
    canvas.put(right - 1, y, "*" * is_missing, ink(p.BLACK, ground, True))
    return right


def _cell(canvas: Canvas, x: int, y: int, text: str, status: Tracked) -> int:
    sign, ground = _LOOKS[status]
    return canvas.put(x, y, text + sign, ink(p.DIM if status in ("melded", "dead") else p.BLACK, ground))


def _tracker(canvas: Canvas, tracker: tuple[Tracked, ...], box: Region) -> int:
    naming = canvas.voice.naming
    width = min((box.width - 1) // 10, 4)
    for card, status in zip(PACK, tracker, strict=True):
        canvas.put(
            box.x,
            box.y + card.suit,
            naming.glyph(card.suit),
            ink(p.SUITS[naming.deck][card.suit], p.CARD, True),
        )
        _cell(
            canvas,
            box.x + 1 + width * card.place,
            box.y + card.suit,
            naming.index(card.rank).rjust(width - 1),
            status,
        )
    x, y = box.x, box.y + 4
    for status in _LOOKS:
        if status != "unseen" and status in tracker:
            word = canvas.voice.plain(f"review.tracked.{status}")
            if x + 2 + cells(word) > box.right:
                x, y = box.x, y + 1
            x = canvas.put(_cell(canvas, x, y, "", status) + 1, y, word, ink(p.GREY, p.PANEL)) + 1
    return y + 2 - box.y
