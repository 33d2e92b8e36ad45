"""Lays out moves side by side, as lines for the coach's box."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, zip_longest

from tutor.activities.core.views import MoveRow
from tutor.words import Text, Voice
from tutor.words.wrap import cells, wrap

_INDENT = 2
_MOST_WIDTH = 44
_MOST_NAME = 8


def with_rows(
    voice: Voice, words: list[Text], rows: Sequence[MoveRow], width: int, height: int
) -> list[Text]:
    """The rows below the words. Where room is short, the blank lines go, and then each row's later helps."""
    if not rows:
        return words
    heading, *whole = _blocks(voice, rows, width, is_short=False)
    spacious = [*words, Text(), *heading, *[line for block in whole for line in (Text(), *block)][1:]]
    tight = [*words, *heading, *chain(*whole)]
    short = [*words, *chain(*_blocks(voice, rows, width, is_short=True))]
    return next((lines for lines in (spacious, tight) if len(lines) <= height), short)


def _blocks(voice: Voice, rows: Sequence[MoveRow], width: int, is_short: bool) -> list[list[Text]]:
    """A line of headings, and then for each move its label above its counts."""
    need, helps = voice("coach.table.need"), voice("coach.table.helps")
    safety = wrap(rows[0].safety_heading, _MOST_NAME)[0]
    left = cells(str(need)) + 1
    right = max(cells(str(one)) for one in (safety, *(row.safety for row in rows)))
    middle = min(width, _MOST_WIDTH) - left - right
    blocks = [[(_padded(need, left) + _padded(helps, middle) + safety).styled("faint")]]
    for row in rows:
        first, *rest = wrap(row.label.styled("strong") if row.is_best else row.label, width - _INDENT)
        lines = [_padded(Text.of("▸" * row.is_best), _INDENT) + first, *(_indented(line) for line in rest)]
        helping = _first_helps(row.helps, middle - 1) if is_short else wrap(row.helps, middle - 1)
        for one, two, three in zip_longest([_indented(row.need)], helping, [row.safety], fillvalue=Text()):
            lines.append(_padded(one, left) + _padded(two, middle) + three)
        blocks.append(lines)
    return blocks


def _first_helps(helps: Text, width: int) -> list[Text]:
    """One line: as many cards as fit, and how many more there are."""
    chips = [Text((span,)) for span in helps.spans if span.card]
    shorter = (Text.join([*chips[:shown], f"+{len(chips) - shown}"]) for shown in reversed(range(len(chips))))
    ways = (wrap(one, width) for one in (helps, *shorter))
    return next((lines for lines in ways if len(lines) == 1), wrap(helps, width))


def _indented(text: Text) -> Text:
    return Text.of(" " * _INDENT) + text


def _padded(text: Text, width: int) -> Text:
    return text + " " * (width - cells(str(text)))
