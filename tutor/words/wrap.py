"""The wrapping that the screens and the validator share, and what fits the coach's box."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rich.cells import cell_len, chop_cells, split_graphemes

from tutor.words.medium import TERMINAL, Medium
from tutor.words.text import Span, Text

BOX_WIDTH, BOX_LINES, TALL_BOX_LINES = TERMINAL.width, TERMINAL.lines, TERMINAL.tall_lines
PROMPT_LINES = 2
"""Kept for telling the learner which keys make a move."""
OPTION_INDENT = 3
TITLE_WIDTH = 34


def _drawn(text: str) -> str:
    """The screens draw a space for each character that could steer the terminal."""
    return text if text.isprintable() else "".join(one if one.isprintable() else " " for one in text)


def cells(text: str) -> int:
    """How many terminal columns the text takes, by the measure that Textual lays out with."""
    return len(text) if text.isascii() else cell_len(_drawn(text))


def letters(text: str) -> list[str]:
    """The text as it is drawn, each letter with its accents and marks. Text is only cut between these."""
    drawn = _drawn(text)
    return [drawn[start:end] for start, end, _ in split_graphemes(drawn)[0]]


def first_letters(text: str, most: int) -> str:
    """At most so many characters, and no letter without its marks."""
    return text[: max((end for _, end, _ in split_graphemes(text[: most + 1])[0] if end <= most), default=0)]


def _pieces(span: Span, width: int) -> Iterator[str]:
    """Words, cut to the width, and the white space between them."""
    if span.role == "chip":
        yield f" {span.text} "
        return
    for piece in re.findall(r"\n| +|[^ \n]+", span.text):
        yield from chop_cells(_drawn(piece), width) if piece.strip() and cells(piece) > width else [piece]


def _words(text: Text, width: int) -> Iterator[list[Span] | str]:
    """Unbreakable runs of spans, and the white space between them."""
    word: list[Span] = []
    for span in text.spans:
        for piece in filter(None, _pieces(span, width)):
            is_space = not piece.strip(" \n")
            if word and (is_space or sum(cells(part.text) for part in word) + cells(piece) > width):
                yield word
                word = []
            if is_space:
                yield piece
            else:
                word.append(Span(piece, span.role, span.card, span.action))
    if word:
        yield word


def wrap(text: Text, width: int = BOX_WIDTH) -> list[Text]:
    lines: list[list[Span]] = [[]]
    used, gap = 0, ""
    for word in _words(text, max(width, 1)):
        if word == "\n":
            lines.append([])
            used, gap = 0, ""
        elif isinstance(word, str):
            gap = word
        else:
            line = lines[-1]
            size = sum(cells(span.text) for span in word)
            if gap and line and line[-1].role == word[0].role == "chip" and used + size - 1 <= width:
                # Cards side by side share one strip.
                word, gap, size = [replace(word[0], text=word[0].text[1:]), *word[1:]], "", size - 1
            if line and used + len(gap) + size > width:
                lines.append(line := [])
                used = 0
            if line and gap:
                line.append(Span(gap))
                used += len(gap)
            line += word
            used, gap = used + size, ""
    return [Text(tuple(line)) for line in lines]


def shortened(text: Text, width: int) -> Text:
    """One line, ending in an ellipsis if the text is longer."""
    lines = wrap(text, width)
    return lines[0] if len(lines) == 1 else wrap(text, width - 1)[0] + "…"


def height(paragraphs: Iterable[Text], options: Iterable[Text] = (), width: int = BOX_WIDTH) -> int:
    """The lines taken by paragraphs with a blank line between them, and by a list of options below."""
    blocks = [len(wrap(paragraph, width)) for paragraph in paragraphs if paragraph]
    if listed := sum(len(wrap(option, width - OPTION_INDENT)) for option in options):
        blocks.append(listed)
    return sum(blocks) + max(len(blocks) - 1, 0)


def spare_lines(
    medium: Medium, paragraphs: Iterable[Text], options: Iterable[Text] = (), is_tall: bool = False
) -> int:
    """Below zero if the coach's box must scroll to show these."""
    return (medium.tall_lines if is_tall else medium.lines) - height(paragraphs, options, medium.width)
