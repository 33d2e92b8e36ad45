"""The page widget: a list with a cursor, painted in one of a few layouts."""

from __future__ import annotations

from textual import events

from tutor.activities.core.actions import Action
from tutor.activities.core.views import Page
from tutor.tui import colors
from tutor.tui.canvas import Canvas, Painted
from tutor.tui.pages.home import paint_home
from tutor.tui.pages.item_list import ChooseItem, FocusItem, Viewport, paint_list
from tutor.tui.pages.map import paint_map
from tutor.tui.panel import Scroll


class PageView(Painted):
    LEAST = (80, 21)
    page: Page | None = None

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()

    def show(self, page: Page, viewport: Viewport) -> None:
        self.page, self.view, self.viewport = page, page, viewport
        typed = page.field.text if page.field else ""
        if (
            viewport.cursor is None
            or viewport.typed != typed
            or (page.layout == "map" and viewport.focus != page.focus)
        ):
            viewport.cursor, viewport.typed, viewport.focus = page.focus, typed, page.focus
        self._go_to(viewport.cursor)

    def _go_to(self, index: int) -> None:
        assert self.page is not None
        index = max(0, min(index, len(self.page.items) - 1))
        if index != self.viewport.cursor:
            self.viewport.cursor, self.viewport.scrolled = index, 0
        self.repaint()

    def press(self, key: str) -> Action | None:
        """Moves the cursor, or gives the action that a key means here."""
        page, viewport = self.page, self.viewport
        if page is None or not page.items:
            return None
        cursor = viewport.cursor or 0
        item, step = page.items[cursor], -1 if key in ("up", "left", "pageup", "home") else 1
        if key in ("enter", "space"):
            return item.action
        if key in ("left", "right") and item.cycles:
            return item.previous if key == "left" else item.action
        if key in ("up", "down") and page.layout == "map":
            self._go_to(viewport.tile_beside(cursor, step))
        elif key in ("up", "down") or (key in ("left", "right") and page.layout == "map"):
            self._go_to((cursor + step) % len(page.items))
        elif key in ("pageup", "pagedown"):
            self._page(step)
        elif key in ("home", "end"):
            self._go_to(step * len(page.items))
        return None

    def _page(self, step: int) -> None:
        viewport = self.viewport
        if viewport.hidden_lines:
            viewport.scrolled = max(0, min(viewport.scrolled + 8 * step, viewport.hidden_lines))
            self.repaint()
        else:
            self._go_to((viewport.cursor or 0) + 10 * step)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self._wheel(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self._wheel(-1)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Pointing at an item shows its details, so that a mouse can read before it chooses."""
        action = self.action_at(event.x, event.y)
        if isinstance(action, ChooseItem) and action.index != self.viewport.cursor:
            self._go_to(action.index)

    def _wheel(self, step: int) -> None:
        if self.page:
            cursor = self.viewport.cursor or 0
            self._go_to(
                self.viewport.tile_beside(cursor, step) if self.page.layout == "map" else cursor + step
            )

    def clicked(self, action: Action) -> None:
        match action:
            case Scroll(pages):
                self._page(pages)
            case FocusItem(index):
                self._go_to(index)
            case ChooseItem(index):
                self._go_to(index)
                if self.page and (chosen := self.page.items[index].action):
                    super().clicked(chosen)

    def paint(self, width: int, height: int) -> Canvas | None:
        if (page := self.page) is None:
            return None
        canvas = Canvas(width, height, colors.FELT, page.voice)
        {"home": paint_home, "map": paint_map}.get(page.layout, paint_list)(canvas, page, self.viewport)
        return canvas
