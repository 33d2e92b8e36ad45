"""The copies of the store: one from the last exit, one from before each migration, and damaged ones."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from tutor.disk import make_folder, whole_file
from tutor.learner.storage.connection import PATIENCE, connect
from tutor.learner.storage.schema import VERSION, check_pages, check_schema, is_damage, version_of


class Backups:
    """A copy's modification time says how recent its content is. Change copies only inside `locked()`."""

    def __init__(self, store: Path) -> None:
        self.store, self.folder = store.absolute(), store.absolute().parent / "backups"
        self.latest = self.folder / store.name

    def _named(self, word: str) -> str:
        return f"{self.store.stem}-{word}{self.store.suffix}"

    def copies(self) -> list[Path]:
        """The newest first."""
        versions = sorted(self.folder.glob(self._named("version-*")), key=os.path.getmtime, reverse=True)
        return [path for path in (self.latest, *versions) if path.exists()]

    def damaged(self) -> list[Path]:
        """The files that were set aside."""
        return list(self.store.parent.glob(self._named("damaged-*")))

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock

        with FileLock(make_folder(self.folder) / "backups.lock", timeout=PATIENCE):
            # A process that was killed while it copied has left its draft.
            for draft in self.folder.glob(".conquian-*"):
                draft.unlink()
            yield

    def update(self) -> None:
        """Copies the store if it has changed. So when a class exits together, one copy serves them all."""
        with self.locked():
            if not self.latest.exists() or self.latest.stat().st_mtime_ns != self.store.stat().st_mtime_ns:
                # File times are coarse. After this exact one, any write gives a different time.
                with suppress(PermissionError):
                    os.utime(self.store, ns=(time.time_ns(),) * 2)
                _copy(self.store, self.latest)

    def keep_version(self, version: int) -> None:
        with self.locked():
            _copy(self.store, self.folder / self._named(f"version-{version}"))

    def set_aside(self, damaged: Path) -> Path:
        """Renames a file, with its journal, to a name that is not yet taken."""
        names = (self.store.with_name(self._named(f"damaged-{number}")) for number in count(1))
        kept = next(name for name in names if not name.exists())
        for ending in ("", "-journal"):
            with suppress(FileNotFoundError):
                os.rename(f"{damaged}{ending}", f"{kept}{ending}")
        return kept

    def restore(self) -> float | None:
        """Puts the newest sound copy in the store's place, and returns its time. None if there is none."""
        # A restore that was killed has left its draft, which no deletion of a learner would reach.
        for draft in self.store.parent.glob(".conquian-*"):
            draft.unlink()
        for copy in self.copies():
            if is_sound(copy):
                _copy(copy, self.store)
                return copy.stat().st_mtime
            self.set_aside(copy)
        return None

    def erase(self, delete_rows: Callable[[sqlite3.Connection], None]) -> None:
        """Deletes rows from every copy. A file that is too damaged for that is removed."""
        copies = self.copies()
        for path in (*copies, *self.damaged()):
            before = path.stat()
            try:
                with closing(connect(path)) as db:
                    delete_rows(db)
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if path in copies and not is_damage(error):
                    raise
                for ending in ("", "-journal"):
                    Path(f"{path}{ending}").unlink(missing_ok=True)
            else:
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def is_sound(path: Path) -> bool:
    """A newer version's file counts as sound, since this one cannot judge it."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        # The header's "write version". Above 2, SQLite would report a read-only file, and no damage.
        if file.read(19)[18:] > b"\x02":
            return False
    try:
        with closing(connect(path.absolute())) as db:
            if version_of(db) <= VERSION:
                check_schema(db)
                check_pages(db)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
        return False
    return True


def _copy(source: Path, target: Path) -> None:
    """The draft is checked before it replaces `target`, so damage never overwrites a good copy."""
    modified = source.stat().st_mtime_ns
    with whole_file(target) as draft:
        draft.chmod(source.stat().st_mode | 0o600)
        with closing(connect(draft)) as copy:
            # `whole_file` flushes the draft, and discards it on a failure.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            with closing(connect(source)) as db:
                # This waits for a writer only so long. `backup` alone would wait for ever.
                db.execute("BEGIN")
                check_schema(db)
                db.backup(copy)
            # A damaged header can forbid writing, which the check of the pages does not notice.
            copy.execute("BEGIN IMMEDIATE")
            check_pages(copy)
        os.utime(draft, ns=(modified, modified))
