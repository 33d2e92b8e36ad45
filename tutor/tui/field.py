"""The line to type in. Several pasted lines are joined into one."""

from __future__ import annotations

from textual import events
from textual.widgets import Input


class Field(Input):
    def on_paste(self, event: events.Paste) -> None:
        # Textual would keep the first line alone.
        event.text = " ".join(filter(None, map(str.strip, event.text.splitlines())))
