"""Copies what can still be read of a damaged store into a new one."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tutor.learner.storage.database import MIGRATIONS, lenient_text, schema

_FAILURES = (sqlite3.Error, UnicodeDecodeError, MemoryError)
# What SQLite's header holds in every store, such as its name, page size, formats and encoding.
_FIXED_BYTES = (slice(0, 24), slice(44, 48), slice(52, 60), slice(64, 68))
_WIDEST_GAP = 1_000_000
_MOST_MISSES = 2000
"""How many ids in a row may be unreadable before a table is taken to have ended."""


def rescue(damaged: Path, new: Path) -> int:
    """Returns how many rows were saved. `new` is an empty store, and `damaged` is only read."""
    data, header = bytearray(damaged.read_bytes()), new.read_bytes()[:100]
    for part in _FIXED_BYTES:
        data[part] = header[part]
    # A count of pages that is not valid makes SQLite count them itself.
    data[28:32] = bytes(4)
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "copy")).write_bytes(data)
        _mend_schema(copy)
        with closing(_opened(copy)) as old, closing(sqlite3.connect(new)) as db:
            tables = [name for kind, name, *_ in schema(len(MIGRATIONS)) if kind == "table"]
            for table in tables:
                for row in _rows_of(old, table):
                    with suppress(sqlite3.IntegrityError, sqlite3.OperationalError):
                        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            _restore_profiles(db)
            db.commit()
            return db.total_changes


def _opened(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None)
    db.text_factory = lenient_text
    with suppress(*_FAILURES):
        # It then passes over a damaged entry of the schema.
        db.execute("PRAGMA writable_schema = ON")
    return db


def _mend_schema(path: Path) -> None:
    """Puts the nearest sound entry in the place of each. Old rows get the defaults of newer columns."""
    with closing(_opened(path)) as db, suppress(*_FAILURES):
        for number, *entry in db.execute(
            "SELECT rowid, type, name, tbl_name, sql FROM sqlite_master"
        ).fetchall():
            sound = max(schema(len(MIGRATIONS)), key=partial(_likeness, entry))
            if sound[0] == "table":
                db.execute(
                    "UPDATE sqlite_master SET type = ?, name = ?, tbl_name = ?, sql = ? WHERE rowid = ?",
                    (*sound, number),
                )


def _likeness(one: Any, other: Any) -> float:
    return SequenceMatcher(None, str(tuple(one[:3])), str(tuple(other[:3]))).ratio()


def _rows_of(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """A scan stops at the damage, so the rows beyond it are asked for one by one."""
    last = misses = 0
    with suppress(*_FAILURES):
        for row in db.execute(f"SELECT * FROM {table} NOT INDEXED"):
            # Deleted rows leave gaps among the ids, and a damaged id may be anything.
            last = row[0] if isinstance(row[0], int) and 0 < row[0] - last < _WIDEST_GAP else last + 1
            yield row
    while misses < _MOST_MISSES:
        last, misses = last + 1, misses + 1
        with suppress(*_FAILURES):
            for row in db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (last,)).fetchall():
                misses = 0
                yield row


def _restore_profiles(db: sqlite3.Connection) -> None:
    """A learner whose own row is lost keeps their answers, under a profile with no name."""
    db.execute(
        "INSERT OR IGNORE INTO profiles (id, name, settings)"
        " SELECT profile, '', '{}' FROM answers WHERE typeof(profile) = 'integer'"
        " GROUP BY profile HAVING count(*) > 1"
    )
