"""The rows of an exported learner, as JSON holds them and as the store does."""

from __future__ import annotations

import json
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from tutor.engine.position import Position
from tutor.engine.record import RECORD_FORMAT
from tutor.engine.rules import read_rules
from tutor.learner.answers import Logged
from tutor.learner.storage.saved_game import read_seating

LONGEST_ROW = 4 * 2**20
"""In characters. A match of 99 rounds, with its choices, takes about a quarter of this."""

Returned = TypeVar("Returned")
Stepwise = Generator[float, None, Returned]
"""Slow work that often yields the share that is done, and returns its result. Closing it cancels it."""

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Time = Annotated[float, Field(ge=0, le=3e10)]


class _Row(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, str_max_length=LONGEST_ROW)


class ProfileRow(_Row):
    identity: Annotated[str, Field(min_length=1, max_length=64)]
    """Random, and the same in every export of this person."""
    name: str
    settings: dict[str, Any]
    bookmark: dict[str, Any]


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


class GameColumns(NamedTuple):
    origin: str
    seating: str
    record: str
    at: float
    assisted: str
    over: bool
    winners: str | None


class PackedGame(NamedTuple):
    """A game as the store's columns hold it, which takes a fraction of the memory."""

    id: int
    columns: GameColumns
    choices: list[tuple[Any, ...]]
    opening: str
    """Its players, its rules and its first deal."""
    events: str
    """Every deal and move, a line each."""


class GameRow(_Row):
    id: _Count
    """What the bookmark calls it."""
    origin: str
    seating: dict[str, Any]
    record: dict[str, Any]
    at: _Time
    assisted: list[list[_Count]]
    over: bool
    winners: str | None
    choices: list[ChoiceRow]

    def packed(self) -> PackedGame:
        seating, record, assisted = map(json.dumps, (self.seating, self.record, self.assisted))
        columns = GameColumns(self.origin, seating, record, self.at, assisted, self.over, self.winners)
        choices = [
            tuple((vars(one) | {"position": json.dumps(one.position)}).values()) for one in self.choices
        ]
        return PackedGame(self.id, columns, choices, *self.opening_and_events())

    def opening_and_events(self) -> tuple[str, str]:
        """Raises for what only a newer version knows. The moves are judged later, when the game is read."""
        read_seating(json.dumps(self.seating))
        if self.record["format"] > RECORD_FORMAT:
            raise ValueError("a newer record")
        events = []
        for played in self.record["rounds"]:
            events += [json.dumps(played | {"moves": None}, sort_keys=True), *played["moves"]]
        # An origin starts with its pack, whose name may differ between two computers.
        table = self.origin.partition("/")[2], self.seating, repr(read_rules(self.record["rules"])), events[0]
        return json.dumps(table, sort_keys=True), "\n".join(events) + "\n"


class MistakeRow(_Row):
    id: _Count
    """What the answers call it."""
    position: dict[str, Any]


@dataclass
class ExportedLearner:
    profile: ProfileRow = field(init=False)
    answers: list[Logged] = field(default_factory=list)
    games: list[PackedGame] = field(default_factory=list)
    mistakes: dict[int, Position] = field(default_factory=dict)


CHOICE_COLUMNS = ", ".join(ChoiceRow.model_fields)
GAME_COLUMNS = ", ".join(GameColumns._fields)
