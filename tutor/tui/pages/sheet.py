"""The facts behind a decision: the ways out and the outs on the felt, and the card tracker in the box."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Sheet, Tracked, WayOut
from tutor.engine.cards import RANKS, SUITS, Card
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.words import Text, Voice
from tutor.words.wrap import cells, wrap

EXPLANATION_LINES = 9
"""Kept in the box for the chosen move."""
_INDENT = 3


def paint_sheet(canvas: Canvas, sheet: Sheet, felt: Region, box: Region) -> tuple[Region, Region]:
    """Paints at the top of both columns, and returns what is left of them."""
    voice = canvas.voice
    heading = voice("review.details.routes" if sheet.routes else "review.details.no-routes")
    moment = wrap(sheet.moment, felt.width) if sheet.moment else []
    y = _lines(canvas, moment, felt.x, felt.y, colors.WHITE, colors.FELT, True)
    y = _lines(canvas, wrap(heading, felt.width), felt.x, y, colors.GOLD, colors.FELT, True)
    outs = wrap(sheet.outs, felt.width) if sheet.routes and sheet.outs else []
    # The list of moves keeps more than half of the felt.
    room = (felt.height - 1) // 2 - (y - felt.y) - len(outs)
    routes = _route_lines(voice, sheet.routes, felt.width, room)
    y = _lines(canvas, [*routes, *outs], felt.x, y, colors.WHITE, colors.FELT)
    used = _tracker(canvas, sheet.tracker, box.shrink((0, 0, EXPLANATION_LINES + 1, 0)))
    return felt.shrink((y + 1 - felt.y, 0, 0, 0)), box.shrink((used and used + 1, 0, 0, 0))


def _lines(
    canvas: Canvas, lines: list[Text], x: int, y: int, colour: str, on: str, bold: bool = False
) -> int:
    for row, line in enumerate(lines, y):
        canvas.write(x, row, line, colour, on, bold)
    return y + len(lines)


def _route_lines(voice: Voice, routes: tuple[WayOut, ...], width: int, room: int) -> list[Text]:
    """What as many routes need as fit, and the melds of as many of those as then fit."""
    blocks: list[list[Text]] = []
    for route in routes:
        needs = wrap(route.needs, width - _INDENT)
        if blocks and len(needs) > room:
            break
        blocks.append(needs)
        room -= len(needs)
    for block, route in zip(blocks, routes, strict=False):
        melds = _meld_rows(voice, route, width - _INDENT)
        if len(melds) > room:
            break
        block += melds
        room -= len(melds)
    return [
        Text.of(("" if row else f"{number}.").ljust(_INDENT)) + line
        for number, block in enumerate(blocks, 1)
        for row, line in enumerate(block)
    ]


def _meld_rows(voice: Voice, route: WayOut, width: int) -> list[Text]:
    """The melds side by side; a row never ends inside one that it could hold whole."""
    rows: list[Text] = []
    for meld in route.melds:
        for strip in wrap(voice.chips(meld), width):
            if rows and cells(f"{rows[-1]} {strip}") <= width:
                rows[-1] = Text.join([rows[-1], strip])
            else:
                rows.append(strip)
    return rows


def _tracker(canvas: Canvas, tracker: tuple[Tracked, ...], room: Region) -> int:
    """Paints each group that fits whole, and returns the lines that they take."""
    voice, y = canvas.voice, room.y
    # Three known hands leave few cards unseen, and need the rows.
    is_crowded = sum(group.kind == "held" and len(group.cards) > 1 for group in tracker) > 2
    for group in tracker:
        label = group.label.styled("strong")
        if group.kind == "unseen" and not is_crowded:
            lines = [label, *_suit_rows(voice, group)]
        else:
            lines = wrap(Text.join([label + ":", voice.chips(group.cards)]), room.width)
        if y + len(lines) <= room.bottom:
            y = _lines(canvas, lines, room.x, y, colors.TEXT, colors.PANEL)
    return y - room.y


def _suit_rows(voice: Voice, group: Tracked) -> list[Text]:
    """A row for each suit, where each rank keeps its column, so that the gaps show."""
    names = voice.names
    width = max(cells(names.suit(suit)) for suit in SUITS)
    rows = []
    for suit in SUITS:
        ranks = (
            names.index(rank) if Card.of(rank, suit) in group.cards else "·".rjust(len(names.index(rank)))
            for rank in RANKS
        )
        rows.append(Text.join([names.suit(suit).ljust(width), *ranks]))
    return rows
