"""Reads a JSON text one value at a time, so that only one need be in memory."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

_SPACE, _DECODER = re.compile(r"\s*"), json.JSONDecoder()


class TooLongError(ValueError):
    """A value does not end within the limit."""


class JsonStream:
    """Its methods raise `ValueError` for what is not JSON, or not what was asked for."""

    def __init__(self, text: TextIO, longest: int) -> None:
        """`longest` is the limit on one value, in characters."""
        self._text, self._longest = text, longest
        self._window, self._at, self._dropped = "", 0, 0

    @property
    def position(self) -> int:
        return self._dropped + self._at

    def peek(self) -> str:
        """The next sign that is no space, or nothing at the end. The longest value is then in the window."""
        while True:
            self._at = space.end() if (space := _SPACE.match(self._window, self._at)) else self._at
            is_enough = len(self._window) - self._at > self._longest
            if is_enough or not (more := self._text.read(self._longest // 8)):
                return self._window[self._at : self._at + 1]
            self._dropped, self._window, self._at = self.position, self._window[self._at :] + more, 0

    def _take(self, sign: str) -> None:
        if self.peek() != sign:
            raise ValueError(f"no {sign}")
        self._at += 1

    def value(self) -> Any:
        self.peek()
        try:
            value, self._at = _DECODER.raw_decode(self._window, self._at)
        except json.JSONDecodeError as error:
            raise TooLongError if error.pos - self._at >= self._longest else error from None
        return value

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
        while self.peek() != closing:
            self._take(",")
            yield
        self._take(closing)

    def items(self) -> Iterator[Any]:
        """Those of the list that comes next."""
        return (self.value() for _ in self._parts("[", "]"))

    def keys(self, known: set[str]) -> Iterator[str]:
        """Those of the object that comes next, each of which may come once. The caller reads each value."""
        left = set(known)
        for _ in self._parts("{", "}"):
            if (key := str(self.value())) not in left:
                raise ValueError("an unknown key")
            left.remove(key)
            self._take(":")
            yield key
