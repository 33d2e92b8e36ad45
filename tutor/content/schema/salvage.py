"""Keeps what is sound in a file with schema faults, so that one run can report the other faults too."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from tutor.content.exercises.remarks import Prose
from tutor.content.files.yaml_reader import Document
from tutor.content.schema.lesson_file import Lesson, Puzzle, PuzzleFile, Step, errors_in
from tutor.content.schema.step_keys import KIND_KEYS, Strict
from tutor.engine.faults import ConquianError, Key
from tutor.engine.fields import read_list

Part = TypeVar("Part", bound=Strict)
LOST = "?"
"""Starts the id of a step or lesson whose own could not be read. No real id does."""
_UNTOLD = Prose({"": "…"})
_STAND_INS: dict[str, object] = {"say": _UNTOLD, "title": _UNTOLD, "theme": "pack", "format": 1, "id": "lost"}
_DECISIVE = {"ask", "rules", "by_deal", *KIND_KEYS} - {"show"}
"""Without one of these, a step would be another step, and its faults would mislead."""


def without_echoes(errors: Iterable[ConquianError]) -> list[ConquianError]:
    """Leaves out that a key is missing, where it is only misspelt."""
    errors = list(errors)
    meant = {(*error.key[:-1], error.facts.get("near")) for error in errors if error.problem == "unknown-key"}
    return [
        error
        for error in errors
        if error.problem not in ("missing-key", "no-format") or error.key not in meant
    ]


def is_lost(step: Step) -> bool:
    """Whether this only holds the place of a step that could not be read."""
    return not step.model_fields_set - {"id"}


def salvaged(document: Document, model: type[Lesson] | type[PuzzleFile]) -> Lesson | PuzzleFile:
    """Every step keeps its index, and so its place in the file."""
    data = _respelt(document, (), document.data, model)
    if model is PuzzleFile:
        listed = enumerate(read_list(data.get("puzzles", [])))
        return PuzzleFile.model_construct(
            puzzles=[_step(document, ("puzzles", n), one, Puzzle) for n, one in listed]
        )
    steps = [
        _step(document, ("steps", n), one, Step) for n, one in enumerate(read_list(data.get("steps", [])))
    ]
    if lesson := _mended({**data, "steps": [{"id": "lost"}]}, Lesson, LOST + str(document.path)):
        return lesson.model_copy(update={"steps": steps})
    # With its `rules` unknown, no step can be set up.
    document.remnants |= {("steps", n): step for n, step in enumerate(steps) if not is_lost(step)}
    return Lesson.model_construct(id=LOST + str(document.path), title=_UNTOLD, steps=[])


def _step(document: Document, key: Key, data: object, model: type[Part]) -> Part:
    name = f"{LOST}{document.path}{key[-1]}"
    mapping = _respelt(document, key, data, model)
    if step := _mended(mapping, model, name):
        return step
    faulty = {error.key[0] for error in _errors(mapping, model)} | {"id"}
    kept = {one: value for one, value in mapping.items() if one in Step.model_fields and one not in faulty}
    document.remnants[key] = Step.model_validate({**kept, "id": "lost"})
    return model.model_construct(id=name)


def _errors(data: object, model: type[Strict]) -> list[ConquianError]:
    try:
        model.model_validate(data)
    except ValidationError as failure:
        return list(errors_in(failure, model))
    return []


def _respelt(document: Document, key: Key, data: object, model: type[Strict]) -> dict[str, Any]:
    """The mapping with each misspelt key read as the key that was meant."""
    mapping = dict(data) if isinstance(data, Mapping) else {}
    for error in _errors({name: "" for name in mapping if name not in model.model_fields}, model):
        if error.problem == "unknown-key":
            value, meant = mapping.pop(error.key[0]), str(error.facts["near"])
            if meant and meant not in mapping:
                mapping[meant] = value
                document.respelt[(*key, meant)] = str(error.key[0])
    return mapping


def _mended(data: dict[str, Any], model: type[Part], lost_id: str) -> Part | None:
    faulty = {str(error.key[0]) for error in _errors(data, model)}
    if faulty & _DECISIVE or not data:
        return None
    kept = {name: value for name, value in data.items() if name not in faulty}
    part = model.model_validate(kept | {name: _STAND_INS[name] for name in faulty & set(_STAND_INS)})
    return part.model_copy(update={"id": lost_id}) if "id" in faulty else part
