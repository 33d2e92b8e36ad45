"""A grid of cells to paint on, and the widget that shows one. Nothing painted is ever read as markup."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tutor.activities.core.actions import Action, Pick
from tutor.activities.core.views import View
from tutor.tui import colors
from tutor.tui.colors import ink
from tutor.words import Text, Voice
from tutor.words.card_names import SUIT_LETTERS
from tutor.words.keys import KEYS
from tutor.words.wrap import cells, letters, shortened, wrap

_ASCII = {
    **str.maketrans("╭╮╰╯─│▕░▲▸◂←→↑↓■□·★☆…█▀▄└┘×•┤◆", '++++-||#^><<>^v#.-*.~#"_++x#|@'),
    **str.maketrans("’“”«»–—", '\'""""--'),
    **SUIT_LETTERS,
}


def in_ascii(text: str) -> str:
    """The same text with no sign outside ASCII, cell for cell. Letters stay as they are."""
    return text.translate(_ASCII)


@dataclass(frozen=True)
class PressKey(Action):
    """A click on the name of a key."""

    key: str


class Canvas:
    def __init__(self, width: int, height: int, ground: str, voice: Voice) -> None:
        self.width, self.height, self.voice = width, height, voice
        blank = (" ", ink(colors.TEXT, ground))
        self.cells: list[list[tuple[str, Style]]] = [[blank] * width for _ in range(height)]
        self.spots: list[tuple[Region, Action]] = []
        self.pictured: list[tuple[Region, tuple[str, ...]]] = []
        """Each card that is only shown, with the words that would name it in an answer."""

    def put(self, x: int, y: int, text: str, style: Style) -> int:
        """Writes within the edges, and returns the column after the text."""
        if not 0 <= y < self.height:
            return x + cells(text)
        row = self.cells[y]
        if text.isascii() and text.isprintable() and 0 <= x <= self.width - len(text):
            # Most of a frame is blanks and plain letters, a cell each.
            row[x : x + len(text)] = [(character, style) for character in text]
            return x + len(text)
        for letter in letters(in_ascii(text) if self.voice.ascii else text):
            size = cells(letter)
            if x >= 0 and x + size <= self.width:
                row[x : x + size] = [(letter, style), ("", style)][:size]
            x += size
        return x

    def fill(self, region: Region, ground: str) -> None:
        for y in range(region.y, region.bottom):
            self.put(region.x, y, " " * region.width, ink(colors.TEXT, ground))

    def box(self, region: Region) -> None:
        """A dark box on the felt, with half a row of margin above and below."""
        self.fill(region, colors.PANEL)
        if not self.voice.ascii:
            self.put(region.x, region.y - 1, "▀" * region.width, ink(colors.FELT, colors.PANEL))
            self.put(region.x, region.bottom, "▀" * region.width, ink(colors.PANEL, colors.FELT))

    def write(self, x: int, y: int, text: Text, colour: str, on: str, bold: bool = False) -> int:
        """One line of text, with its keys, bold words and cards styled."""
        for span in text.spans:
            if span.card is not None:
                style = ink(colors.SUITS[self.voice.rules.deck][span.card.suit], colors.CARD, True)
            elif span.role == "plain":
                style = ink(colour, on, bold)
            else:
                strong = colors.WHITE if colour in (colors.TEXT, colors.GREY, colors.MINT) else colour
                key = colour if on == colors.GOLD else colors.GOLD
                style = ink(
                    {"key": key, "faint": colors.DIM, "strong": strong}[span.role],
                    on,
                    span.role != "faint",
                )
            start, x = x, self.put(x, y, span.text, style)
            if span.role == "key" and span.action and span.action != Pick.name:
                self.spot(Region(start, y, x - start, 1), PressKey(KEYS[span.action]))
        return x

    def line(self, x: int, y: int, text: Text, width: int, colour: str, on: str, bold: bool = False) -> int:
        return self.write(x, y, shortened(text, width), colour, on, bold)

    def centred(self, region: Region, y: int, text: Text, colour: str, on: str, bold: bool = False) -> int:
        """Wrapped and centred text; returns the row after it."""
        for line in wrap(text, region.width):
            self.write(region.x + (region.width - cells(str(line))) // 2, y, line, colour, on, bold)
            y += 1
        return y

    def spot(self, region: Region, action: Action) -> None:
        """Makes a region clickable."""
        self.spots.append((region, action))

    def strip(self, y: int, lit: Region | None = None) -> Strip:
        row = self.cells[y]
        if lit and lit.y <= y < lit.bottom:
            row = [
                (sign, colors.lit(style) if lit.x <= x < lit.right else style)
                for x, (sign, style) in enumerate(row)
            ]
        runs = groupby(row, key=lambda cell: cell[1])
        return Strip([Segment("".join(cell[0] for cell in run), style) for style, run in runs])


def spaced(paragraphs: tuple[Text, ...] | list[Text], width: int) -> list[Text]:
    """Wrapped paragraphs with a blank line between them."""
    return [line for paragraph in paragraphs if paragraph for line in (Text(), *wrap(paragraph, width))][1:]


class Painted(Widget):
    """A widget that paints itself whole, and posts the action under a click."""

    @dataclass
    class Chosen(Message):
        action: Action
        view: View | None
        """What was on the screen at the click."""
        click: events.Click

    view: View | None = None
    LEAST = (0, 0)
    """Below this size nothing is painted. A resize can get here before the notice replaces the widget."""
    _canvas: Canvas | None = None
    _pointer: tuple[int, int] | None = None

    def paint(self, width: int, height: int) -> Canvas | None:
        raise NotImplementedError

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    @property
    def canvas(self) -> Canvas | None:
        if self.size.width < self.LEAST[0] or self.size.height < self.LEAST[1]:
            return None
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self.paint(*self.size)
        return self._canvas

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return canvas.strip(y, self.lit) if canvas and y < canvas.height else Strip.blank(self.size.width)

    def _spot_at(self, x: int, y: int) -> tuple[Region, Action] | None:
        spots = self.canvas.spots if self.canvas else []
        return next((spot for spot in reversed(spots) if spot[0].contains(x, y)), None)

    def action_at(self, x: int, y: int) -> Action | None:
        return spot[1] if (spot := self._spot_at(x, y)) else None

    @property
    def lit(self) -> Region | None:
        """The clickable region under the pointer."""
        spot = self._spot_at(*self._pointer) if self._pointer else None
        return spot[0] if spot else None

    def _point_at(self, cell: tuple[int, int] | None) -> None:
        before, self._pointer = self.lit, cell
        if self.lit != before:
            self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at((event.x, event.y))

    def on_leave(self, _: events.Leave) -> None:
        self._point_at(None)

    def on_click(self, event: events.Click) -> None:
        if action := self.action_at(event.x, event.y):
            self.clicked(action, event)

    def clicked(self, action: Action, click: events.Click) -> None:
        self.post_message(self.Chosen(action, self.view, click))
