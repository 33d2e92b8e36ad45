"""Tells a key or click that is meant from a repeat of the last one: a double press, or a key held down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tutor.activities.core.actions import Action, AskHint, Back, Cycle, Earlier, Later, NextChoice, Pick, Undo
from tutor.tui.canvas import PressKey

DOUBLE = 0.55
"""The longest gap of a double press or click, in seconds, with a little for the terminal's delays."""
REPEAT = 0.12
"""The longest gap between the repeats of a held key."""
FIRST_REPEAT = 1.1
"""The longest wait before the first of them."""

_STEPS = (Cycle, Earlier, Later, NextChoice)
"""Meant to be held down, or clicked again and again."""
_TAPS = (Pick, AskHint, Undo, Back)
"""Pressed twice on purpose, but never held."""
_ARROWS = tuple(map(PressKey, ("up", "down", "left", "right")))

Repetition = Literal["meant", "repeat", "unsure"]
"""Unsure: it is meant unless the same key follows within `REPEAT`."""


@dataclass
class RepeatFilter:
    key: str = ""
    cell: tuple[int, int] | None = None
    action: Action | None = None
    acted: float = 0.0
    heard: float = 0.0

    def of_key(self, key: str, action: Action | None, at: float) -> Repetition:
        """`action` is what the key would do now."""
        is_same, is_held = key == self.key, at - self.heard < REPEAT
        self.heard = at
        if is_same and self.action and not (isinstance(action, _STEPS) and action == self.action):
            is_tap = isinstance(action, _TAPS) and type(action) is type(self.action)
            if is_held or (at - self.acted < DOUBLE and not is_tap):
                return "repeat"
        is_unsure = is_same and self.action and at - self.acted < FIRST_REPEAT
        self.key, self.cell, self.action, self.acted = key, None, action, at
        return "unsure" if is_unsure and action and not isinstance(action, _STEPS + _TAPS) else "meant"

    def is_double_click(self, x: int, y: int, action: Action, at: float) -> bool:
        last = self.action
        is_near = self.cell is not None and abs(x - self.cell[0]) <= 2 and abs(y - self.cell[1]) <= 1
        is_another_card = isinstance(action, Pick) and isinstance(last, Pick) and action != last
        is_a_step = (isinstance(action, _STEPS) or action in _ARROWS) and action == last
        if is_near and at - self.acted < DOUBLE and not (is_another_card or is_a_step):
            return True
        self.key, self.cell, self.action, self.acted = "", (x, y), action, at
        return False
