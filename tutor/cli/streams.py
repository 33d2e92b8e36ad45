"""Standard output and error for whatever they lead to: a narrow encoding, a closed pipe, a full disk."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from tutor.words.card_names import SUIT_LETTERS, SUIT_SIGNS

_PUNCTUATION = str.maketrans("’“”«»–—−·•×", '\'""""-----x') | str.maketrans({"…": "...", "→": "->"})


class OutputLost(BaseException):
    """Standard output cannot be written. Like `SystemExit`, it passes the handlers meant for other faults."""

    def __init__(self, error: OSError) -> None:
        self.error = error


def can_hold_suits(stream: TextIO | None) -> bool:
    return stream is None or b"?" not in SUIT_SIGNS.encode(stream.encoding, "replace")


class _Output(io.TextIOWrapper):
    """Writes letters for the suits where the encoding lacks their signs, and `?` for any other character."""

    def __init__(self, stream: TextIO, is_needed: bool) -> None:
        # Click would write around a stream that says it is ASCII.
        encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
        super().__init__(stream.buffer, encoding, "replace", line_buffering=bool(stream.line_buffering))
        # The stream is kept, since it would close the buffer when collected.
        self.stream, self.is_needed = stream, is_needed
        self.replaced = {} if can_hold_suits(stream) else SUIT_LETTERS | _PUNCTUATION

    def write(self, text: str) -> int:
        with self._failures_caught():
            # Click tells a text stream by the TypeError that bytes get.
            super().write(str.translate(text, self.replaced))
        return len(text)

    def flush(self) -> None:
        with self._failures_caught():
            super().flush()

    @contextmanager
    def _failures_caught(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Otherwise Python would try the same bytes again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.is_needed:
                raise OutputLost(error) from None


def guard_output() -> None:
    """From now on, a failure of standard output raises `OutputLost`, and one of standard error is ignored."""
    # A stream that was closed is replaced by one whose every write fails.
    out, err = (one or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w") for one in (sys.stdout, sys.stderr))
    sys.stdout, sys.stderr = _Output(out, is_needed=True), _Output(err, is_needed=False)


def print_bytes(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
    except OSError as error:
        raise OutputLost(error) from None


def use_ascii_signs() -> None:
    """For `--ascii`, whichever voice a text comes from. Words keep their accents."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, _Output):
            stream.replaced = SUIT_LETTERS | _PUNCTUATION
