"""The store's tables in each of its versions, and the check that a file holds them undamaged."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from functools import cache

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
    "ALTER TABLE games ADD COLUMN assisted TEXT NOT NULL DEFAULT '[]'",
    """
    CREATE TABLE choices (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles,
        game INTEGER NOT NULL REFERENCES games, round INTEGER NOT NULL, open_hands INTEGER NOT NULL,
        position TEXT NOT NULL, move TEXT NOT NULL, at REAL NOT NULL, finished INTEGER NOT NULL DEFAULT 0,
        loss REAL, habit TEXT NOT NULL DEFAULT '', idea TEXT NOT NULL DEFAULT '',
        UNIQUE (game, round, position))
    """,
    """
    ALTER TABLE answers ADD COLUMN given TEXT NOT NULL DEFAULT '';
    ALTER TABLE profiles ADD COLUMN identity TEXT NOT NULL DEFAULT '';
    CREATE TABLE deleted_profiles (id INTEGER PRIMARY KEY)
    """,
    """
    ALTER TABLE games ADD COLUMN winners TEXT;
    CREATE INDEX games_by_profile ON games (profile, origin, over, id DESC);
    CREATE INDEX games_by_result ON games (profile, origin, seating, winners);
    CREATE INDEX choices_by_profile ON choices (profile, finished, id, game, at)
    """,
    "ALTER TABLE choices ADD COLUMN topics TEXT",
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, written TEXT NOT NULL,
        at REAL NOT NULL)
    """,
)
VERSION = len(MIGRATIONS)
_SCHEMA = "SELECT type, name, tbl_name, sql FROM sqlite_master"
# The statements are fixed, so only a damaged schema gives SQLITE_ERROR.
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class DamageError(sqlite3.DatabaseError):
    """Damage that a check found, and that SQLite did not raise by itself."""


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    # SQLite's message may quote damaged bytes, which Python then fails to decode.
    return isinstance(error, DamageError | UnicodeDecodeError) or error_code(error) in _DAMAGE


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, version: int = VERSION) -> None:
    for migration in MIGRATIONS[version_of(db) : version]:
        for statement in migration.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {version}")


@cache
def _schema(version: int) -> set[object]:
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db, version)
        return set(db.execute(_SCHEMA))


def check_schema(db: sqlite3.Connection) -> None:
    """Raises unless the tables are those of the file's version. A newer version's cannot be checked."""
    if (version := version_of(db)) > VERSION:
        return
    if version < 1:
        raise DamageError
    found, expected = set(db.execute(_SCHEMA)), _schema(version)
    # Parts of a later version show that the file's number is too low.
    if expected - found or (found - expected) & _schema(VERSION):
        raise DamageError


def check_pages(db: sqlite3.Connection) -> None:
    """Reads the whole file, and raises if any page or index is damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamageError
