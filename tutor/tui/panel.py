"""Paints the coach's box: what is said, the answers on offer, and the buttons."""

from __future__ import annotations

from dataclasses import dataclass

from textual.geometry import Region

from tutor.activities.core.actions import Action, ShowLog
from tutor.activities.core.views import Offer, Panel
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas, spaced
from tutor.tui.chart import paint_chart
from tutor.tui.colors import ink
from tutor.tui.move_rows import with_rows
from tutor.words import Text, Voice
from tutor.words.wrap import OPTION_INDENT, cells, wrap


@dataclass(frozen=True)
class Scroll(Action):
    """A click that scrolls the text. It never reaches the activity."""

    pages: int


def button_width(voice: Voice, button: Offer) -> int:
    return cells(voice.key_name(button.key)) + cells(str(button.label)) + 3


def paint_panel(
    canvas: Canvas, panel: Panel, box: Region, large: bool, option: int, scroll: int, legend: bool
) -> int:
    """`option` is the answer under the cursor. Returns how far the text can be scrolled."""
    canvas.box(box)
    inside = box.shrink((1, 2, 1, 2) if large else (0, 1, 0, 1))
    canvas.line(inside.x, inside.y, panel.heading, inside.width, colors.TONES[panel.tone], colors.PANEL, True)
    top, bottom = inside.y + 1 + large, _buttons(canvas, panel.buttons, inside)
    options = [
        wrap(one.label.styled("faint") if one.is_tried else one.label, inside.width - OPTION_INDENT)
        for one in panel.options
    ]
    room = bottom - top - (sum(map(len, options)) + 1 if options else 0)

    story = list(panel.story)
    while len(story) > 1 and len(spaced([*story, *panel.paragraphs], inside.width)) > room:
        story.pop(0)
    lines = with_rows(
        canvas.voice, spaced([*story, *panel.paragraphs], inside.width), panel.moves, inside.width, room
    )
    older = len(spaced(story[:-1], inside.width))
    hidden = len(lines) - room + 1 if len(lines) > room else 0
    scroll = min(scroll, hidden)
    y = top
    for number, line in list(enumerate(lines))[scroll : scroll + len(lines) - hidden]:
        canvas.write(inside.x, y, line, colors.GREY if number < older else colors.TEXT, colors.PANEL)
        y += 1
    if hidden:
        more_line(canvas, Region(inside.x, y, inside.width, 1), scroll < hidden)
        y += 1
    y = (
        _options(canvas, panel.options, options, Region(inside.x, y + 1, inside.width, 0), option)
        if options
        else y
    )
    if panel.chart and bottom - y >= 4:
        height = min(bottom - y - (bottom - y > 4), 9)
        paint_chart(canvas, panel.chart, Region(inside.x, bottom - height - large, inside.width, height))
    elif legend and bottom - y >= (7 if panel.log else 4):
        bottom -= 3
        cards.legend(canvas, inside.x, bottom + (not panel.buttons), 15, colors.GREY, colors.PANEL)
    _log(canvas, panel.log, Region(inside.x, y + 1, inside.width, bottom - y - 2))
    return hidden


def more_line(canvas: Canvas, row: Region, downward: bool) -> None:
    """Says that the text goes on, and scrolls it when clicked."""
    key = "↓ PgDn " if downward else "↑ PgUp "
    canvas.write(
        canvas.put(row.x, row.y, key, ink(colors.GOLD, colors.PANEL)),
        row.y,
        canvas.voice("ui.more"),
        colors.GREY,
        colors.PANEL,
    )
    canvas.spot(row, Scroll(1 if downward else -1))


def _buttons(canvas: Canvas, buttons: tuple[Offer, ...], inside: Region) -> int:
    """Draws them at the foot of the box, and returns their first row."""
    rows: list[list[Offer]] = []
    for button in buttons:
        if (
            not rows
            or sum(button_width(canvas.voice, one) + 1 for one in (*rows[-1], button)) - 1 > inside.width
        ):
            rows.append([])
        rows[-1].append(button)
    for y, row in enumerate(rows, inside.bottom - len(rows)):
        x = inside.x
        for button in row:
            end = canvas.put(
                x, y, f" {canvas.voice.key_name(button.key)} ", ink(colors.GOLD, colors.RAISED, True)
            )
            end = canvas.write(end, y, button.label + " ", colors.WHITE, colors.RAISED)
            canvas.spot(Region(x, y, end - x, 1), button.action)
            x = end + 1
    return inside.bottom - len(rows)


def _options(
    canvas: Canvas, offers: tuple[Offer, ...], labels: list[list[Text]], at: Region, cursor: int
) -> int:
    y = at.y
    for number, (one, lines) in enumerate(zip(offers, labels, strict=True)):
        region, ground = (
            Region(at.x, y, at.width, len(lines)),
            colors.RAISED if number == cursor else colors.PANEL,
        )
        canvas.fill(region, ground)
        key = "" if one.key == str(one.label) else one.key
        canvas.put(at.x, y, ("▸" if number == cursor else " ") + key, ink(colors.GOLD, ground, True))
        for line in lines:
            canvas.write(at.x + OPTION_INDENT, y, line, colors.WHITE, ground)
            y += 1
        canvas.spot(region, one.action)
    return y


def _log(canvas: Canvas, log: tuple[Text, ...], room: Region) -> None:
    """As many of the latest moves as fit whole."""
    lines: list[Text] = []
    for entry in reversed(log):
        if len(more := [*wrap(entry, room.width), *lines]) >= room.height:
            break
        lines = more
    if lines:
        canvas.write(room.x, room.y, canvas.voice("ui.panel.log"), colors.GREY, colors.PANEL, True)
        for y, line in enumerate(lines, room.y + 1):
            canvas.write(room.x, y, line, colors.GREY, colors.PANEL)
        canvas.spot(Region(room.x, room.y, room.width, len(lines) + 1), ShowLog())
