"""The title bar and the bar of keys."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.actions import (
    Action,
    Arrange,
    ShowBoard,
    ShowDetails,
    ShowLog,
    ShowRules,
    SwitchAutoPass,
    Undo,
)
from tutor.activities.core.views import Page, Tallies, View
from tutor.tui import colors
from tutor.tui.canvas import Canvas, Painted, PressKey
from tutor.tui.colors import ink
from tutor.words import Text
from tutor.words.wrap import cells, letters

SHORT_SCORE = 52
"""The columns that the round and its stake leave of the narrowest title bar."""


class Bar(Painted):
    DEFAULT_CSS = "Bar { height: 1; }"

    def show(self, view: View) -> None:
        self.view = view
        self.repaint()


def short_score(tallies: Tallies) -> Text:
    """With the names cut as far as they must be."""
    for most in range(max(len(name) for name, _ in tallies), 0, -1):
        score = "  ".join(f"{''.join(letters(name)[:most]).rstrip()} {figures}" for name, figures in tallies)
        if cells(score) <= SHORT_SCORE:
            break
    return Text.of(score)


class TitleBar(Bar):
    def paint(self, width: int, height: int) -> Canvas | None:
        if (view := self.view) is None:
            return None
        canvas = Canvas(width, height, colors.BAR, view.voice)
        is_tight = cells(f" {view.title} {view.status} ") > width
        status = short_score(view.tallies) if is_tight and view.tallies else view.status
        right = width - 1 - cells(str(status))
        x = 1
        if right - 12 >= cells(str(view.title)):
            x = canvas.put(1, 0, "CONQUIAN  ", ink(colors.GOLD, colors.BAR, True))
        canvas.line(x, 0, view.title, right - x - 1, colors.WHITE, colors.BAR, True)
        canvas.write(right, 0, status, colors.GREY, colors.BAR)
        return canvas


def _guides(view: View) -> list[tuple[str, str]]:
    """The keys that move the cursor, each with its entry of `ui.do`."""
    if isinstance(view, Page):
        guides = [("←↑↓→" if view.layout in ("map", "grid") else "↑↓", "move")]
        guides += [("←→", "change")] if any(item.cycles for item in view.items) else []
        return guides + ([("enter", "choose")] if view.has_actions else [])
    match view.takes:
        case "keys":
            return []
        case "option":
            return [("↑↓", "move")]
        case "grid":
            return [("←↑↓→", "move"), ("space", "pick")]
        case "move" | "discard" | "give":
            return [("←↑↓→" if len(view.felt.rows) > 1 else "←→", "move")] if view.felt.rows else []


def _clickable(guide: str) -> Action | None:
    return PressKey(guide) if guide in ("enter", "space") else None


def _is_spare(action: Action | None, spare: Action | None) -> bool:
    """A `spare` of None stands for the hints on moving the cursor, which are dropped first."""
    return action == spare or (spare is None and isinstance(action, PressKey))


class KeyBar(Bar):
    def paint(self, width: int, height: int) -> Canvas | None:
        if (view := self.view) is None:
            return None
        voice = view.voice
        canvas = Canvas(width, height, colors.BAR, voice)
        keys: list[tuple[str, Text, Action | None]] = [
            *((key, voice(f"ui.do.{label}"), _clickable(key)) for key, label in _guides(view)),
            *((one.key, one.label, one.action) for one in view.offers),
        ]
        keys = [(voice.key_name(key) if key.isalpha() else key, label, action) for key, label, action in keys]
        # What does not fit is still listed under help.
        for spare in (
            None,
            ShowBoard(),
            ShowRules(),
            SwitchAutoPass(),
            Arrange(),
            ShowLog(),
            Undo(),
            ShowDetails(),
        ):
            if sum(cells(f"{key} {label}  ") for key, label, _ in keys) > width:
                keys = [(key, label, action) for key, label, action in keys if not _is_spare(action, spare)]
        x = 1
        for key, label, action in keys:
            start = canvas.put(x, 0, key + " ", ink(colors.GOLD, colors.BAR, True))
            end = canvas.write(start, 0, label, colors.TEXT, colors.BAR)
            if action:
                canvas.spot(Region(x, 0, end - x, 1), action)
            x = end + 2
        return canvas
