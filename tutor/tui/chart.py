"""A small line plot."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Chart
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.words import Text
from tutor.words.wrap import cells, wrap

_AXIS = 5


def paint_chart(canvas: Canvas, chart: Chart, room: Region) -> None:
    values = chart.values
    for y, line in enumerate(wrap(chart.title, room.width), room.y):
        canvas.write(room.x, y, line, colors.GOLD if values else colors.GREY, colors.PANEL, bool(values))
    if len(values) < 2:
        return
    plot = room.shrink((1, 0, 0, _AXIS))
    low, high = chart.extent

    def row_at(value: float) -> int:
        return plot.bottom - 1 - round((min(value, high) - low) / (high - low) * (plot.height - 1))

    if chart.lines:
        lowest_first = sorted(chart.lines, key=lambda line: line[1])
        plot = _paint_lines(canvas, [(name, row_at(value)) for name, value in lowest_first], plot)

    def row_of(column: int) -> int:
        at = column * (len(values) - 1) / (plot.width - 1)
        index = min(int(at), len(values) - 2)
        value = values[index] + (values[index + 1] - values[index]) * (at - index)
        return row_at(value)

    labels = {plot.y: high, plot.bottom - 1: low}
    for y in range(plot.y, plot.bottom):
        canvas.put(
            room.x, y, f"{labels[y]:4.0f}┤" if y in labels else "    │", ink(colors.GREY, colors.PANEL)
        )
    marked = -1 if chart.mark is None else round(chart.mark * (plot.width - 1) / (len(values) - 1))
    style, last = ink(colors.GREEN, colors.PANEL, True), row_of(0)
    for column in range(plot.width):
        x, row = plot.x + column, row_of(column)
        for y in range(min(row, last) + 1, max(row, last)):
            canvas.put(x, y, "│", style)
        canvas.put(x, last, "╯" if row < last else "╮", style)
        canvas.put(x, row, "─" if row == last else "╭" if row < last else "╰", style)
        if column == marked:
            canvas.put(x, row, "◆", ink(colors.GOLD, colors.PANEL, True))
        last = row


def _paint_lines(canvas: Canvas, lines: list[tuple[Text, int]], plot: Region) -> Region:
    """Dotted, each with its name at the right. Returns what is left for the plot."""
    left = plot.shrink((0, max(cells(str(name)) for name, _ in lines) + 1, 0, 0))
    free = plot.bottom
    for name, row in lines:
        # Two that round to one row keep their order.
        free = min(row, free - 1)
        canvas.put(left.x, free, "·" * left.width, ink(colors.GREY, colors.PANEL))
        canvas.write(left.right + 1, free, name, colors.GREY, colors.PANEL)
    return left
