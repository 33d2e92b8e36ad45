"""Drawings of a real Spanish deck, two dots to a cell: its four suits and its three face cards."""

from __future__ import annotations

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region

from tutor.engine.cards import PACK, REY, SOTA, SUITS, Card
from tutor.tui import colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.words import Text

_INKS = {
    ".": colors.CARD,
    "y": "#ffaf00",
    "o": "#af5f00",
    "r": "#d70000",
    "b": "#005fd7",
    "s": "#5fafff",
    "g": "#008700",
    "l": "#5faf00",
    "n": "#875f00",
    "k": "#000000",
    "f": "#ffaf87",
    "w": "#8a8a8a",
}
_SUITS = """
    ........ ...yy... ...s.... ...lgg..
    ........ ..rrrr.. ...sb... ..lgggg.
    ........ .rrrrrr. ...sb... ..lgggg.
    ..oooo.. yyyyyyyy ...sb... .llgrgg.
    .oyyyyo. rrrrrrrr ...sb... ..lggggl
    oyyyyyyo ryryyryr ...sb... ..lgggg.
    oyyrryyo .rrrrrr. ...sb... ..lggg..
    oyryyryo .rrrrrr. ...sb... .llggg..
    oyryyryo ..rrrr.. ...sb... ..lrgg..
    oyyrryyo ...yy... ...sb... ...lggl.
    oyyyyyyo ...yy... y..sb..y ...lg...
    .oyyyyo. ..yyyy.. yyyyyyyy ...lg...
    ..oooo.. ...yy... ...rr... ...lg...
    ........ ...yy... ...rr... ...lg...
    ........ ..rrrr.. ...rr... ...nn...
    ........ .yyyyyy. ..yyyy.. ...nn...
"""
_FACES = """
    ............ .....rr...oo ...y.y.y....
    .........oo. ....rrrr.oyy ...yyyyy.oo.
    ...rrrr.oyyo .....ff...oo ...yyyyyoyyo
    ..rrrrr.oyyo .....ff...f. ...fffffoyyo
    ...nfff..oo. ....bbbbbb.. ...fkfkf.oo.
    ...nfff..f.. .n..bbbb.... ...wfffw.f..
    ....ff...g.. nnn.bbbb.... ...wwwww.r..
    ..ggggggg... nknnbbbb.... ..rrwwwrrr..
    .gggggg..... nnnnkbbb.... .rrrywyrrr..
    .g.gggg..... n.nnrrbrnn.. .rrrybyrrr..
    .f.yyyy..... ..nnrrbrnnnk .rrrybyrrr..
    ..gggggg.... ..nnnnbnnnnk .rrrybyrrr..
    ..gggggg.... ..nnnnknnnnk rrrrybyrrrr.
    ...r..r..... ..nnnnnnnn.k rrrrybyrrrr.
    ...r..r..... .nn.n...nn.k rrrrybyrrrr.
    ...r..r..... .n..n...n.n. rrrybbbyrrr.
    ...r..r..... .k..n...n.n. rrrybbbyrrr.
    ...r..r..... ....n...n.n. rrrybbbyrrr.
    ..kk..kk.... ....k...k.k. yyyyyyyyyyy.
    llllllllllll llllllllllll llllllllllll
"""
# A Spanish card tells its suit by the breaks in its frame.
_FRAMES = ("────────", "───  ───", "── ── ──", "─ ─ ─ ──")


def _drawings(sheet: str) -> list[Sequence[str]]:
    return list(zip(*(line.split() for line in sheet.strip().splitlines()), strict=True))


def paint_picture(canvas: Canvas, name: str, area: Region) -> None:
    """The cards side by side, each over its name and the sign that the tutor writes for it."""
    names, is_suits = canvas.voice.names, name == "suits"
    drawings = _drawings(_SUITS if is_suits else _FACES)
    ranks = range(SOTA, REY + 1)
    cards = [Card.of(1, suit) for suit in SUITS] if is_suits else [Card.of(rank, SUITS[0]) for rank in ranks]
    width, height = len(drawings[0][0]) + 2, len(drawings[0]) // 2 + 3
    left = area.x + (area.width - len(cards) * (width + 1) + 1) // 2
    top = area.y + (area.height - height - 3) // 2
    for number, (card, drawing) in enumerate(zip(cards, drawings, strict=True)):
        place = Region(left + number * (width + 1), top, width, height)
        _paint_card(
            canvas, place, str(card.rank), _FRAMES[card.suit] if is_suits else "─" * (width - 2), drawing
        )
        alike = [one for one in PACK if one.suit == card.suit]
        chips = (*map(names.chip, alike), names.suit(card.suit))
        canvas.pictured.append((place, chips if is_suits else names.spellings(card)))
        word = names.suit(card.suit) if is_suits else names.rank(card.rank)
        canvas.centred(place, place.bottom + 1, Text.of(word), colors.WHITE, colors.FELT, True)
        sign = f" {names.glyph(card.suit) if is_suits else names.chip(card)} "
        style = ink(colors.SUITS[names.deck][card.suit], colors.CARD, True)
        canvas.put(place.x + (width - len(sign)) // 2, place.bottom + 2, sign, style)


def _paint_card(canvas: Canvas, place: Region, index: str, frame: str, drawing: Sequence[str]) -> None:
    edge = ink(colors.BLACK, colors.CARD)
    canvas.put(place.x, place.y, f"╭{frame}╮", edge)
    for y in range(place.y + 1, place.bottom - 1):
        canvas.put(place.x, y, f"│{' ' * len(frame)}│", edge)
    canvas.put(place.x, place.bottom - 1, f"╰{frame}╯", edge)
    canvas.put(place.x + 1, place.y + 1, index, ink(colors.BLACK, colors.CARD, True))
    for y, rows in enumerate(zip(drawing[::2], drawing[1::2], strict=True), place.y + 2):
        for x, (upper, lower) in enumerate(zip(*rows, strict=True), place.x + 1):
            if canvas.voice.ascii:
                dot = upper if upper != "." else lower
                canvas.put(x, y, " " if dot == "." else "#", ink(_INKS[dot], colors.CARD))
            else:
                canvas.put(
                    x, y, " " if upper == lower else "▀", Style(color=_INKS[upper], bgcolor=_INKS[lower])
                )
