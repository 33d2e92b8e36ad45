"""One learner as one JSON file, which any later version must read."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tutor import engine
from tutor.engine.faults import ConquianError
from tutor.learner.storage.saved_game import SavedGame, read_game

KIND, FORMAT = "conquian-learner", 1
MOST_MEGABYTES = 50

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Time = Annotated[float, Field(ge=0, le=3e10)]


class _Row(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class AnswerRow(_Row):
    pack: str
    item: str
    step: str
    mode: str
    result: str
    at: _Time
    skill: str
    attempt: _Count
    misses: _Count
    helped: bool
    score: Annotated[int, Field(ge=0, le=5000)]
    given: str


class ChoiceRow(_Row):
    round: _Count
    open_hands: bool
    position: dict[str, Any]
    move: str
    at: _Time
    finished: bool
    loss: Annotated[float, Field(ge=0, le=100)] | None
    habit: str
    idea: str


class GameRow(_Row):
    id: _Count
    """What the bookmark calls it."""
    origin: str
    seating: dict[str, Any]
    record: dict[str, Any]
    at: _Time
    assisted: list[list[_Count]]
    choices: list[ChoiceRow]

    def saved(self) -> SavedGame:
        seating, record, assisted = map(json.dumps, (self.seating, self.record, self.assisted))
        return read_game(self.id, seating, record, self.at, self.origin, assisted)


class MistakeRow(_Row):
    id: _Count
    """What the answers call it."""
    position: dict[str, Any]


class LearnerFile(_Row):
    identity: Annotated[str, Field(min_length=1, max_length=64)]
    """Random, and the same in every export of this person."""
    name: str
    settings: dict[str, Any]
    bookmark: dict[str, Any]
    answers: list[AnswerRow]
    games: list[GameRow]
    mistakes: list[MistakeRow]


def _checksum(learner: object) -> str:
    """Of the values alone, so that other line endings or spacing do no harm."""
    text = json.dumps(learner, sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    return hashlib.sha256(text.encode()).hexdigest()


def write_learner(learner: LearnerFile) -> str:
    data = learner.model_dump()
    return json.dumps({"kind": KIND, "format": FORMAT, "sha256": _checksum(data), "learner": data}) + "\n"


def read_learner(path: Path) -> LearnerFile:
    """The whole file, proved sound, or an error that says why not."""
    name, most = str(path), MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise ConquianError("store.learner-file-unopened", path=name, cause=error.strerror) from None
    if len(raw) > most:
        raise ConquianError("store.learner-file-large", path=name, most=MOST_MEGABYTES)
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        was_one = KIND.encode() in raw[:100] or f'{{"kind": "{KIND}'.encode().startswith(raw)
        raise ConquianError(
            "store.learner-file-damaged" if was_one else "store.learner-file-other", path=name
        ) from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise ConquianError("store.learner-file-other", path=name)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise ConquianError("store.learner-file-newer", path=name)
    try:
        if data["format"] != FORMAT or data["sha256"] != _checksum(data["learner"]):
            raise ValueError("not as it was written")
        learner = LearnerFile.model_validate(data["learner"])
    except (ValueError, KeyError, RecursionError):
        raise ConquianError("store.learner-file-damaged", path=name) from None
    try:
        _read_cards(learner)
    except (ValueError, TypeError, LookupError, AttributeError):
        # It is as it was exported, so it holds a rule or a move that this version lacks.
        raise ConquianError("store.learner-file-newer", path=name) from None
    return learner


def _read_cards(learner: LearnerFile) -> None:
    for game in learner.games:
        game.saved()
    for mistake in learner.mistakes:
        engine.read_position(mistake.position)
