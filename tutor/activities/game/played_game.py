"""A match with who played it, and where they had help."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.game.seating import Seating
from tutor.engine.match import Match
from tutor.learner.storage.store import Assisted, SavedGame


@dataclass(frozen=True)
class PlayedGame:
    match: Match
    seating: Seating
    assisted: Assisted = frozenset()

    @staticmethod
    def of(saved: SavedGame) -> PlayedGame:
        return PlayedGame(saved.match(), Seating.from_data(saved.seating), saved.assisted)
