"""Draws cards: standing in the hand, side by side in a meld, or as small chips."""

from __future__ import annotations

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region

from tutor.engine.cards import ACE, REY, SOTA, SUITS, Card
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink

SMALL, LARGE = (6, 4), (9, 7)
_PIPS = {
    1: ("", "x", ""),
    2: ("x", "", "x"),
    3: ("x", "x", "x"),
    4: ("x   x", "", "x   x"),
    5: ("x   x", "x", "x   x"),
    6: ("x   x", "x   x", "x   x"),
    7: ("x   x", "x x x", "x   x"),
}
# A Spanish card tells its suit by the breaks in its border.
_BREAKS = ("───────", "─── ───", "── ─ ──", "─ ─ ─ ─")


def _face(canvas: Canvas, card: Card, ground: str, bold: bool = True) -> Style:
    return ink(colors.SUITS[canvas.voice.rules.deck][card.suit], ground, bold)


def standing(canvas: Canvas, x: int, y: int, card: Card, large: bool, ground: str = colors.CARD) -> Region:
    names, (width, height) = canvas.voice.names, LARGE if large else SMALL
    glyph, name, inner = names.glyph(card.suit), names.rank(card.rank), width - 2
    if not large:
        is_named = card.rank >= SOTA or card.rank == ACE
        word = (name if len(name) <= inner else name[:3] + ".") if is_named else ""
        rows = [names.chip(card).center(inner), word.center(inner)]
    else:
        pips = (
            [row.replace("x", glyph) for row in _PIPS[card.rank]] if card.rank < SOTA else [glyph, name, ""]
        )
        suit = names.suit(card.suit)
        rows = [names.index(card.rank).ljust(inner), *(row.center(inner) for row in pips)]
        rows.append((suit if len(suit) <= inner else suit[:4] + ".").center(inner))
    edge = _face(canvas, card, ground, False) if large else ink(colors.EDGE, ground)
    top = _BREAKS[card.suit] if large and names.deck == "spanish" else "─" * inner
    canvas.put(x, y, f"╭{top}╮", edge)
    for n, row in enumerate(rows, 1):
        canvas.put(x, y + n, f"│{' ' * inner}│", edge)
        canvas.put(x + 1, y + n, row, _face(canvas, card, ground, n < len(rows)))
    canvas.put(x, y + height - 1, f"╰{top}╯", edge)
    return Region(x, y, width, height)


def face_down(canvas: Canvas, x: int, y: int, large: bool, is_there: bool = True) -> None:
    """The back of a card, or the outline of where one would lie."""
    width, height = LARGE if large else SMALL
    edge = ink(colors.GOLD, colors.BACK) if is_there else ink(colors.FELT_LINE, colors.FELT)
    canvas.put(x, y, f"╭{'─' * (width - 2)}╮", edge)
    for row in range(y + 1, y + height - 1):
        canvas.put(x, row, f"│{' ' * (width - 2)}│", edge)
        if is_there:
            canvas.put(x + 1, row, "░" * (width - 2), ink(colors.RED, colors.BACK))
    canvas.put(x, y + height - 1, f"╰{'─' * (width - 2)}╯", edge)


def lying(
    canvas: Canvas, x: int, y: int, card: Card | None, width: int, ground: str, is_last: bool
) -> Region:
    """One card of a meld: 5 wide with a border, or 4 or 3 wide without. None is a card face down."""
    names = canvas.voice.names
    edge = ink(colors.EDGE, ground) if card else ink(colors.GOLD, colors.BACK)
    face = _face(canvas, card, ground) if card else ink(colors.RED, colors.BACK)
    if width == 5:
        for row, frame in enumerate(("╭───╮", "│   │", "╰───╯")):
            canvas.put(x, y + row, frame, edge)
        canvas.put(
            x + 1, y + 1, names.index(card.rank).ljust(2) + names.glyph(card.suit) if card else "░░░", face
        )
        return Region(x, y, 5, 3)
    rows = (names.index(card.rank), names.glyph(card.suit)) if card else ("░" * (width - 1),) * 2
    for row, text in enumerate(rows):
        canvas.put(x, y + row, text.rjust(2).ljust(width - 1), face)
        canvas.put(x + width - 1, y + row, " " if is_last and card else "│", edge)
    return Region(x, y, width, 2)


def slim(canvas: Canvas, x: int, y: int, card: Card | None, ground: str, after: str) -> Region:
    """A card one row high, with a space or a sign `after` it if there is room. None is a card face down."""
    if card is None:
        end = canvas.put(x, y, "░" * (1 + len(after)), ink(colors.RED, colors.BACK))
        end = canvas.put(end, y, "│", ink(colors.GOLD, colors.BACK))
    else:
        end = canvas.put(chip(canvas, x, y, card, ground), y, after, ink(colors.BLACK, ground, True))
    return Region(x, y, end - x, 1)


def chip(canvas: Canvas, x: int, y: int, card: Card, ground: str = colors.CARD, width: int = 0) -> int:
    return canvas.put(x, y, canvas.voice.names.chip(card).rjust(width), _face(canvas, card, ground))


def chips(canvas: Canvas, x: int, y: int, cards: Sequence[Card], ground: str = colors.CARD) -> int:
    """Cards on one strip."""
    for card in cards:
        x = chip(canvas, canvas.put(x, y, " ", ink(colors.BLACK, ground)), y, card, ground)
    return canvas.put(x, y, " ", ink(colors.BLACK, ground))


def fan(canvas: Canvas, room: Region, y: int) -> None:
    """A card of each suit, for ornament."""
    for suit, (rank, drop) in zip(SUITS, ((ACE, 1), (7, 0), (SOTA, 0), (REY, 1)), strict=True):
        standing(canvas, room.x + (room.width - 39) // 2 + 10 * suit, y + drop, Card.of(rank, suit), True)


def legend(canvas: Canvas, x: int, y: int, column: int, colour: str, on: str) -> None:
    """The four suits and their names, in two rows."""
    names = canvas.voice.names
    for card in map(Card, range(0, 40, 10)):
        left, row = x + column * (card.suit // 2), y + card.suit % 2
        canvas.put(left, row, f" {names.glyph(card.suit)} ", _face(canvas, card, colors.CARD))
        canvas.put(left + 4, row, names.suit(card.suit), ink(colour, on))
