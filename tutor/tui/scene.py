"""The scene widget: a scene, and the cursor that moves over its cards or answers."""

from __future__ import annotations

from textual import events
from textual.geometry import Region

from tutor.activities.core.actions import Action, Confirm, MeldCards, Pick
from tutor.activities.core.views import Offer, Scene
from tutor.engine.cards import Card
from tutor.tui import cards, colors
from tutor.tui.canvas import Canvas, Painted
from tutor.tui.felt import FeltPainter
from tutor.tui.panel import Scroll, paint_panel
from tutor.words.wrap import BOX_WIDTH

LARGE_FROM = (118, 33)
"""The room, inside the bars, that large cards need."""
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class SceneView(Painted):
    LEAST = (80, 22)
    scene: Scene | None = None
    cursor: Card | None = None
    option = 0
    scrolled = 0
    _hidden_lines = 0

    def show(self, scene: Scene) -> None:
        old, self.scene, self.view = self.scene, scene, scene
        rows = scene.felt.rows
        if (
            old is None
            or old.panel.paragraphs != scene.panel.paragraphs
            or old.panel.story != scene.panel.story
        ):
            self.option = self.scrolled = 0
        if rows:
            marked = [card for row in reversed(rows) for card in row if card in scene.felt.marked]
            is_new = (
                old is None
                or (old.title, old.status) != (scene.title, scene.status)
                or old.felt.grid != scene.felt.grid
            )
            if marked and (is_new or (old and old.felt.marked != scene.felt.marked)):
                self.cursor = marked[0]
            elif (
                is_new
                or not any(self.cursor in row for row in rows)
                or (old and self._left_my_hand(old, scene))
            ):
                self.cursor = rows[0 if scene.felt.grid else -1][0]
        self.repaint()

    def _left_my_hand(self, old: Scene, new: Scene) -> bool:
        was, now = (scene.felt.me.hand if scene.felt.me else () for scene in (old, new))
        return self.cursor in was and self.cursor not in now and not new.felt.grid

    def press(self, key: str) -> Action | None:
        """Moves the cursor, or gives the action that a key means here."""
        scene = self.scene
        if scene is None:
            return None
        options, cursor = scene.panel.options, self.cursor if scene.felt.rows else None
        if key in _STEPS:
            across, down = _STEPS[key]
            if options:
                self.option = (self.option + across + down) % len(options)
            elif cursor is not None:
                self._move(cursor, across, down)
            self.repaint()
        elif key in ("pagedown", "pageup"):
            self._scroll(1 if key == "pagedown" else -1)
        elif key in ("enter", "space"):
            if options:
                return options[self.option % len(options)].action
            if key == "enter" and scene.phase == "covered":
                return None
            return Pick(cursor) if key == "space" and cursor else Confirm()
        return None

    def _move(self, cursor: Card, across: int, down: int) -> None:
        assert self.scene is not None
        rows = self.scene.felt.rows
        row = next(n for n, cards_in_row in enumerate(rows) if cursor in cards_in_row)
        column = rows[row].index(cursor) + across
        target = rows[(row + down) % len(rows)]
        self.cursor = target[min(column, len(target) - 1) if down else column % len(target)]

    def _scroll(self, pages: int) -> None:
        self.scrolled = max(0, min(self.scrolled + 6 * pages, self._hidden_lines))
        self.repaint()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        answers = [one.action for one in self.scene.panel.options] if self.scene else []
        if (action := self.action_at(event.x, event.y)) in answers[: self.option] + answers[
            self.option + 1 :
        ]:
            assert action is not None
            self.option = answers.index(action)
            self.repaint()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self._scroll(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self._scroll(-1)

    def clicked(self, action: Action, click: events.Click) -> None:
        if isinstance(action, Scroll):
            self._scroll(action.pages)
            return
        if isinstance(action, Pick):
            self.cursor = action.card
        super().clicked(action, click)

    def paint(self, width: int, height: int) -> Canvas | None:
        scene = self.scene
        if scene is None:
            return None
        canvas = Canvas(width, height, colors.FELT, scene.voice)
        large = width >= LARGE_FROM[0] and height >= LARGE_FROM[1]
        # A very wide or tall terminal gets a margin, not a stretched felt.
        used = Region(0, 0, min(width, 132 if large else 100), min(height, 40 if large else 28))
        used = used.translate(((width - used.width) // 2, (height - used.height) // 2))
        margin = 3 if large else 1
        below = (cards.LARGE if large else cards.SMALL)[1] + 2 if scene.felt.me else 1
        box_width = BOX_WIDTH + 2 + (8 if large else (used.width - 80) // 2)
        box = Region(used.right - margin - box_width, used.y + 1, box_width, used.height - 1 - below)
        area = Region(used.x + margin, box.y, box.x - used.x - margin - 1 - large, box.height)
        has_players = scene.felt.me is not None
        self._hidden_lines = paint_panel(
            canvas, scene.panel, box, large, self.option, self.scrolled, has_players
        )
        felt = FeltPainter(canvas, scene.felt, self.cursor if scene.felt.rows else None, area, large)
        felt.paint()
        if felt.middle_place and any(one.action == MeldCards() for one in scene.panel.buttons):
            canvas.spot(felt.middle_place, MeldCards())
        _make_answers_clickable(canvas, scene.panel.options)
        if scene.banner:
            canvas.fill(Region(0, 0, width, 1), colors.GOLD)
            canvas.line(area.x, 0, scene.banner, width - area.x, colors.BLACK, colors.GOLD)
        else:
            canvas.line(area.x, used.y, scene.note, area.width, colors.MINT, colors.FELT)
        return canvas


def _make_answers_clickable(canvas: Canvas, options: tuple[Offer, ...]) -> None:
    """A pictured card is the answer that is nothing but its name."""
    for region, names in canvas.pictured:
        for option in options:
            if str(option.label).strip().lower() in map(str.lower, names):
                canvas.spot(region, option.action)
