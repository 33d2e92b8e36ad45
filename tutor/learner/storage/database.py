"""The SQLite file itself: its versions, its failures, and who may use it."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from tutor.engine.faults import ConquianError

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
)
_PROBLEMS = {
    sqlite3.SQLITE_CORRUPT: "store.damaged",
    sqlite3.SQLITE_NOTADB: "store.damaged",
    # The statements are fixed, so only a damaged schema makes one wrong.
    sqlite3.SQLITE_ERROR: "store.damaged",
    sqlite3.SQLITE_FULL: "store.full",
    sqlite3.SQLITE_READONLY: "store.read-only",
}
_SCHEMA = "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name"
SOUND_TIME = "typeof(at) = 'real' AND at BETWEEN 0 AND 3e10"

Row = TypeVar("Row")


def typed(kind: str, columns: str) -> str:
    """The condition that each of these columns holds that kind of value."""
    return " AND ".join(f"typeof({column}) = '{kind}'" for column in columns.split(", "))


@cache
def schema(version: int) -> list[Any]:
    """What a sound store of that version holds."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(MIGRATIONS[:version]))
        return db.execute(_SCHEMA).fetchall()


def lenient_text(raw: bytes) -> str:
    return raw.decode(errors="replace")


class StoreError(ConquianError):
    """The store cannot be opened or written. What it held is untouched."""


def _failure(path: Path, error: Exception) -> StoreError:
    problem = _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "store.failed")
    return StoreError(problem, path=str(path), cause=getattr(error, "strerror", None) or str(error))


class Database:
    def __init__(self, path: Path, exclusive: bool = False) -> None:
        """With `exclusive`, a claimed profile is kept from every other exclusive user."""
        self.path, self.exclusive = path, exclusive
        self.notice: StoreError | None = None
        """Something that the learner should be told once."""
        self.unreadable: set[tuple[str, int]] = set()
        """The table and id of each row that was left out, being damaged or from a newer version."""
        self._claim: tuple[int, sqlite3.Connection] | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The first reading of the log happens on a worker thread.
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise _failure(path, error) from None
        self._db.text_factory = lenient_text
        try:
            self._migrate()
        except StoreError:
            self.close()
            raise

    def _run(self, sql: str, *values: object) -> sqlite3.Cursor:
        try:
            return self._db.execute(sql, values)
        except UnicodeDecodeError:
            # SQLite's own message quotes the damaged bytes.
            raise StoreError("store.damaged", path=str(self.path)) from None
        except sqlite3.Error as error:
            raise _failure(self.path, error) from None

    def _rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._run(sql, *values).fetchall()
        except sqlite3.Error as error:
            raise _failure(self.path, error) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """All that is written inside is kept, or none of it."""
        self._run("BEGIN IMMEDIATE")
        try:
            yield
            self._run("COMMIT")
        finally:
            self._db.rollback()

    def _sound_rows(self, table: str, columns: str, sound: str, which: str, *values: object) -> list[Any]:
        """Those that meet the condition `sound`, oldest first."""
        rows = self._rows(f"SELECT {columns} FROM {table} WHERE {which} AND {sound} ORDER BY id", *values)
        others = self._rows(f"SELECT id FROM {table} WHERE {which} AND ({sound}) IS NOT 1", *values)
        self.unreadable.update((table, number) for (number,) in others)
        return rows

    def _read(self, table: str, number: int, reader: Callable[[], Row]) -> Row | None:
        """What a row holds; None if it cannot be read, which costs that row alone."""
        try:
            return reader()
        except (ValueError, TypeError, LookupError, AttributeError):
            self.unreadable.add((table, number))
            return None

    def _version(self) -> int:
        version: int = self._rows("PRAGMA user_version")[0][0]
        return version

    def _migrate(self) -> None:
        if self._version() not in range(len(MIGRATIONS) + 1):
            raise StoreError(
                "store.damaged" if self._has_flipped_version() else "store.newer", path=str(self.path)
            )
        if self._version() == len(MIGRATIONS):
            return
        self._run("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[self._version() :]:
            for statement in migration.split(";"):
                self._run(statement)
        self._run(f"PRAGMA user_version = {len(MIGRATIONS)}")
        self._run("COMMIT")

    def _schema(self) -> list[Any]:
        return self._rows(_SCHEMA)

    def _has_flipped_version(self) -> bool:
        """A newer version would have changed the schema, and not just one bit of the number."""
        near = (
            n for n in range(1, len(MIGRATIONS) + 1) if ((self._version() ^ n) & 0xFFFFFFFF).bit_count() == 1
        )
        return any(schema(version) == self._schema() for version in near)

    def verify(self) -> None:
        with self.path.open("rb") as file:
            # Other values here would make SQLite refuse to write, as if the disk were read-only.
            may_be_written = set(file.read(20)[18:]) <= {1, 2}
        is_whole = self._rows("PRAGMA integrity_check(1)") == [("ok",)]
        if not (may_be_written and is_whole and set(schema(len(MIGRATIONS))) <= set(self._schema())):
            raise StoreError("store.damaged", path=str(self.path))

    def wait_for_others(self, seconds: float) -> None:
        """How long a write waits its turn before it fails. A whole class may be writing."""
        self._run(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def claim(self, profile: int) -> None:
        """Takes a profile, and lets the last one go. The lock ends with the process, however that ends."""
        if not self.exclusive or (self._claim and self._claim[0] == profile):
            return
        lock = None
        try:
            lock = sqlite3.connect(
                self.path.with_name(f"profile-{profile}.lock"), timeout=0.2, isolation_level=None
            )
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if lock:
                lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError("store.in-use") from None
            cannot_create = error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN
            raise (
                StoreError("store.read-only", path=str(self.path))
                if cannot_create
                else _failure(self.path, error)
            ) from None
        self.release()
        self._claim = profile, lock

    def release(self) -> None:
        if self._claim:
            self._claim[1].close()
        self._claim = None

    def close(self) -> None:
        self.release()
        self._db.close()


def set_aside(path: Path) -> Path:
    """Renames a damaged store, with its journal, to a name that is not yet taken."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        path.rename(kept)
        if (journal := Path(f"{path}-journal")).exists():
            journal.rename(f"{kept}-journal")
    except OSError as error:
        raise _failure(path, error) from None
    return kept
