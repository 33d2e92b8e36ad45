"""Makes standard output safe for whatever it leads to: a narrow encoding, a closed pipe, a full disk."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import Any, TextIO

from tutor.words.card_names import ASCII_GLYPHS, GLYPHS

_SUIT_SIGNS = "".join(GLYPHS.values())
_LETTERS = str.maketrans(_SUIT_SIGNS, "".join(ASCII_GLYPHS.values()))
_PUNCTUATION = str.maketrans("’“”«»–—−·•×", '\'""""-----x') | str.maketrans({"…": "...", "→": "->"})


class OutputLost(BaseException):
    """Nothing more can be written. Like `SystemExit`, it passes the handlers meant for other faults."""

    def __init__(self, error: OSError) -> None:
        self.error = error

    @property
    def is_closed_pipe(self) -> bool:
        # Windows calls it an invalid argument.
        return self.error.errno == errno.EPIPE or (os.name == "nt" and self.error.errno == errno.EINVAL)


def can_hold_suits(stream: TextIO | None) -> bool:
    return _can_hold(_SUIT_SIGNS, getattr(stream, "encoding", None) or "utf-8")


def _can_hold(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def _stand_in(character: str, encoding: str) -> str:
    if _can_hold(character, encoding):
        return character
    bare = unicodedata.normalize("NFKD", character.translate(_PUNCTUATION)).encode("ascii", "ignore").decode()
    return bare or ("" if character in "¿¡" else "?")


class _Sink(io.BufferedIOBase):
    """The bytes of a standard stream. After its first failure it drops them."""

    def __init__(self, stream: TextIO | None, is_needed: bool) -> None:
        self.stream, self.is_needed, self.has_failed = stream, is_needed, False

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self.stream is not None and self.stream.isatty()

    def fileno(self) -> int:
        return self.stream.fileno() if self.stream else super().fileno()

    def write(self, data: Any) -> int:
        try:
            if self.stream:
                self.stream.buffer.write(data)
            elif data:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        except OSError as error:
            self._fail(error)
        return len(data)

    def flush(self) -> None:
        try:
            if self.stream and not self.stream.closed:
                self.stream.flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        if self.has_failed:
            return
        self.has_failed = True
        # Python would flush what is left once more as it exits, and complain.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())
        if self.is_needed:
            raise OutputLost(error) from None


class _Output(io.TextIOWrapper):
    """Writes a stand-in for each character that the stream cannot hold."""

    def __init__(self, stream: TextIO | None, is_needed: bool) -> None:
        self.holds = codecs.lookup(stream.encoding if stream else "utf-8").name
        # If one suit is a letter, all are.
        self.replaced: dict[int, Any] = {} if can_hold_suits(stream) else _LETTERS
        # Click would go around a stream that says it is ASCII.
        encoding = "utf-8" if self.holds == "ascii" else self.holds
        sink: Any = _Sink(stream, is_needed)
        super().__init__(sink, encoding, line_buffering=sink.isatty() or not is_needed, write_through=True)

    def write(self, text: str) -> int:
        # Click tells a text stream by the TypeError that bytes get.
        fitted = str.translate(text, self.replaced)
        if not _can_hold(fitted, self.holds):
            fitted = "".join(_stand_in(character, self.holds) for character in fitted)
        super().write(fitted)
        return len(text)


def guard_output() -> None:
    """From now on, a failure of standard output raises `OutputLost`, and one of standard error is let be."""
    sys.stdout, sys.stderr = _Output(sys.stdout, is_needed=True), _Output(sys.stderr, is_needed=False)


def write_no_signs() -> None:
    """For `--ascii`, whichever voice a text comes from. Words keep their accents."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, _Output):
            stream.replaced = _LETTERS | _PUNCTUATION
