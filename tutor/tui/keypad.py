"""The few actions of a view that a touch screen's page shows again, as buttons big enough for a finger."""

from __future__ import annotations

from typing import NamedTuple

from tutor.activities.core.actions import Action, AskHint, Skip, Undo
from tutor.activities.core.views import Offer, Page, Scene, View
from tutor.tui.canvas import PressKey
from tutor.words.wrap import cells

LONGEST_ANSWER = 12
"""A longer one goes by its number alone."""


class Button(NamedTuple):
    label: str
    action: Action


def keypad_of(view: View) -> list[Button]:
    return _of_page(view) if isinstance(view, Page) else _of_scene(view)


def _of_page(page: Page) -> list[Button]:
    arrows = {"▲": "up", "▼": "down"} if len(page.items) > 1 else {}
    if page.layout in ("map", "grid") or any(item.cycles for item in page.items):
        arrows |= {"◄": "left", "►": "right"}
    buttons = [Button(sign, PressKey(name)) for sign, name in arrows.items()]
    if page.has_actions:
        buttons.append(Button(page.voice.plain("ui.do.choose"), PressKey("enter")))
    return buttons


def _of_scene(scene: Scene) -> list[Button]:
    helps = [one for one in scene.offers if isinstance(one.action, AskHint | Skip | Undo)]
    return [
        *(Button(_numbered(one), one.action) for one in scene.panel.options),
        *(Button(str(one.label), one.action) for one in (*scene.panel.buttons, *helps)),
    ]


def _numbered(option: Offer) -> str:
    label = str(option.label)
    return f"{option.key} · {label}" if cells(label) <= LONGEST_ANSWER else option.key
