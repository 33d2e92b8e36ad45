"""A list on the felt, with the details of one item in a box beside it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from textual.geometry import Region

from tutor.activities.core.actions import Action
from tutor.activities.core.views import Item, Page
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas, spaced
from tutor.tui.chart import paint_chart
from tutor.tui.colors import ink
from tutor.tui.move_rows import with_rows
from tutor.tui.pages.sheet import paint_sheet
from tutor.tui.panel import more_line
from tutor.words import Text
from tutor.words.wrap import cells, shortened, wrap

METER = 10
_LEAST_LABEL = 14
"""Columns that a value, which may hold a name, leaves to the cursor and the label."""
_LINES_FOR_MOVES = 14
"""What a chart leaves for a verdict with its two rows."""


@dataclass(frozen=True)
class ChooseItem(Action):
    """A click that takes an item's action."""

    index: int


@dataclass(frozen=True)
class FocusItem(Action):
    """A click that only moves the cursor."""

    index: int


@dataclass(frozen=True)
class StepBack(Action):
    """A click that takes an item's `previous`."""

    index: int


@dataclass
class Viewport:
    """Where the learner is on one page."""

    cursor: int | None = None
    focus: int = 0
    typed: str = ""
    top: int = 0
    column: int = 0
    """The first of a grid that is in view."""
    scrolled: int = 0
    hidden_lines: int = 0
    tile_rows: list[list[int]] = field(default_factory=list)
    lines: list[list[int]] = field(default_factory=list)
    """The items on each line that scrolls, of which `room` are in view."""
    room: int = 0
    details_from: int = 999
    """The column at which the box of details starts."""

    def scroll(self, lines: int) -> int:
        """Moves the list, and returns the item in view that is nearest to the cursor."""
        self.top = max(0, min(self.top + lines, len(self.lines) - self.room))
        end = self.top + self.room
        outside = {index for line in (*self.lines[: self.top], *self.lines[end:]) for index in line}
        whole = [index for line in self.lines[self.top : end] for index in line if index not in outside]
        return min(whole, key=lambda index: abs(index - (self.cursor or 0)), default=self.cursor or 0)

    def follow(self, first: int, last: int, room: int, total: int) -> None:
        """Scrolls just enough to keep these lines in view."""
        self.top = max(0, min(max(self.top, last - room), first, total - room))

    def tile_beside(self, cursor: int, step: int) -> int:
        for number, row in enumerate(self.tile_rows):
            if cursor in row:
                target = self.tile_rows[max(0, min(number + step, len(self.tile_rows) - 1))]
                return target[min(row.index(cursor), len(target) - 1)]
        return cursor


