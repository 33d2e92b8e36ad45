"""The store: profiles, the answer log and saved games. Every write is committed when it returns."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.bookmark import Bookmark, read_bookmark, write_bookmark
from tutor.learner.choices import ChoiceLog
from tutor.learner.database import StoreError, set_aside
from tutor.learner.settings import Settings

if TYPE_CHECKING:
    from tutor.engine.match import Match
    from tutor.engine.position import Position

__all__ = ["Assisted", "Profile", "SavedGame", "Store", "StoreError", "open_store"]

Assisted = frozenset[tuple[int, int]]
"""The moves that were made after a hint or a warning, each as the index of its round and its own."""

_ANSWER_COLUMNS = ", ".join(Logged._fields)


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    """Empty until the learner gives one."""
    settings: Settings
    bookmark: Bookmark | None = None

    @property
    def is_new(self) -> bool:
        """Whether it has never got past the welcome."""
        settings = self.settings
        return not (settings.welcomed or self.bookmark or self.name or settings.house_rules != Rules())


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
        return engine.read_record(json.loads(self.record))


class Store(ChoiceLog):
    def profiles(self) -> list[Profile]:
        """The one used last comes first."""
        rows = self._rows("SELECT id, name, settings, bookmark FROM profiles ORDER BY used DESC, id")
        return [
            Profile(
                number, name, Settings.from_data(json.loads(settings)), read_bookmark(json.loads(bookmark))
            )
            for number, name, settings, bookmark in rows
        ]

    def add_profile(self, name: str, settings: Settings) -> Profile:
        cursor = self._run(
            "INSERT INTO profiles (name, settings) VALUES (?, ?)", name, json.dumps(settings.to_data())
        )
        assert cursor.lastrowid is not None
        return Profile(cursor.lastrowid, name, settings)

    def save_profile(self, profile: Profile) -> None:
        """Also marks it as the one used last."""
        self._run(
            "UPDATE profiles SET name = ?, settings = ?, bookmark = ?,"
            " used = (SELECT max(used) + 1 FROM profiles) WHERE id = ?",
            profile.name,
            json.dumps(profile.settings.to_data()),
            json.dumps(write_bookmark(profile.bookmark)),
            profile.id,
        )

    def log(self, profile: int, answer: Logged) -> None:
        self._run(
            f"INSERT INTO answers (profile, {_ANSWER_COLUMNS}) VALUES (?{', ?' * len(answer)})",
            profile,
            *answer,
        )

    def answers(self, profile: int) -> Sequence[Logged]:
        rows = self._rows(f"SELECT {_ANSWER_COLUMNS} FROM answers WHERE profile = ? ORDER BY id", profile)
        return list(map(Logged._make, rows))

    def add_game(
        self, profile: int, match: Match, seating: Mapping[str, Any], at: float, origin: str = ""
    ) -> int:
        cursor = self._run(
            "INSERT INTO games (profile, origin, seating, record, over, at) VALUES (?, ?, ?, ?, ?, ?)",
            *(
                profile,
                origin,
                json.dumps(seating),
                json.dumps(engine.write_record(match)),
                match.is_over,
                at,
            ),
        )
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def save_game(self, game: int, match: Match, at: float, assisted: Assisted = frozenset()) -> None:
        self._run(
            "UPDATE games SET record = ?, over = ?, at = ?, assisted = ? WHERE id = ?",
            *(json.dumps(engine.write_record(match)), match.is_over, at, json.dumps(sorted(assisted)), game),
        )

    def games(self, profile: int, origin: str = "", limit: int = -1) -> list[SavedGame]:
        """The one played last comes first."""
        return self._games(
            "profile = ? AND origin = ? ORDER BY at DESC, id DESC LIMIT ?", profile, origin, limit
        )

    def game(self, profile: int, number: int) -> SavedGame | None:
        return next(iter(self._games("profile = ? AND id = ?", profile, number)), None)

    def _games(self, which: str, *values: object) -> list[SavedGame]:
        rows = self._rows(
            f"SELECT id, seating, record, over, at, origin, assisted FROM games WHERE {which}", *values
        )
        return [
            SavedGame(
                number,
                json.loads(seating),
                record,
                bool(over),
                at,
                origin,
                frozenset(map(tuple, json.loads(assisted))),
            )
            for number, seating, record, over, at, origin, assisted in rows
        ]

    def keep_mistake(self, profile: int, position: Position) -> int:
        """The number of the position in which the learner erred; the same one each time."""
        row = profile, json.dumps(engine.write_position(position))
        self._run("INSERT OR IGNORE INTO mistakes (profile, position) VALUES (?, ?)", *row)
        number: int = self._run(
            "SELECT id FROM mistakes WHERE profile = ? AND position = ?", *row
        ).fetchone()[0]
        return number

    def mistake(self, number: int) -> Position:
        return engine.read_position(
            json.loads(self._run("SELECT position FROM mistakes WHERE id = ?", number).fetchone()[0])
        )


def open_store(path: Path) -> Store:
    """The store for a run of the tutor. A damaged one is set aside, and `notice` then says where."""
    store = None
    try:
        store = Store(path, exclusive=True)
        store.verify()
        store.profiles()
        return store
    except (ValueError, TypeError) as error:
        if store:
            store.close()
        if isinstance(error, StoreError) and error.problem != "store-damaged":
            raise
    kept = set_aside(path)
    store = Store(path, exclusive=True)
    store.notice = StoreError("store-set-aside", path=str(kept))
    return store
