"""Textual's web driver, for a process that outlives its page but never its server."""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from functools import partial

from textual import events, messages
from textual.drivers.web_driver import WebDriver
from textual.widgets import Input

_GRACE_SECONDS = 3


class BrowserDriver(WebDriver):
    has_begun = False
    _wants_typing = False

    def start_application_mode(self) -> None:
        self._write = partial(_write_all)
        BrowserDriver.has_begun = True
        super().start_application_mode()
        # Textual starts blurred, and a blurred field would lose its first letter.
        self._app.call_later(self._app.post_message, events.AppFocus())

    def write(self, data: str) -> None:
        super().write(data)
        is_wanted = bool(self._app.screen_stack) and isinstance(self._app.focused, Input)
        if is_wanted != self._wants_typing:
            self._wants_typing = is_wanted
            self.write_meta({"type": "typing", "is_wanted": is_wanted})

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "redraw":
            self._app.call_later(self._redraw)
        elif packet_type == "deliver_chunk_request":
            # All writing stays on one thread, so that packets cannot mingle.
            self._app.call_later(super().on_meta, packet_type, payload)
        else:
            super().on_meta(packet_type, payload)

    def _redraw(self) -> None:
        """For a new page, whose terminal has been told nothing."""
        self._wants_typing = False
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
    with suppress(OSError):
        while sent < len(data):
            sent += os.write(1, data[sent:])
    return sent


def tell_ending(why: str) -> None:
    """The process's last word to the server, whether or not the app ever started."""
    meta = json.dumps({"type": "ending", "why": why}).encode()
    greeting = b"" if BrowserDriver.has_begun else b"__GANGLION__\n"
    _write_all(greeting + b"M" + len(meta).to_bytes(4, "big") + meta)
