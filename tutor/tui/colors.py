"""Colours, all exact xterm-256 entries. The suits stay apart under colour blindness."""

from __future__ import annotations

from functools import cache

from rich.style import Style

FELT, FELT_LINE, FELT_FAINT = "#005f5f", "#008787", "#5fafaf"
BAR, PANEL, RAISED = "#1c1c1c", "#262626", "#3a3a3a"
CARD, CARD_PICKED, CARD_MARKED, CARD_HELD = "#ffffd7", "#ffd75f", "#afffaf", "#d0d0d0"
EDGE, BACK = "#afaf87", "#870000"
GOLD, WHITE, TEXT, GREY, DIM, MINT = "#ffd75f", "#ffffff", "#e4e4e4", "#b2b2b2", "#808080", "#afd7d7"
GREEN, RED, BLUE, BLACK = "#87d787", "#ff8787", "#87d7ff", "#000000"
SUITS = {
    "spanish": ("#af5f00", "#d7005f", "#005fd7", "#000000"),
    # Diamonds and hearts are red, and spades and clubs dark, as on real French cards.
    "french": ("#d75f00", "#d7005f", "#000000", "#00005f"),
}
TONES = {"coach": GOLD, "right": GREEN, "wrong": RED, "hint": BLUE}


@cache
def ink(colour: str, on: str, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold)
