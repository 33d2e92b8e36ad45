"""Textual's driver for Linux and macOS, made to give the terminal back however the app is stopped."""

from __future__ import annotations

import asyncio
import io
import os
import signal
import sys
import termios
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)
_STDIN, _STDOUT = 0, 1


class _Display(io.TextIOWrapper):
    """It never raises: Textual's writing thread would die, and the app would wait for it forever."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


class TerminalDriver(LinuxDriver):
    """Signals are handled in the event loop, between two messages, and never in the middle of a frame."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()
        # Textual has no setting for this, and would draw on standard error, which people redirect.
        assert sys.__stdout__ is not None
        self._file = _Display(os.fdopen(_STDOUT, "wb", closefd=False), sys.__stdout__.encoding, "replace")
        # Textual's handler would start the screen twice, and leave the terminal raw.
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self._watch_terminal()

    def _watch_terminal(self) -> None:
        """A job that is sent no SIGHUP would outlive its window, and keep its learner locked."""
        if os.isatty(_STDIN):
            self.loop.call_later(1, self._watch_terminal)
        else:
            self._end(signal.SIGHUP)

    def _end(self, number: int) -> None:
        if self.app.return_code is None:
            self.app.exit(return_code=128 + number)

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            # In the background, this stops the job until `fg`.
            termios.tcdrain(_STDIN)
        # Another program may have left the terminal non-blocking.
        os.set_blocking(_STDOUT, True)
        for number in _ENDING_SIGNALS:
            self.loop.add_signal_handler(number, self._end, number)
        self.loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def stop_application_mode(self) -> None:
        # Textual leaves this mode on, and the next program would get its clicks in pixels.
        self.write("\x1b[?1016l")
        super().stop_application_mode()

    def _suspend(self, stopped: int) -> None:
        """Gives the terminal back, stops that process or group, and draws again once it goes on."""
        with self.app.suspend():
            # Meanwhile there is nothing to restore, and `kill %1` must work.
            for number in (*_ENDING_SIGNALS, signal.SIGTSTP):
                signal.signal(number, signal.SIG_DFL)
            os.kill(stopped, signal.SIGTSTP)

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Key) and message.key == "ctrl+z":
            # The whole job, so that the shell sees it stop through a wrapper such as `uv run`.
            self.loop.call_soon_threadsafe(self._suspend, -os.getpgrp())
        else:
            super().process_message(message)

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            # Textual would crash on a byte that is not UTF-8, a senseless sequence, or a closed terminal.
            with suppress(ValueError, OverflowError, OSError):
                super().run_input_thread()
