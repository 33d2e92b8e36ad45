"""The SQLite file: profiles, the answer log and saved games. Every write is committed when it returns."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.engine.faults import ConquianError
from tutor.engine.match import Match
from tutor.engine.notation import read_position, write_position
from tutor.engine.position import Position
from tutor.engine.record import read_record, write_record
from tutor.learner.answers import Logged
from tutor.learner.settings import Settings

# Each entry takes the store one version further. Released entries never change.
MIGRATIONS = (
    """
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, settings TEXT NOT NULL,
        bookmark TEXT NOT NULL DEFAULT '{}', used INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles,
        pack TEXT NOT NULL, item TEXT NOT NULL, step TEXT NOT NULL, mode TEXT NOT NULL, result TEXT NOT NULL,
        at REAL NOT NULL, skill TEXT NOT NULL, attempt INTEGER NOT NULL, misses INTEGER NOT NULL,
        helped INTEGER NOT NULL, score INTEGER NOT NULL);
    CREATE INDEX answers_by_profile ON answers (profile, id);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, origin TEXT NOT NULL,
        seating TEXT NOT NULL, record TEXT NOT NULL, over INTEGER NOT NULL, at REAL NOT NULL);
    CREATE TABLE mistakes (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, position TEXT NOT NULL,
        UNIQUE (profile, position))
    """,
)
_ANSWER_COLUMNS = ", ".join(Logged._fields)


class StoreError(ConquianError):
    """The store cannot be opened or written. What it held is untouched."""


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    """Empty until the learner gives one."""
    settings: Settings
    bookmark: Mapping[str, Any]
    """What "continue" goes back to."""


@dataclass(frozen=True)
class SavedGame:
    id: int
    seating: Mapping[str, Any]
    record: str
    over: bool
    at: float

    def match(self) -> Match:
        return read_record(json.loads(self.record))


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The first reading of the log happens on a worker thread.
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise self._error(error) from None
        self._migrate()

    def _error(self, error: Exception) -> StoreError:
        return StoreError(
            "store-failed", path=str(self.path), cause=getattr(error, "strerror", None) or str(error)
        )

    def _run(self, sql: str, *values: object) -> sqlite3.Cursor:
        try:
            return self._db.execute(sql, values)
        except sqlite3.Error as error:
            raise self._error(error) from None

    def _version(self) -> int:
        version: int = self._run("PRAGMA user_version").fetchone()[0]
        return version

    def _migrate(self) -> None:
        if self._version() > len(MIGRATIONS):
            raise StoreError("store-newer", path=str(self.path))
        if self._version() == len(MIGRATIONS):
            return
        self._run("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[self._version() :]:
            for statement in migration.split(";"):
                self._run(statement)
        self._run(f"PRAGMA user_version = {len(MIGRATIONS)}")
        self._run("COMMIT")

    def close(self) -> None:
        self._db.close()

    def profiles(self) -> list[Profile]:
        """The one used last comes first."""
        rows = self._run("SELECT id, name, settings, bookmark FROM profiles ORDER BY used DESC, id")
        return [
            Profile(number, name, Settings.from_data(json.loads(settings)), json.loads(bookmark))
            for number, name, settings, bookmark in rows
        ]

    def add_profile(self, name: str, settings: Settings) -> Profile:
        cursor = self._run(
            "INSERT INTO profiles (name, settings) VALUES (?, ?)", name, json.dumps(settings.to_data())
        )
        assert cursor.lastrowid is not None
        return Profile(cursor.lastrowid, name, settings, {})

    def save_profile(self, profile: Profile) -> None:
        """Also marks it as the one used last."""
        self._run(
            "UPDATE profiles SET name = ?, settings = ?, bookmark = ?,"
            " used = (SELECT max(used) + 1 FROM profiles) WHERE id = ?",
            profile.name,
            json.dumps(profile.settings.to_data()),
            json.dumps(profile.bookmark),
            profile.id,
        )

    def log(self, profile: int, answer: Logged) -> None:
        self._run(
            f"INSERT INTO answers (profile, {_ANSWER_COLUMNS}) VALUES (?{', ?' * len(answer)})",
            profile,
            *answer,
        )

    def answers(self, profile: int) -> Sequence[Logged]:
        rows = self._run(f"SELECT {_ANSWER_COLUMNS} FROM answers WHERE profile = ? ORDER BY id", profile)
        return list(map(Logged._make, rows))

    def add_game(
        self, profile: int, match: Match, seating: Mapping[str, Any], at: float, origin: str = ""
    ) -> int:
        """`origin` names the lesson step that the game belongs to; it is empty for practice."""
        cursor = self._run(
            "INSERT INTO games (profile, origin, seating, record, over, at) VALUES (?, ?, ?, ?, ?, ?)",
            *(profile, origin, json.dumps(seating), json.dumps(write_record(match)), match.is_over, at),
        )
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def save_game(self, game: int, match: Match, at: float) -> None:
        record = json.dumps(write_record(match))
        self._run(
            "UPDATE games SET record = ?, over = ?, at = ? WHERE id = ?", record, match.is_over, at, game
        )

    def games(self, profile: int, origin: str = "", limit: int = -1) -> list[SavedGame]:
        """The one played last comes first."""
        rows = self._run(
            "SELECT id, seating, record, over, at FROM games WHERE profile = ? AND origin = ?"
            " ORDER BY at DESC, id DESC LIMIT ?",
            *(profile, origin, limit),
        )
        return [
            SavedGame(number, json.loads(seating), record, bool(over), at)
            for number, seating, record, over, at in rows
        ]

    def keep_mistake(self, profile: int, position: Position) -> int:
        """The number of the position in which the learner erred; the same one each time."""
        row = profile, json.dumps(write_position(position))
        self._run("INSERT OR IGNORE INTO mistakes (profile, position) VALUES (?, ?)", *row)
        number: int = self._run(
            "SELECT id FROM mistakes WHERE profile = ? AND position = ?", *row
        ).fetchone()[0]
        return number

    def mistake(self, number: int) -> Position:
        return read_position(
            json.loads(self._run("SELECT position FROM mistakes WHERE id = ?", number).fetchone()[0])
        )
