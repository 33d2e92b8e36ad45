"""Opens a connection to an SQLite file. Only the thread that opened it may use it."""

from __future__ import annotations

import sqlite3
from operator import methodcaller
from pathlib import Path

PATIENCE = 30.0
"""How many seconds a statement waits for other processes. A whole class may be writing."""


def connect(address: Path | str) -> sqlite3.Connection:
    """`address` is an absolute path, or one of SQLite's `file:` addresses."""
    db = sqlite3.connect(address, timeout=PATIENCE, isolation_level=None, uri=True)
    # A flipped bit in a text then spoils one letter, and not the whole query.
    db.text_factory = methodcaller("decode", "utf-8", "replace")
    # Whether deleted text is overwritten otherwise depends on how SQLite was built.
    db.execute("PRAGMA secure_delete = ON")
    return db
