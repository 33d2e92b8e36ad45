"""Rows of one sign to a column, under a line of buttons, with the details of one item below."""

from __future__ import annotations

from collections.abc import Iterator

from textual.geometry import Region

from tutor.activities.core.views import Grid, Item, Page
from tutor.tui import colors
from tutor.tui.canvas import Canvas, PressKey
from tutor.tui.colors import ink
from tutor.tui.pages.item_list import ChooseItem, FocusItem, Viewport
from tutor.words import Text
from tutor.words.wrap import cells, wrap

GROUP, DETAIL_LINES, LONGEST_LABEL, LONGEST_TITLE = 5, 4, 16, 12
TOP = 3
"""The first row, under the buttons, the sections' titles and the columns' numbers."""
_SIGNS = {"!": (colors.BLACK, colors.RED), "·": (colors.MINT, colors.FELT), "~": (colors.WHITE, colors.FELT)}


def paint_grid(canvas: Canvas, page: Page, viewport: Viewport) -> None:
    grid, cursor = page.grid, viewport.cursor or 0
    assert grid is not None
    rows = [index for index, item in enumerate(page.items) if item.marks]
    _buttons(canvas, page, cursor)
    longest = max(cells(str(text)) for text in (grid.heading, *(page.items[n].label for n in rows)))
    left = 3 + (longest if canvas.width > 100 else min(longest, LONGEST_LABEL))
    right = canvas.width - 1 - cells(str(grid.value_heading))
    # A wide screen has a space after each sign.
    pitch = 2 if right - left > _offsets(grid, 2)[-1] + 1 else 1
    offsets = _offsets(grid, pitch)
    last = next(n for n, offset in enumerate(offsets) if offsets[-1] - offset < right - left - 1)
    viewport.column = max(0, min(viewport.column, last))
    start = offsets[viewport.column]
    places = {n: left + at - start for n, at in enumerate(offsets) if 0 <= at - start < right - left - 1}
    _heading(canvas, grid, places, right)
    room = canvas.height - TOP - 1 - DETAIL_LINES
    at = rows.index(cursor) if cursor in rows else 0
    viewport.follow(at, at + 1, room, len(rows))
    viewport.lines, viewport.room = [[index] for index in rows], room
    for y, index in enumerate(rows[viewport.top :][:room], TOP):
        _row(canvas, y, page.items[index], index == cursor, places)
        canvas.spot(Region(0, y, canvas.width, 1), ChooseItem(index))
    y = room + TOP
    canvas.fill(Region(0, y, canvas.width, 1), colors.RAISED)
    canvas.write(1, y, grid.legend, colors.GREY, colors.RAISED)
    more = (
        ("←", viewport.column > 0, PressKey("left")),
        ("↑", viewport.top > 0, FocusItem(rows[max(viewport.top - room, 0)])),
        ("↓", viewport.top + room < len(rows), FocusItem(rows[min(viewport.top + 2 * room, len(rows)) - 1])),
        ("→", viewport.column < last, PressKey("right")),
    )
    for n, (arrow, is_more, action) in enumerate(more):
        if is_more:
            spot = Region(canvas.width - 12 + 3 * n, y, 3, 1)
            canvas.put(spot.x, y, f" {arrow} ", ink(colors.GOLD, colors.RAISED, True))
            canvas.spot(spot, action)
    _details(canvas, page.items[cursor], Region(0, y + 1, canvas.width, DETAIL_LINES))


def _buttons(canvas: Canvas, page: Page, cursor: int) -> None:
    x = 1
    for index, item in enumerate(page.items):
        if not item.marks:
            colour, ground = (colors.BLACK, colors.GOLD) if index == cursor else (colors.WHITE, colors.RAISED)
            label = Text.of("▸" if index == cursor else " ") + item.label + " "
            end = canvas.write(x, 0, label, colour, ground, index == cursor)
            canvas.spot(Region(x, 0, end - x, 1), ChooseItem(index))
            x = end + 1


def _sections(grid: Grid) -> Iterator[tuple[Text, range]]:
    first = 0
    for title, count in grid.sections:
        yield title, range(first, first := first + count)


def _offsets(grid: Grid, pitch: int) -> list[int]:
    """Of each column from the first. A short section is widened for its title."""
    offsets: list[int] = []
    x = 0
    for title, columns in _sections(grid):
        offsets += (x + n * pitch + n // GROUP for n in range(len(columns)))
        x = max(offsets[-1] + 3, x + min(cells(str(title)), LONGEST_TITLE) + 2)
    return offsets


def _heading(canvas: Canvas, grid: Grid, places: dict[int, int], right: int) -> None:
    canvas.write(2, TOP - 1, grid.heading, colors.GOLD, colors.FELT, True)
    canvas.write(right, TOP - 1, grid.value_heading, colors.GOLD, colors.FELT, True)
    for title, columns in _sections(grid):
        if shown := [n for n in columns if n in places]:
            x, end = places[shown[0]], places.get(columns.stop, canvas.width + 1) - 2
            canvas.line(x, TOP - 2, title, end - x, colors.MINT, colors.FELT)
        for column in columns[::GROUP]:
            if column in places and places[column] + len(str(column + 1)) < right:
                canvas.put(places[column], TOP - 1, str(column + 1), ink(colors.GOLD, colors.FELT, True))


def _row(canvas: Canvas, y: int, item: Item, is_chosen: bool, places: dict[int, int]) -> None:
    colour, ground = (colors.BLACK, colors.GOLD) if is_chosen else (colors.WHITE, colors.FELT)
    canvas.fill(Region(0, y, canvas.width, 1), ground)
    # The sign by the name holds even when the column that it is for is out of view.
    if "!" in item.marks:
        canvas.put(1, y, "!", ink(*_SIGNS["!"], True))
    canvas.put(0, y, "▸" * is_chosen, ink(colour, ground, True))
    canvas.line(2, y, item.label, min(places.values()) - 3, colour, ground, is_chosen)
    for column, x in places.items():
        sign = item.marks[column]
        pair = (colour, ground) if is_chosen and sign != "!" else _SIGNS.get(sign, (colors.GOLD, colors.FELT))
        canvas.put(x, y, sign, ink(*pair, sign != "·"))
    canvas.write(canvas.width - 1 - cells(str(item.value)), y, item.value, colour, ground)


def _details(canvas: Canvas, item: Item, box: Region) -> None:
    """A line for each of several paragraphs, unless all fit whole."""
    canvas.fill(box, colors.PANEL)
    lines = [line for text in item.detail for line in wrap(text, box.width - 2)]
    if len(lines) > box.height:
        # What is too long for the last line ends in an ellipsis.
        lines = (
            list(item.detail)
            if item.detail[1:]
            else [*lines[: box.height - 1], Text.join(lines[box.height - 1 :])]
        )
    for y, line in enumerate(lines[: box.height], box.y):
        canvas.line(1, y, line, box.width - 2, colors.TEXT, colors.PANEL)
