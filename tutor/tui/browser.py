"""Textual's web driver, for a process that goes on when its page closes, and ends with its server."""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Any

from textual import events, messages
from textual.drivers.web_driver import WebDriver
from textual.widgets import Input

from tutor.tui.app import TutorApp
from tutor.tui.keypad import Button, keypad_of

_GRACE_SECONDS = 3
_WRITING = Lock()
"""A download is written by the input's thread, and its packets must not mingle with a frame."""


class BrowserDriver(WebDriver):
    has_begun = False
    _app: TutorApp

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._told: dict[str, object] = {}
        """What the page knows of the screen."""

    def start_application_mode(self) -> None:
        self._write = partial(_write_all)
        BrowserDriver.has_begun = True
        super().start_application_mode()
        # Textual starts blurred, and a blurred field would lose its first letter.
        self._app.call_later(self._app.post_message, events.AppFocus())

    def write(self, data: str) -> None:
        super().write(data)
        app = self._app
        self._tell("typing", bool(app.screen_stack) and isinstance(app.focused, Input))
        if app.is_touched:
            self._tell("keypad", [button.label for button in self._keypad])

    def _tell(self, kind: str, value: object) -> None:
        if self._told.get(kind) != value:
            self._told[kind] = value
            self.write_meta({"type": kind, "value": value})

    @property
    def _keypad(self) -> list[Button]:
        app = self._app
        return keypad_of(app.view) if app.fits and len(app.screen_stack) == 1 else []

    def _tap(self, place: object, label: object, at: float) -> None:
        """The label must agree, since the screen may have changed under the finger."""
        for number, button in enumerate(self._keypad):
            if (number, button.label) == (place, label):
                # Each button has a cell of its own, off the screen, for telling a double tap.
                self._app.choose(button.action, (-10 * (number + 1), 0), at)

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "redraw":
            self._app.call_later(self._redraw)
        elif packet_type == "touch":
            self._app.call_later(self._app.set_touch, True)
        elif packet_type == "tap":
            self._app.call_later(self._tap, payload["place"], payload["label"], time.monotonic())
        else:
            super().on_meta(packet_type, payload)

    def _redraw(self) -> None:
        """For a new page, whose terminal has been told nothing."""
        self._told = {}
        self._app.set_touch(False)
        self.write("\x1b[?1049h\x1b[?25l")
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._app.screen.refresh(layout=True)

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():
            # The server is gone. Left running, the process would keep the learner's profile locked.
            with suppress(RuntimeError):
                self._app.post_message(messages.ExitApp())
            time.sleep(_GRACE_SECONDS)
            os._exit(1)


def _write_all(data: bytes) -> int:
    sent = 0
    # With the server gone there is nobody to draw for, and the end of the input stops the app.
    with _WRITING, suppress(OSError):
        while sent < len(data):
            sent += os.write(1, data[sent:])
    return sent


def tell_ending(why: str) -> None:
    """Tells the server why the process ends, whether or not the app ever started."""
    meta = json.dumps({"type": "ending", "why": why}).encode()
    greeting = b"" if BrowserDriver.has_begun else b"__GANGLION__\n"
    _write_all(greeting + b"M" + len(meta).to_bytes(4, "big") + meta)
