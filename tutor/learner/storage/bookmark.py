"""What "continue" goes back to."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class LessonMark:
    pack: str
    item: str


@dataclass(frozen=True)
class PuzzlesMark:
    mode: str
    theme: str = ""


@dataclass(frozen=True)
class GameMark:
    game: int | None = None
    """Its number in the store. A bookmark without one means the game played last."""


@dataclass(frozen=True)
class TableMark:
    table: int


Bookmark = LessonMark | PuzzlesMark | GameMark | TableMark
_KINDS = {LessonMark: "lesson", PuzzlesMark: "puzzles", GameMark: "game", TableMark: "table"}


def write_bookmark(mark: Bookmark | None) -> dict[str, Any]:
    return {"kind": _KINDS[type(mark)], **asdict(mark)} if mark else {}


def read_bookmark(data: object) -> Bookmark | None:
    match data:
        case {"kind": "lesson", "pack": str(pack), "item": str(item)}:
            return LessonMark(pack, item)
        case {"kind": "puzzles", "mode": str(mode), "theme": str(theme)}:
            return PuzzlesMark(mode, theme)
        case {"kind": "game", "game": int(game)}:
            return GameMark(game)
        case {"kind": "game"}:
            return GameMark()
        case {"kind": "table", "table": int(table)}:
            return TableMark(table)
    return None
