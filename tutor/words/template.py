"""Parses the angle-bracket placeholders that the catalogue and the lessons share."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief

DEEPEST = 8


@dataclass(frozen=True)
class Slot:
    """`<the 7o>` has words alone; `<count: card|cards>` has branches too."""

    words: tuple[str, ...]
    branches: tuple[Template, ...] = ()


Template = tuple[str | Slot, ...]

# A bracket opens a placeholder only before a letter or digit, so "3 < 4" is text; "<<" is a bracket.
_TOKEN = re.compile(r"<<|<(?P<head>\w[^<>:|]*)(?P<end>>|: ?)?|[|>]")


@lru_cache(maxsize=4096)
def parse(text: str) -> Template:
    template, _, _ = _branch(text, 0, 0)
    return template


def _branch(text: str, start: int, depth: int) -> tuple[Template, int, str]:
    """Parses up to the end of a branch: its parts, where it stopped, and the mark that stopped it."""
    parts: list[str | Slot] = []
    while token := _TOKEN.search(text, start):
        parts.append(text[start : token.start()])
        start = token.end()
        if token["head"]:
            if not token["end"] or depth >= DEEPEST:
                raise UnreadableError("open-placeholder", word=brief(text[token.start() :]))
            branches, mark = [], token["end"]
            while mark != ">":
                branch, start, mark = _branch(text, start, depth + 1)
                if not mark:
                    raise UnreadableError("open-placeholder", word=brief(text[token.start() :]))
                branches.append(branch)
            parts.append(Slot(tuple(token["head"].split()), tuple(branches)))
        elif depth and token[0] in "|>":
            return tuple(filter(None, parts)), start, token[0]
        else:
            parts.append(token[0][0])
    return tuple(filter(None, [*parts, text[start:]])), len(text), ""
