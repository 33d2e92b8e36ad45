"""The page widget: a list with a cursor, painted in one of a few layouts."""

from __future__ import annotations

from textual import events

from tutor.activities.core.actions import Action
from tutor.activities.core.views import Page
from tutor.tui import colors
from tutor.tui.canvas import Canvas, Painted
from tutor.tui.pages.grid import GROUP, paint_grid
from tutor.tui.pages.home import paint_home
from tutor.tui.pages.item_list import ChooseItem, FocusItem, StepBack, Viewport, paint_list
from tutor.tui.pages.map import paint_map
from tutor.tui.panel import Scroll

WHEEL_LINES = 2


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
            or (
                viewport.focus != page.focus
                and (page.layout == "map" or any(item.is_next for item in page.items))
            )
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
        if key in ("left", "right") and item.marks:
            viewport.column += step * GROUP
            self.repaint()
        elif key == "down" and page.grid and not item.marks:
            self._go_to(next(index for index, row in enumerate(page.items) if row.marks))
        elif key in ("up", "down") and page.layout == "map":
            self._go_to(viewport.tile_beside(cursor, step))
        elif key in ("up", "down") or (key in ("left", "right") and page.layout in ("map", "grid")):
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

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(1, event.x)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(-1, event.x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Pointing at an item shows its details, so that a mouse can read before it chooses."""
        action, viewport = self.action_at(event.x, event.y), self.viewport
        if isinstance(action, ChooseItem | FocusItem | StepBack) and action.index != viewport.cursor:
            in_view = viewport.lines[viewport.top :][: viewport.room]
            # The sign that a list goes on stands for an item out of view.
            if not in_view or any(action.index in line for line in in_view):
                self._go_to(action.index)

    def _wheel(self, step: int, x: int) -> None:
        """Scrolls what is under the pointer. A list that fits has its cursor moved instead."""
        viewport = self.viewport
        if self.page is None or self.canvas is None:
            return
        if x >= viewport.details_from and viewport.hidden_lines:
            self._page(step)
        elif len(viewport.lines) > viewport.room:
            self._go_to(viewport.scroll(step * (1 if self.page.layout == "map" else WHEEL_LINES)))
        else:
            self._go_to((viewport.cursor or 0) + step)

    def clicked(self, action: Action, click: events.Click) -> None:
        match action:
            case Scroll(pages):
                self._page(pages)
            case FocusItem(index):
                self._go_to(index)
            case ChooseItem(index) | StepBack(index):
                self._go_to(index)
                item = self.page.items[index] if self.page else None
                if chosen := item and (item.previous if isinstance(action, StepBack) else item.action):
                    super().clicked(chosen, click)
            case _:
                super().clicked(action, click)

    def paint(self, width: int, height: int) -> Canvas | None:
        if (page := self.page) is None:
            return None
        canvas = Canvas(width, height, colors.FELT, page.voice)
        painters = {"home": paint_home, "map": paint_map, "grid": paint_grid}
        painters.get(page.layout, paint_list)(canvas, page, self.viewport)
        return canvas
