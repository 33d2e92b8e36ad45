"""A match as all its players share it. Each device sees it through a `GameState` of its own."""

from __future__ import annotations

from collections.abc import Callable
from threading import RLock

from tutor.engine.match import Match
from tutor.learner.storage.store import Assisted


class GameTable:
    def __init__(self, match: Match, assisted: Assisted, save: Callable[[Match, Assisted], None]) -> None:
        self.match, self.assisted, self._save = match, assisted, save
        self.lock = RLock()

    def commit(self, seen: Match, match: Match, assisted: Assisted) -> bool:
        """Saves a change, unless another was made since `seen`. So two moves at once leave one legal game."""
        with self.lock:
            if seen.round is not self.match.round:
                return False
            self._save(match, assisted)
            self.match, self.assisted = match, assisted
        return True
