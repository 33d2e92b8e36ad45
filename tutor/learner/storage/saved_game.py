"""A game as the store holds it. One that is handed out can be replayed and seated."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.learner.settings import LEVELS

if TYPE_CHECKING:
    from tutor.engine.match import Match

Assisted = frozenset[tuple[int, int]]
"""The moves that were made after a hint or a warning, each as the index of its round and its own."""
_PLAYER = {"name": str, "level": str | None, "feminine": bool, "coached": bool}


@dataclass(frozen=True)
class SavedGame:
    id: int
    seating: Mapping[str, Any]
    record: str
    over: bool
    at: float
    origin: str
    """The lesson step that the game belongs to; empty for practice."""
    assisted: Assisted

    def match(self) -> Match:
        return _match(self.record)


@lru_cache(maxsize=64)
def _match(record: str) -> Match:
    return engine.read_record(json.loads(record))


def read_game(number: int, seating: str, record: str, at: float, origin: str, assisted: str) -> SavedGame:
    """Raises for a row that is damaged, or that holds what only a newer version knows."""
    match, seats = _match(record), json.loads(seating)
    players = seats["players"]
    is_seated = len(players) == match.rules.players and isinstance(seats["open_hands"], bool)
    are_known = all(
        all(isinstance(one[key], kind) for key, kind in _PLAYER.items()) and one["level"] in (None, *LEVELS)
        for one in players
    )
    if not (is_seated and are_known and any(one["level"] is None for one in players)):
        raise ValueError("cannot be seated")
    places = frozenset((int(played), int(move)) for played, move in json.loads(assisted))
    return SavedGame(number, seats, record, match.is_over, at if 0 <= at < 3e10 else 0.0, origin, places)
