"""The learners' PINs, salted and hashed, in a file of their own that the server and the teacher share."""

from __future__ import annotations

import hashlib
import hmac
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tutor.engine.errors import ConquianError
from tutor.engine.fields import fold
from tutor.learner.paths import home
from tutor.learner.storage.store import Profile

DIGITS = 4
_ROUNDS = 100_000
_TABLE = "CREATE TABLE IF NOT EXISTS pins (profile INTEGER PRIMARY KEY, name TEXT, salt BLOB, digest BLOB)"


class HashedPin(NamedTuple):
    salt: bytes
    """New at each reset, so it also tells one PIN's sign-ins and wrong guesses from the last one's."""
    digest: bytes

    def matches(self, pin: str) -> bool:
        return is_pin(pin) and hmac.compare_digest(self.digest, _digest(pin, self.salt))


def is_pin(text: str) -> bool:
    return re.fullmatch(f"[0-9]{{{DIGITS}}}", text) is not None


def random_pin() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def _digest(pin: str, salt: bytes) -> bytes:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, _ROUNDS)


def pins_path() -> Path:
    return home() / "pins.sqlite3"


def has_held_a_class() -> bool:
    return pins_path().exists()


@contextmanager
def name_lock() -> Iterator[None]:
    """A rename writes the store and then this file. Whoever read both in between would find no PIN."""
    from filelock import FileLock

    with ExitStack() as stack:
        # In a folder that cannot be written, nobody is renamed.
        with suppress(OSError):
            if has_held_a_class():
                stack.enter_context(FileLock(pins_path().with_suffix(".lock")))
        yield


def _run(sql: str, *values: object) -> list[Any]:
    path = pins_path()
    try:
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute(_TABLE)
            return db.execute(sql, values).fetchall()
    except (OSError, sqlite3.Error) as error:
        raise ConquianError("store.pins-failed", path=str(path), cause=str(error)) from None


def pins_of(profiles: list[Profile]) -> dict[int, HashedPin]:
    """The name must agree too, since a store that is begun afresh gives out the same numbers again."""
    known = {(profile.id, fold(profile.name)) for profile in profiles}
    rows = _run("SELECT profile, name, salt, digest FROM pins")
    return {number: HashedPin(salt, digest) for number, name, salt, digest in rows if (number, name) in known}


def set_pin(profile: Profile, pin: str) -> HashedPin:
    salt = secrets.token_bytes(16)
    hashed = HashedPin(salt, _digest(pin, salt))
    _run("INSERT OR REPLACE INTO pins VALUES (?, ?, ?, ?)", profile.id, fold(profile.name), *hashed)
    return hashed


def rename_pin(profile: Profile, name: str) -> None:
    _amend(
        "UPDATE pins SET name = ? WHERE profile = ? AND name = ?", fold(name), profile.id, fold(profile.name)
    )


def forget_pin(profile: Profile) -> None:
    _amend("DELETE FROM pins WHERE profile = ?", profile.id)


def _amend(sql: str, *values: object) -> None:
    """A failure is ignored: the stale row then matches no learner, so it lets nobody in."""
    if has_held_a_class():
        with suppress(ConquianError):
            _run(sql, *values)
