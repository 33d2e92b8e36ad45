"""A position as a file: for `conquian analyze`, or as a puzzle that the validator has passed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from tutor.authoring.names import id_for, portable, title_for
from tutor.authoring.validate import is_faultless
from tutor.content.exercises.exercise import CANNOT
from tutor.content.exercises.task import set_task
from tutor.content.files.yaml_reader import parse_document
from tutor.content.schema.lesson_file import FORMAT, Puzzle, PuzzleFile
from tutor.engine.errors import ConquianError
from tutor.engine.notation import write_position
from tutor.engine.position import Position, Source
from tutor.engine.rules import OF_PLAY
from tutor.words.house_rules import worth_stating

# The kinds of puzzle, most telling first: each one's `ask`, `goal` and theme.
KINDS = {
    "go-out": ("do", "go-out", "going-out"),
    "borrow": ("do", "borrow", "borrowing"),
    "force": ("do", "force", "forcing"),
    "most": ("do", "most", "rearranging"),
    "closest": ("best", "closest", "best-split"),
    "outs": ("outs", "", "outs"),
    "take": ("do", "take", "middle-card"),
}


def _dump(data: object) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True)


def position_text(position: Position) -> str:
    return _dump(write_position(position))


def _puzzle(position: Position, kind: str, name: str) -> dict[str, Any]:
    ask, goal, theme = KINDS[kind]
    written = write_position(position)
    del written["rules"]
    return {
        "id": name,
        "theme": "giving" if position.source is Source.CAMBIO else theme,
        "rules": {
            setting: getattr(position.rules, setting) for setting in worth_stating(position.rules, OF_PLAY)
        },
        "ask": ask,
        **({"goal": goal} if goal else {}),
        "position": written,
    }


def puzzle_text(position: Position, kind: str, name: str, title: str = "") -> str:
    puzzle = _puzzle(position, kind, name)
    if title := title_for(title):
        puzzle = {"id": name, "title": title} | puzzle
    difficulty = set_task(Puzzle.model_validate(puzzle), position.rules).exercise.difficulty()
    return _dump({"format": FORMAT, "puzzles": [{**puzzle, "difficulty": max(100, min(difficulty, 3000))}]})


def _suits(position: Position, kind: str) -> bool:
    if position.source is Source.CAMBIO:
        return kind == "closest"
    if kind == "outs":
        return bool(position.outs())
    accepted = set_task(
        Puzzle.model_validate(_puzzle(position, kind, kind)), position.rules
    ).exercise.accepted
    if kind == "most":
        return len({take.bit_count() for take in position.take_masks}) > 1 and not position.goes_out()
    return CANNOT not in accepted


def fitting_kinds(position: Position) -> Iterator[str]:
    """The kinds that make a question of this position, with no error from the validator."""
    for kind in KINDS:
        with suppress(ConquianError):
            if _suits(position, kind):
                document = parse_document(puzzle_text(position, kind, kind), Path(kind))
                if is_faultless(PuzzleFile.model_validate(document.data).puzzles[0]):
                    yield kind


def named_path(folder: Path, name: str) -> Path:
    return folder / f"{portable(id_for(name, folder.name))}.yaml"
