"""Paints the felt: the players' melds, the stock and the middle card, the dead cards and my hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import set_cell_size
from textual.geometry import Region

from tutor.activities.core.actions import Pick
from tutor.activities.core.views import Felt, Shelf, Side
from tutor.engine.cards import PACK, Card
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas
from tutor.tui.colors import ink
from tutor.tui.dead_cards import dead_rows, paint_dead
from tutor.tui.pictures import paint_picture
from tutor.tui.shown_cards import paint_shown_cards
from tutor.words import Text
from tutor.words.wrap import cells, wrap

Block = tuple[int, Callable[[int], None]]
"""A height, and what paints it from a given row."""
Strips = Sequence[Sequence[Card | None]]


class FeltPainter:
    def __init__(self, canvas: Canvas, felt: Felt, cursor: Card | None, area: Region, large: bool) -> None:
        """`area` is the part beside the coach; the hand lies under both."""
        self.canvas, self.felt, self.cursor, self.area, self.large = canvas, felt, cursor, area, large
        self.voice = canvas.voice
        self.label_width = 13 if large else 8
        self.x = area.x + self.label_width
        self.room = area.right - self.x
        self.card_width, self.card_height = cards.LARGE if large else cards.SMALL
        self.strip_height = 3 if large else 2
        self.places: dict[Card, Region] = {}
        """Where each card that can be picked was drawn."""
        self.middle_place: Region | None = None
        """Where the middle card was drawn, unless it can be picked."""

    def paint(self) -> None:
        felt = self.felt
        if felt.picture:
            paint_picture(self.canvas, felt.picture, self.area)
            return
        if felt.me is None:
            paint_shown_cards(self.canvas, felt.groups, self.area)
            return
        is_crowded = self._is_crowded()
        rows, painter = (2, self._slim_side) if is_crowded else (self.strip_height + 1, self._side)
        blocks: list[Block] = [(rows, partial(painter, side)) for side in felt.others]
        blocks.append((4 if felt.grid else self.card_height, self._grid if felt.grid else self._centre))
        if dead := dead_rows(self.voice, felt.dead, self.room):
            blocks.append((len(dead), partial(paint_dead, self.canvas, dead, self.area.x, self.x)))
        blocks.append((self.strip_height, partial(self._side, felt.me)))
        if felt.shelf:
            blocks.append((self.strip_height, partial(self._shelf, felt.shelf)))
        spare = self.area.height - sum(height for height, _ in blocks)
        # The row above may hold a banner, and the one below is free while no card is raised into it.
        y = self.area.y + min(spare + (is_crowded and not felt.picked), 0)
        for number, (height, paint) in enumerate(blocks):
            # An opponent's block ends in a line of small print, which is gap enough when room is short.
            wants = number > len(felt.others) or (number > 0 and spare >= len(blocks) - number)
            wants = number >= len(felt.others) if is_crowded else wants
            gap = min(2, max(spare // (len(blocks) - number), 1)) if wants and spare > 0 else 0
            y, spare = y + gap, spare - gap
            paint(y)
            y += height
        self._hand(felt.me, self.area.bottom)

    def _is_crowded(self) -> bool:
        """Judged by the most room that a round can need, so that the layout never changes within one."""
        opponents, below = len(self.felt.others), self.card_height + 2 + 2 * self.strip_height
        return opponents > 2 and opponents * (self.strip_height + 1) + below > self.area.height

    def _ground(self, card: Card | None, plain: str = colors.CARD) -> str:
        if card is not None and card == self.cursor and card not in self.felt.picked:
            return colors.CARD_CURSOR
        return (
            colors.CARD_PICKED
            if card in self.felt.picked
            else colors.CARD_MARKED
            if card in self.felt.marked
            else plain
        )

    def _place(self, card: Card | None, region: Region) -> None:
        if card is not None and any(card in row for row in self.felt.rows):
            self.places[card] = region
            self.canvas.spot(region, Pick(card))

    def _label(self, y: int, first: Text, second: Text | str = "", colour: str = colors.WHITE) -> None:
        self.canvas.line(self.area.x, y, first, self.label_width - 1, colour, colors.FELT, True)
        self.canvas.line(self.area.x, y + 1, Text.of(second), self.label_width - 1, colors.MINT, colors.FELT)

    def _strip_width(self, strips: Strips) -> int:
        count, gaps = sum(map(len, strips)), len(strips) - 1
        return next(
            (width for width in ((5, 4) if self.large else (4,)) if count * width + gaps <= self.room), 3
        )

    def _strips(
        self, y: int, strips: Strips, held_from: int = 99, live: bool = True
    ) -> list[tuple[int, int]]:
        """Draws groups of cards side by side, and returns where each starts and ends."""
        width, x, spans = self._strip_width(strips), self.x, []
        gap = 2 if sum(map(len, strips)) * width + 2 * (len(strips) - 1) <= self.room else 1
        for number, strip in enumerate(strips):
            start = x
            for n, card in enumerate(strip, 1):
                ground = colors.CARD_HELD if number >= held_from else colors.CARD
                region = cards.lying(
                    self.canvas,
                    x,
                    y,
                    card,
                    width,
                    self._ground(card, ground) if live else ground,
                    n == len(strip),
                )
                if live:
                    self._place(card, region)
                    self._flag(card, region)
                x += width
            spans.append((start, x))
            x += gap
        return spans

    def _flag(self, card: Card | None, region: Region) -> None:
        """A lying card cannot be raised, so a sign beside its face shows that it is picked or marked."""
        style = ink(colors.BLACK, self._ground(card), True)
        if card in self.felt.picked or card in self.felt.marked:
            self.canvas.put(region.right - 1, region.y, "•" if card in self.felt.picked else "*", style)
        if card is not None and card == self.cursor:
            self.canvas.put(region.right - 1, region.y + 1, "◂", style)

    def _count(self, side: Side) -> str:
        return "" if self.felt.is_bare else f"{sum(map(len, side.melds))}/{self.felt.goal}"

    def _side(self, side: Side, y: int) -> None:
        canvas, felt, voice = self.canvas, self.felt, self.voice
        melded, is_me = sum(map(len, side.melds)), side is felt.me
        name = _name_with_turn(side, self.label_width - 1)
        self._label(y, name, "" if self.large else self._count(side), colors.GOLD if is_me else colors.WHITE)
        if self.large and not felt.is_bare:
            end = canvas.put(self.area.x, y + 1, "■" * melded, ink(colors.GOLD, colors.FELT))
            canvas.put(end, y + 1, "·" * (felt.goal - melded), ink(colors.MINT, colors.FELT))
            canvas.put(
                self.area.x,
                y + 2,
                f"{self._count(side)} {voice('ui.felt.melded')}",
                ink(colors.MINT, colors.FELT),
            )
        hand: list[Card | None] = [] if is_me else [*side.hand, *[None] * side.hidden]
        spans = self._strips(y, [*side.melds, *filter(None, [hand])], held_from=len(side.melds))
        if is_me and not side.melds:
            canvas.write(self.x, y + self.large, voice("ui.felt.no-melds"), colors.MINT, colors.FELT)
        if not is_me:
            self._small_print(side, y + self.strip_height, spans[-1] if hand else None, self.area.x)

    def _slim_side(self, side: Side, y: int) -> None:
        """An opponent in two rows: the cards are one row high, and the count stands in the small print."""
        canvas, names = self.canvas, self.voice.names
        self._label(y, _name_with_turn(side, self.label_width - 1), self._count(side))
        hand: list[Card | None] = [*side.hand, *[None] * side.hidden]
        strips: Strips = [*side.melds, *filter(None, [hand])]
        faces = sum(len(names.chip(card)) if card else 2 for strip in strips for card in strip)
        # Without room for a space after each card, the suits' signs keep them apart.
        pad = int(faces + sum(map(len, strips)) + len(strips) - 1 <= self.room)
        x = start = self.x
        for number, strip in enumerate(strips):
            start = x
            for card in strip:
                ground = self._ground(card, colors.CARD if number < len(side.melds) else colors.CARD_HELD)
                region = cards.slim(canvas, x, y, card, ground, self._sign(card) * pad)
                self._place(card, region)
                x = region.right
            x += 1
        self._small_print(side, y + 1, (start, x - 1) if hand else None, self.x)

    def _sign(self, card: Card | None) -> str:
        if card is not None and card == self.cursor:
            return "◂"
        return "•" if card in self.felt.picked else "*" if card in self.felt.marked else " "

    def _small_print(self, side: Side, y: int, hand: tuple[int, int] | None, left: int) -> None:
        """Under an opponent: the last cards that they passed, and a bracket under their hand."""
        canvas, voice, x = self.canvas, self.voice, left
        word = (
            voice.plain("ui.felt.gift", card=side.hand[0])
            if side.shows_gift
            else voice.plain("ui.felt.in-hand")
        )
        if side.passed:
            x = max(canvas.write(x, y, voice("ui.felt.passed"), colors.MINT, colors.FELT) + 1, self.x)
            limit = (hand[1] - len(word) - 3 if hand else self.area.right) - x
            last = side.passed[-max(1, min(3, limit // 4)) :]
            x = canvas.put(x, y, " ".join(map(voice.names.chip, last)), ink(colors.WHITE, colors.FELT)) + 1
        if hand:
            start = max(hand[0], x)
            bracket = (
                f"└{f' {word} '.center(hand[1] - start - 2, '─')}┘"
                if hand[1] - start >= len(word) + 4
                else word
            )
            start = x if side.shows_gift else start
            canvas.put(max(start, hand[1] - len(bracket)), y, bracket, ink(colors.MINT, colors.FELT))

    def _centre(self, y: int) -> None:
        canvas, felt, voice = self.canvas, self.felt, self.voice
        top = y + (2 if self.large else 0)
        self._label(
            top,
            voice("ui.felt.stock"),
            voice("ui.felt.left" if self.large else "ui.felt.left-short", count=felt.stock),
        )
        if felt.stock_cards:
            shown = felt.stock_cards[: self.card_height]
            for row, card in enumerate(shown):
                canvas.put(self.x, y + row, f"{row + 1}", ink(colors.MINT, colors.FELT))
                canvas.put(
                    cards.chip(canvas, self.x + 1, y + row, card, colors.CARD_HELD, 4),
                    y + row,
                    " ",
                    ink(colors.BLACK, colors.CARD_HELD),
                )
        else:
            cards.face_down(canvas, self.x, y, self.large, felt.stock > 0)
        x = self.x + self.card_width + (3 if self.large else 1)
        if felt.middle is None:
            cards.face_down(canvas, x, y, self.large, False)
        else:
            region = cards.standing(canvas, x, y, felt.middle, self.large, self._ground(felt.middle))
            self._place(felt.middle, region)
            if felt.middle in self.places:
                self._flag(felt.middle, region)
            else:
                self.middle_place = region
        x += self.card_width + (3 if self.large else 1)
        for row, (line, colour) in enumerate(
            zip(felt.caption, (colors.GOLD, colors.WHITE, colors.MINT, colors.MINT), strict=False)
        ):
            cut = Text.of(_cut(str(line), self.area.right - x))
            canvas.write(x, y + row + self.large, cut, colour, colors.FELT, row == 0)

    def _grid(self, y: int) -> None:
        felt, width = self.felt, 4 if self.large else 0
        self._label(y, self.voice("ui.felt.pack"), self.voice("ui.felt.picked", count=len(felt.picked)))
        if felt.middle:
            cards.chips(self.canvas, self.area.x, y + 3, [felt.middle])
        x = self.x
        for card in PACK:
            x, row = x if card.place else self.x, y + card.suit
            ground = self._ground(card)
            sign = "•" if card in felt.picked else "*" if card in felt.marked else " "
            style = ink(colors.BLACK, ground, True)
            if card == self.cursor:
                sign = "◆" if card in felt.picked else "◂"
            end = self.canvas.put(
                cards.chip(self.canvas, x, row, card, ground, width or (2 + (not card.place))),
                row,
                sign,
                style,
            )
            self._place(card, Region(x, row, end - x, 1))
            x = end

    def _shelf(self, shelf: Shelf, y: int) -> None:
        canvas = self.canvas
        for row, line in enumerate(wrap(shelf.label, self.label_width - 1)[: self.strip_height]):
            canvas.write(self.area.x, y + row, line, colors.BLUE, colors.FELT, True)
        spans = self._strips(
            y, [*shelf.groups, *([[shelf.discard]] if shelf.discard else [])], len(shelf.groups), live=False
        )
        if shelf.discard:
            word = self.voice.plain("ui.felt.discard")
            end = spans[-1][1]
            if end + 1 + len(word) <= self.area.right:
                canvas.put(end + 1, y + 1, word, ink(colors.BLUE, colors.FELT))
            else:
                canvas.put(end - len(word), y + self.strip_height, word, ink(colors.BLUE, colors.FELT))

    def _hand(self, me: Side, y: int) -> None:
        canvas, felt, voice = self.canvas, self.felt, self.voice
        self._label(y + 1, voice("ui.felt.hand"), colour=colors.GOLD)
        notes = [(word, card) for word, card in (("gave", felt.gave), ("got", felt.received)) if card]
        for row, (word, card) in enumerate(notes):
            x = canvas.write(self.area.x, y + 3 + row, voice(f"ui.felt.{word}"), colors.MINT, colors.FELT)
            cards.chip(canvas, max(x + self.large, self.area.x + 5), y + 3 + row, card, colors.CARD_HELD, 3)
        for number in range(len(me.hand), len(me.hand) + me.hidden):
            cards.face_down(
                canvas, self.x + (not self.large) + number * (self.card_width + 1), y + 1, self.large
            )
        if not me.hand and not me.hidden:
            canvas.write(self.x + 1, y + 2, voice("ui.felt.empty-hand"), colors.MINT, colors.FELT)
        under = y + 1 + self.card_height
        for number, card in enumerate(me.hand):
            x = self.x + (not self.large) + number * (self.card_width + 1)
            is_raised = card in felt.picked and not felt.grid
            ground = colors.CARD_MARKED if card in felt.marked and not felt.grid else colors.CARD
            cards.standing(canvas, x, y + 1 - is_raised, card, self.large, ground)
            if ground == colors.CARD_MARKED:
                canvas.put(x + self.card_width - 1, y + 1 - is_raised, "*", ink(colors.BLACK, ground, True))
            if not felt.grid:
                self._place(card, Region(x, y, self.card_width, self.card_height + 1))
            if card == self.cursor and not felt.grid:
                self._pointer(x, under, felt.tip)

    def _pointer(self, x: int, y: int, tip: Text) -> None:
        arrows = "▲" * (2 + self.large)
        x += (self.card_width - len(arrows)) // 2
        end = self.canvas.put(x, y, arrows, ink(colors.GOLD, colors.FELT))
        size = cells(str(tip))
        self.canvas.write(
            end + 1 if end + 1 + size < self.canvas.width else x - 1 - size, y, tip, colors.MINT, colors.FELT
        )


def _cut(text: str, width: int) -> str:
    """Cuts within a word, so that the start of a long name still shows."""
    return text if cells(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def _name_with_turn(side: Side, width: int) -> Text:
    """The name, with room kept for the sign of whose turn it is."""
    name = _cut(str(side.name), width - side.has_turn)
    return Text.of(name + ("" if not side.has_turn else " ◂" if cells(name) + 2 <= width else "◂"))
