"""Textual's driver for Linux and macOS, made to give the terminal back however the app is stopped."""

from __future__ import annotations

import codecs
import os
import select
import signal
import sys
import termios
from contextlib import suppress
from typing import Any, TextIO, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)
_STRAY = "conquian-stray-byte"


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error(_STRAY, _as_latin_1)


class _Display:
    """Standard output, where Textual would draw on standard error, which people redirect.

    It never raises: the thread that writes would die, and the app would wait for it forever.
    """

    def __init__(self, stream: TextIO) -> None:
        self.encoding, self.descriptor = stream.encoding, stream.fileno()
        self.pending: list[str] = []

    def write(self, text: str) -> None:
        self.pending.append(text)

    def flush(self) -> None:
        data = "".join(self.pending).encode(self.encoding, "replace")
        self.pending.clear()
        with suppress(OSError):
            while data:
                # Another program may have left the terminal non-blocking.
                select.select([], [self.descriptor], [])
                with suppress(BlockingIOError):
                    data = data[os.write(self.descriptor, data) :]


class TerminalDriver(LinuxDriver):
    """Signals are handled in the event loop, between two messages, and never in the middle of a frame."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        # What was ignored, as under `nohup`, stays so.
        self._heeded = [
            number for number in (*_ENDINGS, signal.SIGTSTP) if signal.getsignal(number) != signal.SIG_IGN
        ]
        super().__init__(app, **options)
        assert sys.__stdout__ is not None
        self._file = cast(Any, _Display(sys.__stdout__))
        self._is_ending = False

    @property
    def _is_drawing(self) -> bool:
        return self._writer_thread is not None and self._writer_thread.is_alive()

    def write(self, data: str) -> None:
        if self._is_drawing:
            super().write(data)

    def start_application_mode(self) -> None:
        self._let_signals_go()
        with suppress(termios.error):
            # In the background, this stops the job until `fg`.
            termios.tcdrain(self.fileno)
        for number in self._heeded:
            if number == signal.SIGTSTP:
                self._loop.add_signal_handler(number, self._suspend, os.getpid())
            else:
                self._loop.add_signal_handler(number, self._end, number)
        # After a SIGSTOP, which cannot be caught, the shell has had the terminal.
        self._loop.add_signal_handler(signal.SIGCONT, self._suspend, None)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if not self._is_drawing:
            self._end(signal.SIGHUP)

    def stop_application_mode(self) -> None:
        if self._mouse_pixels:
            # Textual leaves it on, and the next program would get its clicks in pixels.
            self.write("\x1b[?1016l")
        super().stop_application_mode()

    def _let_signals_go(self) -> None:
        """While the terminal is the shell's there is nothing to restore, and `kill %1` must work."""
        for number in (*self._heeded, signal.SIGCONT):
            self._loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_DFL)
        if signal.SIGTSTP not in self._heeded:
            signal.signal(signal.SIGTSTP, signal.SIG_IGN)

    def _end(self, number: int) -> None:
        if not self._is_ending:
            self._is_ending = True
            self._app.exit(return_code=128 + number)

    def _suspend(self, stopped: int | None) -> None:
        """Gives the terminal back, stops that process or group, and draws again once it goes on."""
        if self._is_ending or not self._is_drawing:
            return
        self.suspend_application_mode()
        self._let_signals_go()
        if stopped is not None:
            # Unlike SIGSTOP, this does nothing where there is no shell to come back from.
            os.kill(stopped, signal.SIGTSTP)
        self.resume_application_mode()
        self._app.refresh(layout=True)

    def _job(self) -> int:
        """What Ctrl+Z stops: the whole job, so that the shell sees it through a wrapper such as `uv run`."""
        with suppress(OSError):
            if os.tcgetpgrp(self.fileno) == os.getpgrp():
                return -os.getpgrp()
        return os.getpid()

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Key) and message.key == "ctrl+z":
            self._loop.call_soon_threadsafe(self._suspend, self._job())
        else:
            super().process_message(message)

    def run_input_thread(self) -> None:
        try:
            self._read_keys()
        except Exception as error:
            # Textual would print a traceback and exit with 0. This way it is logged like any other fault.
            self._loop.call_soon_threadsafe(self._app.call_later, _raise, error)

    def _read_keys(self) -> None:
        encoding = sys.__stdin__.encoding if sys.__stdin__ else "utf-8"
        parser, decoder = XTermParser(), codecs.getincrementaldecoder(encoding)(_STRAY)
        while not self.exit_event.is_set():
            if (data := self._read()) is None:
                self._loop.call_soon_threadsafe(self._end, signal.SIGHUP)
                return
            # After a silence, half a character is a stray byte.
            text = decoder.decode(data, final=not data)
            try:
                messages = [*(parser.feed(text) if text else ()), *parser.tick()]
            except Exception:
                # Line noise can look like a sequence whose numbers make no sense.
                parser, messages = XTermParser(), []
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes | None:
        """What came within a moment, or None if the terminal has been closed."""
        try:
            is_ready = select.select([self.fileno], [], [], 0.1)[0]
            return (os.read(self.fileno, 4096) or None) if is_ready else b""
        except BlockingIOError:
            return b""
        except OSError:
            return None


def _raise(error: Exception) -> None:
    raise error
