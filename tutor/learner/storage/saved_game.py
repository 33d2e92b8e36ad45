"""A game as the store holds it. Reading one checks its moves and its players."""

from __future__ import annotations

import json
from collections import Counter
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
    replayed: Match
    at: float
    origin: str
    """The lesson step that the game belongs to; empty for practice."""
    assisted: Assisted

    @property
    def over(self) -> bool:
        return self.replayed.is_over

    def match(self) -> Match:
        return self.replayed


@lru_cache(maxsize=64)
def _match(record: str) -> Match:
    return engine.read_record(json.loads(record))


def read_seating(seating: str) -> Mapping[str, Any]:
    """Like the other readers here, it raises for what is damaged or what only a newer version knows."""
    seats: Mapping[str, Any] = json.loads(seating)
    players = seats["players"]
    are_known = all(
        all(isinstance(one[key], kind) for key, kind in _PLAYER.items()) and one["level"] in (None, *LEVELS)
        for one in players
    )
    has_person = any(one["level"] is None for one in players)
    if not (are_known and has_person and isinstance(seats["open_hands"], bool)):
        raise ValueError("cannot be seated")
    return seats


def read_game(number: int, seating: str, record: str, at: float, origin: str, assisted: str) -> SavedGame:
    match, seats = _match(record), read_seating(seating)
    if len(seats["players"]) != match.rules.players:
        raise ValueError("cannot be seated")
    places = frozenset((int(played), int(move)) for played, move in json.loads(assisted))
    return SavedGame(number, seats, match, at if 0 <= at < 3e10 else 0.0, origin, places)


def write_winners(match: Match) -> str:
    """One sign for each finished round: the seat that won it, or a dash for a draw."""
    outcomes = (played.outcome for played in match.rounds if played.outcome)
    return "".join("-" if one.winner is None else str(one.winner) for one in outcomes)


def read_winners(seating: str, winners: str) -> tuple[Mapping[str, Any], Counter[int | None]]:
    """A damaged sign costs the count one round."""
    seats = {"-": None} | {str(seat): seat for seat in range(10)}
    return read_seating(seating), Counter(seats[sign] for sign in winners if sign in seats)
