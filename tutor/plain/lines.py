"""A line that plain mode can say of a view, with the rule for when it is said."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from tutor.activities.core.views import Chart
from tutor.plain.speech import said, sentence
from tutor.words import Voice


class When(IntEnum):
    """When a line is worth saying. Asking for the table says them all."""

    NEW = 0
    """At a new question, and whenever it changes."""
    CHANGED = 1
    """Only once it has changed: "You have no melds"."""
    FRESH = 2
    """Only at a new question, since the moves that change it are told."""
    UNTOLD = 3
    """Like `FRESH` in a game or its review, where each move is told; elsewhere like `NEW`."""
    ASKED = 4
    UNASKED = 5
    """Like `NEW`, but left out when everything is said: "The list goes on"."""


@dataclass(frozen=True)
class Line:
    topic: str
    words: str
    when: When = When.NEW


def chart_lines(voice: Voice, chart: Chart | None, when: When) -> list[Line]:
    """Its title, and the shape of its line `when` that is wanted."""
    if chart is None:
        return []
    values, parts = [round(value) for value in chart.values], []
    if len(values) > 1:
        facts = {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}
        parts.append(voice.plain("plain.page.chart", **facts))
    if chart.mark is not None and chart.mark < len(values):
        parts.append(voice.plain("plain.page.mark", value=values[chart.mark]))
    parts += (voice.plain("plain.page.line", name=name, value=round(value)) for name, value in chart.lines)
    return [Line("chart", sentence(said(voice, chart.title))), Line("shape", sentence(*parts), when)]
