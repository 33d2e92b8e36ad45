"""Paints the dead cards: each suit's sign, and then its ranks."""

from __future__ import annotations

from itertools import groupby

from tutor.engine.cards import Cards
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.words import Voice


def dead_rows(voice: Voice, dead: Cards, room: int) -> list[list[Cards]]:
    """The dead cards by suit, in as few rows as hold them."""
    rows: list[list[Cards]] = []
    used = room
    for _, group in groupby(sorted(dead), key=lambda card: card.suit):
        suit = tuple(group)
        size = 3 + sum(len(voice.names.index(card.rank)) + 1 for card in suit)
        if used + size > room:
            rows.append([])
            used = 0
        rows[-1].append(suit)
        used += size + 1
    return rows


def paint_dead(canvas: Canvas, rows: list[list[Cards]], label_x: int, left: int, top: int) -> None:
    names = canvas.voice.names
    canvas.line(
        label_x, top, canvas.voice("ui.felt.dead"), left - label_x - 1, colors.WHITE, colors.FELT, True
    )
    for y, row in enumerate(rows, top):
        x = left
        for suit in row:
            colour = colors.SUITS[names.deck][suit[0].suit]
            x = canvas.put(x, y, f" {names.glyph(suit[0].suit)} ", ink(colour, colors.CARD_HELD, True))
            ranks = "".join(f"{names.index(card.rank)} " for card in suit)
            x = canvas.put(x, y, ranks, ink(colour, colors.CARD_HELD)) + 1
