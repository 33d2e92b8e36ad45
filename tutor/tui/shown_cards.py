"""Paints cards that are only to be looked at, with no players around them."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from tutor.engine.cards import Card
from tutor.engine.melds import Melds
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas


def paint_shown_cards(canvas: Canvas, groups: Melds, area: Region) -> None:
    """Cards to look at, as large as the room allows, with the legend under them."""
    for large in (True, False):
        width, height = cards.LARGE if large else cards.SMALL
        across = (area.width + 1) // (width + 1)
        rows = _rows_of(groups, across, large)
        needed = len(rows) * (height + 1) + 2
        if needed <= area.height and (not large or all(len(group) <= across for group in groups)):
            break
    y = area.y + max(0, (area.height - needed) // 2) if rows else area.y + (area.height - 10) // 2
    if not rows:
        for number in range(3):
            cards.face_down(canvas, area.x + (area.width - 17) // 2 + 4 * number, y, True)
        y += 8
    for row in rows:
        x = area.x + (area.width - sum(width + 1 if card else 3 for card in row) + 1) // 2
        for card in row:
            if card:
                canvas.pictured.append(
                    (cards.standing(canvas, x, y, card, large), canvas.voice.names.spellings(card))
                )
            x += width + 1 if card else 3
        y += height + 1
    cards.legend(canvas, area.x + (area.width - 26) // 2, y, 15, colors.MINT, colors.FELT)


def _rows_of(groups: Sequence[Sequence[Card]], across: int, large: bool) -> list[list[Card | None]]:
    """Groups in rows. Short groups share a row, with None between them; a long one is split evenly."""
    rows: list[list[Card | None]] = []
    for group in groups:
        if (
            rows
            and not large
            and len(rows[-1]) + len(group) < across + 1
            and len(group) <= 3 >= len(rows[-1])
        ):
            rows[-1] += [None, *group]
            continue
        size = -(-len(group) // -(-len(group) // across)) if group else 1
        rows += (list(group[start : start + size]) for start in range(0, len(group), size))
    return rows
