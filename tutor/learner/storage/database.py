"""The open SQLite file: its statements and their failures, its migration, and the claim on a profile."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tutor.engine.errors import ConquianError
from tutor.learner.error_log import log_error
from tutor.learner.storage import schema
from tutor.learner.storage.backups import Backups
from tutor.learner.storage.connection import connect

if TYPE_CHECKING:
    from filelock import BaseFileLock

IN_MEMORY = Path(":memory:")
SOUND_TIME = "typeof(at) = 'real' AND at BETWEEN 0 AND 3e10"
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
"""What reading a row raises if it is damaged, or holds what only a newer version knows."""
_PROBLEMS = {sqlite3.SQLITE_FULL: "store.full", sqlite3.SQLITE_READONLY: "store.read-only"}
_SHARED_MEMORY = "?mode=memory&cache=shared"

Stored = TypeVar("Stored")


def typed(kind: str, columns: str) -> str:
    """The condition that each of these columns holds that kind of value."""
    return " AND ".join(f"typeof({column}) = '{kind}'" for column in columns.split(", "))


class StoreError(ConquianError):
    """The store cannot be opened or written. What it held is untouched."""


@contextmanager
def store_errors(path: Path) -> Iterator[None]:
    """Turns the failures of SQLite and of the disk into a `StoreError`."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if schema.is_damage(error):
            raise StoreError("store.damaged", path=str(path)) from None
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED:
            raise StoreError("store.replaced", path=str(path)) from None
        problem = _PROBLEMS.get(schema.error_code(error), "store.failed")
        cause = getattr(error, "strerror", None) or str(error)
        raise StoreError(problem, path=str(path), cause=cause) from None


class Database:
    """The thread that opens it keeps a connection. Any other has its own for one statement or transaction."""

    def __init__(self, path: Path, exclusive: bool = False) -> None:
        """With `exclusive`, a claimed profile is kept from every other exclusive user."""
        self.path, self.exclusive, self.backups = path, exclusive, Backups(path)
        self.backs_up = exclusive
        """Whether closing it makes a backup."""
        self.notice: StoreError | None = None
        """Something that the learner should be told once."""
        self.unreadable: set[tuple[str, int]] = set()
        """The table and id of each row that was left out, being damaged or from a newer version."""
        self._claim: tuple[int, BaseFileLock] | None = None
        self._unwritable: ConquianError | None = None
        """Why the file could not be migrated."""
        self._thread = threading.local()
        with store_errors(path):
            self._address = _memory_address() if path == IN_MEMORY else str(path.absolute())
            path.parent.mkdir(parents=True, exist_ok=True)
            self._thread.db = self._connect()
        try:
            self._bring_up_to_date()
        except StoreError:
            self._disconnect()
            raise

    def _connect(self) -> sqlite3.Connection:
        db = connect(self._address)
        if self._address.endswith(_SHARED_MEMORY):
            # There a reader would otherwise fail, and not wait, while another thread writes.
            db.execute("PRAGMA read_uncommitted = ON")
        return db

    def _disconnect(self) -> None:
        if db := vars(self._thread).pop("db", None):
            db.close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with store_errors(self.path):
            if hasattr(self._thread, "db"):
                yield self._thread.db
                return
            self._thread.db = self._connect()
            try:
                yield self._thread.db
            finally:
                self._disconnect()

    def _run(self, sql: str, *values: object) -> sqlite3.Cursor:
        """For a statement that returns no rows."""
        with self._connection() as db:
            return db.execute(sql, values)

    def _rows(self, sql: str, *values: object) -> list[Any]:
        with self._connection() as db:
            return db.execute(sql, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """All that is written inside is kept, or none of it."""
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def _sound_rows(self, table: str, columns: str, sound: str, which: str, *values: object) -> list[Any]:
        """Of the rows that `which` selects, those that meet the condition `sound`."""
        rows = self._rows(f"SELECT id, {sound}, {columns} FROM {table} WHERE {which}", *values)
        self.unreadable.update((table, row[0]) for row in rows if not row[1])
        return [row[2:] for row in rows if row[1]]

    def read_row(self, table: str, number: int, reader: Callable[[], Stored]) -> Stored | None:
        """What a row holds; None if it cannot be read, which costs that row alone."""
        try:
            return reader()
        except UNREADABLE:
            self.unreadable.add((table, number))
            return None

    def _bring_up_to_date(self) -> None:
        with self._connection() as db:
            version = schema.version_of(db)
        if version > schema.VERSION:
            raise StoreError("store.newer", path=str(self.path))
        if version == schema.VERSION:
            return
        try:
            self._migrate()
        except ConquianError as error:
            if error.problem == "store.damaged" or not version:
                raise
            self._unwritable = error
            self._migrate_in_memory()

    def _migrate(self) -> None:
        with self._transaction() as db:
            # Read again, since another process may have had its turn first.
            version = schema.version_of(db)
            if version == 0 and self.backups.copies():
                # The store was lost or emptied. Beginning afresh would overwrite its backup.
                raise schema.DamageError
            # In a read-only folder this first write fails, before a backup is tried there.
            db.execute(f"PRAGMA user_version = {version}")
            if version not in (0, schema.VERSION):
                self.backups.keep_version(version)
            schema.migrate(db)

    def _migrate_in_memory(self) -> None:
        """So that an older store on a read-only or full disk can still be listed and exported."""
        with store_errors(self.path), closing(self._thread.db) as on_disk:
            self._address = _memory_address()
            self._thread.db = db = self._connect()
            on_disk.backup(db)
            schema.migrate(db)
            db.execute("PRAGMA query_only = ON")

    def claim(self, profile: int) -> None:
        """Takes a profile, and lets the last one go. The lock ends with the process, however that ends."""
        if not self.exclusive or (self._claim and self._claim[0] == profile):
            return
        if self._unwritable:
            raise self._unwritable
        # Commands that only read do without it, and it is slow to import.
        from filelock import FileLock, Timeout

        lock = FileLock(self.path.with_name(f"profile-{profile}.lock"), thread_local=False)
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            raise StoreError("store.in-use") from None
        except OSError:
            raise StoreError("store.read-only", path=str(self.path)) from None
        self.release()
        self._claim = profile, lock

    def release(self) -> None:
        if self._claim:
            self._claim[1].release()
        self._claim = None

    def close(self) -> None:
        self.release()
        self._disconnect()
        if self.backs_up and not self._unwritable and os.access(self.path.parent, os.W_OK):
            try:
                with store_errors(self.path):
                    self.backups.update()
            except ConquianError as error:
                # The work is saved and the last backup stands, so this does not fail the exit.
                log_error(error)


def _memory_address() -> str:
    """Of a new database in memory, to which each thread can connect."""
    return f"file:{os.urandom(8).hex()}{_SHARED_MEMORY}"
