"""The title page, which also closes a lesson or a streak: a fan of cards, a headline and a menu."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Page
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.tui.pages.item_list import ChooseItem, Viewport, page_area, paint_row, spot_row
from tutor.words import Text
from tutor.words.wrap import cells, wrap

_NAME = (
    "▄▀▀▀ ▄▀▀▄ █▄ █ ▄▀▀▄ █  █ █ ▄▀▀▄ █▄ █",
    "█    █  █ █▀██ █  █ █  █ █ █▄▄█ █▀██",
    "▀▄▄▄ ▀▄▄▀ █  █ ▀▄█▄ ▀▄▄▀ █ █  █ █  █",
)
_STAR = ("   ▄█▄   ", "▀███████▀", "  █████  ", " █▀   ▀█ ")
_DETAIL_LINES = 3
_TITLE_COLUMNS = 40
"""Two lines of these are all the room above a course's outline."""


def paint_home(canvas: Canvas, page: Page, viewport: Viewport) -> None:
    area = page_area(canvas, 92)
    box_width = 33 + (area.width - 78) // 3
    step = 2 if 2 * len(page.items) + _DETAIL_LINES + 1 <= area.height else 1
    height = min(step * len(page.items) + _DETAIL_LINES + 3, area.height)
    box = Region(area.right - box_width, area.y + (area.height - height) // 2, box_width, height)
    _art(canvas, page, Region(area.x, area.y, area.width - box_width - 1, area.height))
    canvas.fill(box, colors.PANEL)
    cursor = viewport.cursor or 0
    for index, item in enumerate(page.items):
        row = Region(box.x + 1, box.y + 1 + step * index, box.width - 2, 1)
        paint_row(canvas, row, item.label, item, index == cursor, colors.PANEL)
        spot_row(canvas, row, item, index)
    top = max(box.bottom - _DETAIL_LINES - 1, box.y + step * (len(page.items) - 1) + 3)
    canvas.put(box.x + 2, top - 1, "─" * (box.width - 4), ink(colors.RAISED, colors.PANEL))
    lines = [line for text in page.items[cursor].detail for line in wrap(text, box.width - 4)]
    for y, line in enumerate(lines[: box.bottom - top], top):
        canvas.write(box.x + 2, y, line, colors.GREY, colors.PANEL)


def _outline(canvas: Canvas, page: Page, room: Region) -> None:
    for y, item in enumerate(page.outline, room.y):
        colour, width = colors.GOLD if item.is_next else colors.WHITE, cells(str(item.value))
        canvas.line(room.x, y, item.label, room.width - width - 1, colour, colors.FELT, item.is_next)
        canvas.write(room.right - width, y, item.value, colour if item.is_next else colors.MINT, colors.FELT)
    # A click on the list opens it, as the first item does.
    canvas.spot(room, ChooseItem(0))


def _art(canvas: Canvas, page: Page, room: Region) -> None:
    title, words = page.headline
    y = room.y + (room.height - (13 if title else 16)) // 2
    if not title:
        for row in ("", "C O N Q U I A N", "") if canvas.voice.ascii else _NAME:
            canvas.put(
                room.x + (room.width - len(row)) // 2,
                y,
                row,
                ink(colors.GOLD, colors.FELT, canvas.voice.ascii),
            )
            y += 1
        words = Text.join(wrap(words, _TITLE_COLUMNS)[:2]) if page.outline else words
        y = canvas.centred(room, y + 1, words, colors.MINT, colors.FELT) + 2
    if page.outline:
        _outline(canvas, page, Region(room.x + 2, y - 1, room.width - 4, len(page.outline)))
    elif page.stars is None:
        cards.fan(canvas, room, y)
        y += 10
    else:
        for number in range(3):
            x = room.x + (room.width - 33) // 2 + 12 * number
            for down, row in enumerate(_STAR, y + (number != 1)):
                earned = number < page.stars
                shape = row if earned else "".join(" " if cell == " " else "·" for cell in row)
                canvas.put(x, down, shape, ink(colors.GOLD if earned else colors.MINT, colors.FELT))
        y += 7
    if page.progress is not None:
        full = round(page.progress * 39)
        x = canvas.put(room.x + (room.width - 39) // 2, y - 1, "■" * full, ink(colors.GOLD, colors.FELT))
        canvas.put(x, y - 1, "·" * (39 - full), ink(colors.MINT, colors.FELT))
        y += 1
    if title:
        y = canvas.centred(room, y, title, colors.GOLD, colors.FELT, True)
        canvas.centred(room.shrink((0, 2, 0, 2)), y + 1, words, colors.WHITE, colors.FELT)
