"""The title bar and the bar of keys."""

from __future__ import annotations

from textual.geometry import Region

from tutor.activities.core.views import Action, Offer, Page, View
from tutor.tui import colors
from tutor.tui.canvas import Canvas, Painted
from tutor.tui.colors import ink
from tutor.words.wrap import cells


class Bar(Painted):
    DEFAULT_CSS = "Bar { height: 1; }"

    def show(self, view: View) -> None:
        self.view = view
        self.repaint()


class TitleBar(Bar):
    def paint(self, width: int, height: int) -> Canvas | None:
        if (view := self.view) is None:
            return None
        canvas = Canvas(width, height, colors.BAR, view.voice)
        right = width - 1 - cells(str(view.status))
        x = 1
        if right - 12 >= cells(str(view.title)):
            x = canvas.put(1, 0, "CONQUIAN  ", ink(colors.GOLD, colors.BAR, True))
        canvas.line(x, 0, view.title, right - x - 1, colors.WHITE, colors.BAR, True)
        canvas.write(right, 0, view.status, colors.GREY, colors.BAR)
        return canvas


class KeyBar(Bar):
    def paint(self, width: int, height: int) -> Canvas | None:
        if (view := self.view) is None:
            return None
        voice, offers = view.voice, list(view.offers)
        canvas = Canvas(width, height, colors.BAR, voice)
        if isinstance(view, Page):
            guides = [("↑↓" if view.layout != "map" else "←↑↓→", "move")]
            guides += [("←→", "change")] if any(item.cycles for item in view.items) else []
            guides += [("enter", "choose")] if any(item.action for item in view.items) else []
        else:
            guides = (
                [("↑↓", "move")]
                if view.panel.options
                else [("←↑↓→" if len(view.felt.rows) > 1 else "←→", "move")]
                if view.felt.rows
                else []
            )
        if not isinstance(view, Page) and view.felt.grid and view.felt.rows:
            guides = [("←↑↓→", "move"), ("space", "pick")]
        offers[:0] = (Offer(Action(""), voice(f"ui.do.{label}"), key) for key, label in guides)

        def name(one: Offer) -> str:
            return voice.key_name(one.key) if one.key.isalpha() else one.key

        # What does not fit is still listed under help.
        for spare in ("", "board", "rules", "arrange", "log"):
            if sum(cells(f"{name(one)} {one.label}  ") for one in offers) > width:
                offers = [one for one in offers if one.action.name != spare]
        x = 1
        for one in offers:
            end = canvas.write(
                canvas.put(x, 0, name(one) + " ", ink(colors.GOLD, colors.BAR, True)),
                0,
                one.label,
                colors.TEXT,
                colors.BAR,
            )
            if one.action.name:
                canvas.spot(Region(x, 0, end - x, 1), one.action)
            x = end + 2
        return canvas
