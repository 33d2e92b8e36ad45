"""Colours, all exact xterm-256 entries. The suits stay apart under colour blindness."""

from __future__ import annotations

from functools import cache

from rich.style import Style

FELT, FELT_LINE = "#005f5f", "#008787"
BAR, PANEL, RAISED = "#1c1c1c", "#262626", "#3a3a3a"
CARD, CARD_PICKED, CARD_MARKED, CARD_HELD = "#ffffd7", "#ffff5f", "#afffaf", "#e4e4e4"
CARD_CURSOR = "#afffff"
EDGE, BACK = "#afaf87", "#870000"
GOLD, WHITE, TEXT, GREY, DIM, MINT = "#ffd75f", "#ffffff", "#e4e4e4", "#c6c6c6", "#a8a8a8", "#afd7d7"
GREEN, RED, BLUE, BLACK = "#87d787", "#ff8787", "#87d7ff", "#000000"
SUITS = {
    "spanish": ("#af5f00", "#d7005f", "#005fd7", "#000000"),
    # Diamonds and hearts are red, and spades and clubs dark, as on real French cards.
    "french": ("#d70000", "#d7005f", "#000000", "#00005f"),
}
TONES = {"coach": GOLD, "right": GREEN, "wrong": RED, "hint": BLUE}
LEAST_CONTRAST = 4.5
_DARKER = {"#af5f00": "#875f00", "#d7005f": "#af005f", "#005fd7": "#005faf", "#d70000": "#af0000"}
"""For a suit on a ground that is too near its own colour."""
_LIT = {
    **{BAR: RAISED, PANEL: RAISED, RAISED: "#4e4e4e", GOLD: "#ffff87"},
    **{CARD: WHITE, CARD_HELD: WHITE, CARD_PICKED: "#ffff87", CARD_MARKED: "#d7ffd7", CARD_CURSOR: "#d7ffff"},
}


def contrast(one: str, other: str) -> float:
    """As the Web Content Accessibility Guidelines measure it."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    shares = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def ink(colour: str, on: str, bold: bool = False) -> Style:
    if colour in _DARKER and contrast(colour, on) < LEAST_CONTRAST:
        colour = _DARKER[colour]
    return Style(color=colour, bgcolor=on, bold=bold)


@cache
def lit(style: Style) -> Style:
    """The same under the pointer: on a lighter ground, or underlined where the felt has none."""
    ground = style.bgcolor.name if style.bgcolor else ""
    if ground in _LIT:
        is_dim = style.color is not None and style.color.name == DIM
        return style + Style(color=GREY if is_dim else None, bgcolor=_LIT[ground])
    return style + Style(underline=True) if style.color and style.color.name != TEXT else style
