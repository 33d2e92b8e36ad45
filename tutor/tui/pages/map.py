"""The course as a path of cards: done, next and still to come."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Item, Page
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.tui.pages.item_list import ChooseItem, Viewport, more_marks, page_area
from tutor.words import Text
from tutor.words.wrap import wrap

TILE_WIDTH, TILE_HEIGHT, GAP = 18, 3, 2


def paint_map(canvas: Canvas, page: Page, viewport: Viewport) -> None:
    area = page_area(canvas, 118)
    across = (area.width + GAP) // (TILE_WIDTH + GAP)
    room = Region(
        (canvas.width - across * (TILE_WIDTH + GAP) + GAP) // 2, area.y, area.width, area.height - 1
    )
    rows: list[list[int]] = []
    for index, item in enumerate(page.items):
        if item.section or not rows or len(rows[-1]) == across:
            rows.append([])
        rows[-1].append(index)
    viewport.tile_rows, cursor = rows, viewport.cursor or 0
    # Each row of tiles has a line above it, for its track's name.
    fit = room.height // (TILE_HEIGHT + 1) + (room.height % (TILE_HEIGHT + 1) == TILE_HEIGHT)
    at = next((number for number, row in enumerate(rows) if cursor in row), 0)
    viewport.follow(at, at + 1, fit, len(rows))
    viewport.lines, viewport.room = rows, fit
    shown = rows[viewport.top :][:fit]
    for number, row in enumerate(shown):
        y = number * (TILE_HEIGHT + 1) + (canvas.height > 24)
        canvas.write(room.x, y, page.items[row[0]].section, colors.GOLD, colors.FELT, True)
        for column, index in enumerate(row):
            tile = Region(room.x + column * (TILE_WIDTH + GAP), y + 1, TILE_WIDTH, TILE_HEIGHT)
            if column:
                canvas.put(
                    tile.x - GAP,
                    tile.y + 1,
                    "─" * GAP,
                    ink(colors.GOLD if page.items[index - 1].stars else colors.FELT_LINE, colors.FELT),
                )
            _tile(canvas, tile, page.items[index], index == cursor)
            canvas.spot(tile, ChooseItem(index))
    marks = Region(canvas.width - 12, 1, 10, canvas.height - 3)
    more_marks(
        canvas,
        marks,
        [index for row in shown for index in row],
        len(page.items),
        viewport.top > 0,
        viewport.top + fit < len(rows),
    )
    if page.items:
        item, bar = page.items[cursor], Region(0, canvas.height - 1, canvas.width, 1)
        canvas.fill(bar, colors.PANEL)
        canvas.line(
            room.x,
            bar.y,
            Text.join([item.label.styled("strong"), *item.detail], " · "),
            room.width,
            colors.GREY,
            colors.PANEL,
        )


def _tile(canvas: Canvas, tile: Region, item: Item, is_chosen: bool) -> None:
    ground = (
        colors.GOLD
        if is_chosen
        else colors.CARD
        if item.stars
        else colors.CARD_MARKED
        if item.is_next
        else colors.PANEL
    )
    colour, accent = (colors.TEXT, colors.GREY) if ground == colors.PANEL else (colors.BLACK, colors.BACK)
    canvas.fill(tile, ground)
    x = canvas.write(tile.x + 1, tile.y, Text.of("▸" * is_chosen) + item.value, accent, ground, True)
    if item.is_next:
        canvas.write(x + 1, tile.y, canvas.voice("ui.course.up-next"), accent, ground, True)
    if (stars := item.stars) is not None:
        canvas.put(tile.right - 6, tile.y, " ".join("★" * stars + "☆" * (3 - stars)), ink(accent, ground))
    first, *rest = wrap(item.label, tile.width - 2)
    canvas.write(tile.x + 1, tile.y + 1, first, colour, ground)
    canvas.line(tile.x + 1, tile.y + 2, Text.join(rest), tile.width - 1, colour, ground)
