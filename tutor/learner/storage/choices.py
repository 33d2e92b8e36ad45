"""The real choices of a learner's own games, each as it was first met, and what the coach made of them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from tutor import engine
from tutor.learner.storage.database import SOUND_TIME, Database, typed

if TYPE_CHECKING:
    from tutor.engine.moves import Move
    from tutor.engine.position import Position

LATEST_CHOICES = 3000
"""How many are read, so that no screen slows with the years. The error rate needs about half as many."""
# A game under a negative id belongs to an import that has not finished.
_FINISHED = "profile = ? AND finished = 1 AND game NOT IN (SELECT id FROM games WHERE profile < 0)"


class LoggedChoice(NamedTuple):
    id: int
    game: int
    round: int
    open_hands: bool
    position_text: str
    move_text: str
    """The first move tried, even if a warning then stopped it. Empty if help came first."""
    at: float
    loss: float | None
    """In points; None until it is graded, and for a choice made with help."""
    topics: str | None
    """Each topic of the method that it tested, after `+` if it was right or `-`. None until found."""

    @property
    def results(self) -> dict[str, bool]:
        return {word[1:]: word[0] == "+" for word in (self.topics or "").split()}

    def position(self) -> Position:
        return engine.read_position(json.loads(self.position_text))

    def move(self) -> Move:
        return engine.read_move(self.move_text)


class ChoiceLog(Database):
    def note_choice(
        self,
        profile: int,
        place: tuple[int, int],
        open_hands: bool,
        position: Position,
        move: Move | None,
        at: float,
    ) -> None:
        """`place` is the game and its round. A position met again, after a warning or an undo, is ignored."""
        self._run(
            "INSERT OR IGNORE INTO choices (profile, game, round, open_hands, position, move, at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(profile, *place, open_hands, json.dumps(engine.write_position(position)), str(move or ""), at),
        )

    def finish_choices(self, place: tuple[int, int]) -> None:
        self._run("UPDATE choices SET finished = 1 WHERE game = ? AND round = ?", *place)

    def grade_choice(self, number: int, loss: float, results: Iterable[tuple[str, bool]]) -> None:
        topics = " ".join(("+" if is_right else "-") + topic for topic, is_right in results)
        self._run("UPDATE choices SET loss = ?, topics = ? WHERE id = ?", loss, topics, number)

    def choices(self, profile: int) -> list[LoggedChoice]:
        """The latest of finished rounds, oldest first."""
        columns = "id, game, round, open_hands, position, move, at, loss, topics"
        sound = (
            f"{typed('integer', 'game, round')} AND {typed('text', 'position, move')}"
            " AND typeof(topics) IN ('text', 'null')"
            f" AND {SOUND_TIME} AND (loss IS NULL OR loss BETWEEN 0 AND 100)"
        )
        which = f"{_FINISHED} ORDER BY id DESC LIMIT ?"
        rows = self._sound_rows("choices", columns, sound, which, profile, LATEST_CHOICES)
        return list(map(LoggedChoice._make, reversed(rows)))

    def days_played(self, profile: int) -> set[date]:
        """Those on which the learner made a choice in a round that was finished."""
        rows = self._rows(
            f"SELECT min(at) FROM choices WHERE {_FINISHED} AND {SOUND_TIME}"
            # Every time zone's midnight falls on a quarter of an hour.
            " GROUP BY CAST(at / 900 AS INTEGER)",
            profile,
        )
        return {date.fromtimestamp(at) for (at,) in rows}

    def is_readable(self, choice: LoggedChoice) -> bool:
        """Whether its position and move can be read. This is slow, so `choices` does not check it."""
        return bool(self.read_row("choices", choice.id, lambda: choice.position().is_legal(choice.move())))