def page_area(canvas: Canvas, widest: int = 112) -> Region:
    width = min(canvas.width - 2, widest)
    return Region((canvas.width - width) // 2, 1, width, canvas.height - 2)


def paint_list(canvas: Canvas, page: Page, viewport: Viewport) -> None:
    area = page_area(canvas)
    box_width = area.width * (60 if page.layout == "reading" else 43) // 100
    box = Region(area.right - box_width, area.y, box_width, area.height)
    room = Region(area.x, area.y, area.width - box_width - 1, area.height)
    viewport.details_from = box.x
    canvas.box(box)
    inside = box.shrink((1, 2, 1, 2) if canvas.height > 28 else (0, 1, 0, 1))
    if page.sheet:
        room, inside = paint_sheet(canvas, page.sheet, room, inside)
    if page.chart:
        height = inside.height * 3 // 5 if page.chart.values else 3
        if any(item.moves for item in page.items):
            height = min(height, max(inside.height - _LINES_FOR_MOVES, 5))
        paint_chart(canvas, page.chart, Region(inside.x, inside.y, inside.width, height))
        inside = inside.shrink((height + 1, 0, 0, 0))
    if not page.items:
        for y, line in enumerate(wrap(page.empty, inside.width), inside.y):
            canvas.write(inside.x, y, line, colors.TEXT, colors.PANEL)
        return
    spare = room.height - _items(canvas, page, viewport, room)
    # Ornament for a short menu only, where it cannot be taken for cards in play.
    if spare >= 9 and page.items[0].action and not (page.sheet or page.chart):
        cards.fan(canvas, room, room.bottom - 8 - (spare - 8) // 3)
    item = page.items[viewport.cursor or 0]
    # An explained move restates its label, so it needs no heading.
    is_headed = (item.action or item.value or page.layout == "reading") and not page.sheet
    heading = wrap(item.label, inside.width) if is_headed else []
    for y, line in enumerate(heading, inside.y):
        canvas.write(inside.x, y, line, colors.GOLD, colors.PANEL, True)
    room = inside.shrink((len(heading), 0, 0, 0))
    lines = with_rows(canvas.voice, spaced(item.detail, room.width), item.moves, room.width, room.height)
    _detail(canvas, lines, viewport, room)


def _detail(canvas: Canvas, lines: list[Text], viewport: Viewport, room: Region) -> None:
    hidden = viewport.hidden_lines = len(lines) - room.height + 1 if len(lines) > room.height else 0
    start = min(viewport.scrolled, hidden)
    for y, line in enumerate(
        lines[start : start + len(lines) - hidden], room.y + (len(lines) < room.height - 1)
    ):
        canvas.write(room.x, y, line, colors.TEXT, colors.PANEL)
    if hidden:
        more_line(canvas, Region(room.x, room.bottom - 1, room.width, 1), start < hidden)


def _items(canvas: Canvas, page: Page, viewport: Viewport, room: Region) -> int:
    """Returns how many lines the whole list takes."""
    cursor = viewport.cursor or 0
    lines: list[tuple[int | None, bool, Text]] = []
    first = last = 0
    viewport.lines, viewport.room = [], room.height
    widest = room.width - _LEAST_LABEL
    items = [
        replace(one, value=shortened(one.value, widest)) if cells(str(one.value)) > widest else one
        for one in page.items
    ]
    for index, item in enumerate(items):
        start = len(lines)
        if item.section:
            lines += [(None, False, Text())] * bool(index) + [(None, False, item.section)]
        label = wrap(item.label, room.width - 3 - _value_width(item))
        lines += [(index, not n, line) for n, line in enumerate(label)]
        viewport.lines += [[index]] * (len(lines) - start)
        if index == cursor:
            first, last = start, len(lines)
    viewport.follow(first, last, room.height, len(lines))
    for y, (number, is_first, line) in enumerate(lines[viewport.top :][: room.height], room.y):
        if number is None:
            canvas.line(room.x, y, line, room.width, colors.GOLD, colors.FELT, True)
        else:
            row = Region(room.x, y, room.width, 1)
            paint_row(canvas, row, line, items[number] if is_first else None, number == cursor, colors.FELT)
            spot_row(canvas, row, items[number], number, is_first)
    shown = [number for number, _, _ in lines[viewport.top :][: room.height] if number is not None]
    more_marks(
        canvas, room, shown, len(page.items), viewport.top > 0, viewport.top + room.height < len(lines)
    )
    return len(lines)


def more_marks(canvas: Canvas, room: Region, shown: list[int], count: int, above: bool, below: bool) -> None:
    """Says that a list goes on, and scrolls it when clicked."""
    for is_more, y, arrow in ((above, room.y - 1, "↑"), (below, room.bottom, "↓")):
        if is_more and shown:
            end = canvas.put(
                room.x + 2, y, f"{arrow} {canvas.voice('ui.more')}", ink(colors.MINT, colors.FELT)
            )
            target = max(shown[0] - 5, 0) if arrow == "↑" else min(shown[-1] + 5, count - 1)
            canvas.spot(Region(room.x, y, end - room.x + 2, 1), FocusItem(target))


def _value_width(item: Item) -> int:
    return (
        METER + 1 if item.meter is not None else cells(str(item.value)) + 4 * item.cycles + bool(item.value)
    )


def spot_row(canvas: Canvas, row: Region, item: Item, index: int, has_value: bool = True) -> None:
    """The label of a setting or of a key only shows its details. Its value acts."""
    if not (item.cycles or item.acts_by_value):
        canvas.spot(row, ChooseItem(index))
        return
    canvas.spot(row, FocusItem(index))
    if has_value:
        x = row.right - _value_width(item) - 1
        canvas.spot(Region(x, row.y, row.right - x, 1), ChooseItem(index))
        if item.cycles:
            canvas.spot(Region(x, row.y, 3, 1), StepBack(index))


def paint_row(
    canvas: Canvas, row: Region, label: Text, item: Item | None, is_chosen: bool, ground: str
) -> None:
    """One line of an item; `item` is given for its first."""
    ground, colour, faint = (
        (colors.GOLD, colors.BLACK, colors.BLACK) if is_chosen else (ground, colors.WHITE, colors.MINT)
    )
    canvas.fill(row, ground)
    canvas.put(row.x, row.y, "▸" if is_chosen and item else " ", ink(colour, ground, True))
    canvas.write(row.x + 2, row.y, label, colour, ground, is_chosen)
    if item is None:
        return
    x = row.right - _value_width(item)
    if item.meter is not None:
        full = round(item.meter * METER)
        x = canvas.put(x, row.y, "■" * full, ink(colour if is_chosen else colors.GOLD, ground))
        canvas.put(x, row.y, "·" * (METER - full), ink(faint, ground))
    else:
        left, right = ("◂ ", " ▸") if item.cycles and is_chosen else ("    ", "") if item.cycles else ("", "")
        if item.acts_by_value:
            x, left, right, faint, ground = x - 1, " ", " ", colors.GOLD, colors.RAISED
        canvas.write(x, row.y, Text.of(left) + item.value + right, faint, ground)
