"""What a screen reader says when the view changes."""

from __future__ import annotations

from tutor.activities.core.views import Page, Scene, View
from tutor.web.markup import spoken
from tutor.words import Text


def _of_scene(scene: Scene) -> list[Text]:
    panel = scene.panel
    # A clock in the heading would be read out every second.
    heading = [] if panel.is_routine or scene.ticks else [panel.heading]
    said = [*heading, *panel.story, *panel.paragraphs, *(row.said for row in panel.moves)]
    caption = Text.join(scene.felt.caption, ", ") if scene.phase == "asking" else Text()
    return [scene.title, scene.banner, *said, caption]


def _of_page(page: Page) -> list[Text]:
    return [page.title, *page.headline, page.status]


def _of_items(view: View) -> list[Text]:
    items = view.items if isinstance(view, Page) else ()
    return [text for item in items for text in (Text.join([item.label, item.value], ": "), *item.detail)]


def _lines(view: View) -> list[Text]:
    return _of_scene(view) if isinstance(view, Scene) else _of_page(view)


def news(view: View, before: View | None) -> str:
    """`before` is the last view of the same screen. Of a list, only an item that has changed is read."""
    lines = _lines(view)
    if before:
        old = {*_lines(before), *_of_items(before)}
        lines = [line for line in (*lines, *_of_items(view)) if line not in old]
    return "\n".join(spoken(view.voice, line) for line in lines if line)
