"""PyYAML's parser events. Its pure Python parser is corrected to read as libyaml does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import yaml
from yaml.scanner import ScannerError


class PythonLoader(yaml.BaseLoader):
    """For a PyYAML that was built without libyaml."""

    in_plain = False

    def peek(self, index: int = 0) -> Any:
        # PyYAML alone ends a value inside `{ }` at a question mark.
        character = super().peek(index)
        return "x" if character == "?" and self.in_plain else character

    def scan_plain(self) -> Any:
        self.in_plain = True
        try:
            return super().scan_plain()
        finally:
            self.in_plain = False

    def fetch_more_tokens(self) -> Any:
        try:
            return super().fetch_more_tokens()
        except (ValueError, OverflowError):
            mark = self.get_mark()
            raise ScannerError(None, None, "found an escape or a number out of range", mark) from None


LOADER = getattr(yaml, "CBaseLoader", PythonLoader)


def events_of(lines: list[str]) -> Iterator[Any]:
    events: Iterator[Any] = yaml.parse("\n".join(lines), LOADER)
    return events
