"""The store: profiles, the answer log and saved games. Every write is committed when it returns."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.settings import Settings
from tutor.learner.storage.backups import Backups, is_sound
from tutor.learner.storage.bookmark import Bookmark, read_bookmark, write_bookmark
from tutor.learner.storage.choices import ChoiceLog
from tutor.learner.storage.connection import connect
from tutor.learner.storage.database import SOUND_TIME, StoreError, store_errors, typed
from tutor.learner.storage.saved_game import Assisted, SavedGame, read_game, read_winners, write_winners

if TYPE_CHECKING:
    from tutor.engine.match import Match
    from tutor.engine.position import Position

__all__ = ["Assisted", "Profile", "SavedGame", "Store", "StoreError", "open_store"]

NEXT_PROFILE = (
    "SELECT coalesce(max(id), 0) + 1 FROM (SELECT id FROM profiles UNION SELECT id FROM deleted_profiles)"
)
ANSWER_COLUMNS = ", ".join(Logged._fields)
SOUND_ANSWER = (
    f"{typed('text', 'pack, item, step, mode, result, skill, given')}"
    f" AND {typed('integer', 'attempt, misses, helped, score')}"
    f" AND {SOUND_TIME} AND score BETWEEN 0 AND 5000"
    " AND attempt BETWEEN 0 AND 2e9 AND misses BETWEEN 0 AND 2e9"
)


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


class Store(ChoiceLog):
    def profiles(self) -> list[Profile]:
        """The one used last comes first."""
        rows = self._rows("SELECT id, name, settings, bookmark FROM profiles ORDER BY used DESC, id")
        return [self._profile(*row) for row in rows]

    def profile(self, number: int) -> Profile:
        if found := [one for one in self.profiles() if one.id == number]:
            return found[0]
        raise ConquianError("store.learner-gone")

    def names(self) -> dict[int, str]:
        """Each profile's own name, by its id. Quicker than `profiles`."""
        return {number: _name(name) for number, name in self._rows("SELECT id, name FROM profiles")}

    def _profile(self, number: int, name: object, settings: str, bookmark: str) -> Profile:
        """Whatever part of it is damaged, the learner is still there."""
        known = self.read_row("profiles", number, lambda: Settings.from_data(json.loads(settings)))
        mark = self.read_row("profiles", number, lambda: read_bookmark(json.loads(bookmark)))
        return Profile(number, _name(name), known or Settings(welcomed=True), mark)

    def add_profile(self, name: str, settings: Settings) -> Profile:
        """Never with a deleted learner's id, so nothing kept by id, such as a PIN, passes to another."""
        cursor = self._run(
            f"INSERT INTO profiles (id, name, settings) VALUES (({NEXT_PROFILE}), ?, ?)",
            *(name, json.dumps(settings.to_data())),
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
            f"INSERT INTO answers (profile, {ANSWER_COLUMNS}) VALUES (?{', ?' * len(answer)})",
            profile,
            *answer,
        )

    def answers(self, profile: int, skip: int = 0, limit: int = -1) -> Sequence[Logged]:
        """Oldest first. `skip` and `limit` count unreadable rows too."""
        which = "profile = ? ORDER BY id LIMIT ? OFFSET ?"
        rows = self._sound_rows("answers", ANSWER_COLUMNS, SOUND_ANSWER, which, profile, limit, skip)
        return list(map(Logged._make, rows))

    def answer_totals(self, profile: int, count: int) -> list[Any]:
        """Figures on the first so many answers, which an import, a restore or a pack's new id changes."""
        first = "SELECT id, pack, at FROM answers WHERE profile = ? ORDER BY id LIMIT ?"
        return self._rows(f"SELECT pack, total(id), total(at) FROM ({first}) GROUP BY pack", profile, count)

    def answer_counts(self) -> dict[int, int]:
        """By profile."""
        return dict(self._rows("SELECT profile, count(*) FROM answers GROUP BY profile"))

    def add_game(
        self, profile: int, match: Match, seating: Mapping[str, Any], at: float, origin: str = ""
    ) -> int:
        cursor = self._run(
            "INSERT INTO games (profile, origin, seating, at, record, over, winners)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(profile, origin, json.dumps(seating), at, *_columns_of(match)),
        )
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def save_game(self, game: int, match: Match, at: float, assisted: Assisted = frozenset()) -> None:
        self._run(
            "UPDATE games SET record = ?, over = ?, winners = ?, at = ?, assisted = ? WHERE id = ?",
            *(*_columns_of(match), at, json.dumps(sorted(assisted)), game),
        )

    def save_seating(self, game: int, seating: Mapping[str, Any]) -> None:
        self._run("UPDATE games SET seating = ? WHERE id = ?", json.dumps(seating), game)

    def games(self, profile: int, origin: str = "", limit: int | None = None) -> list[SavedGame]:
        """Unfinished ones come first, and then the newest. The clock has no say, since it may be wrong."""
        rows = self._rows(
            "SELECT id FROM games WHERE profile = ? AND origin = ? ORDER BY over, id DESC", profile, origin
        )
        return list(islice(filter(None, (self.game(profile, number) for (number,) in rows)), limit))

    def game(self, profile: int, number: int) -> SavedGame | None:
        """Reading a game replays it, which takes some milliseconds."""
        columns = "id, seating, record, at, origin, assisted"
        rows = self._rows(f"SELECT {columns} FROM games WHERE profile = ? AND id = ?", profile, number)
        return self.read_row("games", number, partial(read_game, *rows[0])) if rows else None

    def round_winners(self, profile: int) -> list[tuple[Mapping[str, Any], Counter[int | None]]]:
        """For each seating of practice games, the rounds that each seat won. None stands for a draw."""
        rows = self._rows(
            "SELECT min(id), seating, group_concat(winners, '') FROM games"
            " WHERE profile = ? AND origin = '' AND winners NOT NULL GROUP BY seating",
            profile,
        )
        return list(
            filter(None, (self.read_row("games", row[0], partial(read_winners, *row[1:])) for row in rows))
        )

    def games_without_winners(self, profile: int) -> list[int]:
        """The practice games that `round_winners` lacks: those saved before version 5 of the store."""
        rows = self._rows(
            "SELECT id FROM games WHERE profile = ? AND origin = '' AND winners IS NULL", profile
        )
        return [number for (number,) in rows if ("games", number) not in self.unreadable]

    def keep_winners(self, games: Sequence[SavedGame]) -> None:
        with self._transaction() as db:
            rows = [(write_winners(game.match()), game.id) for game in games]
            db.executemany("UPDATE games SET winners = ? WHERE id = ? AND winners IS NULL", rows)

    def tables(self, since: float) -> list[Any]:
        """The id, host and contents of each shared table. Those last used before `since` are deleted."""
        self._run("DELETE FROM tables WHERE at < ?", since)
        return self._rows("SELECT id, profile, written FROM tables ORDER BY id")

    def add_table(self, host: int, written: str, at: float) -> int:
        cursor = self._run("INSERT INTO tables (profile, written, at) VALUES (?, ?, ?)", host, written, at)
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def save_table(self, number: int, written: str, at: float) -> None:
        self._run("UPDATE tables SET written = ?, at = ? WHERE id = ?", written, at, number)

    def delete_table(self, number: int) -> None:
        self._run("DELETE FROM tables WHERE id = ?", number)

    def keep_mistake(self, profile: int, position: Position) -> int:
        """Saves a position in which the learner erred, once, and returns its number."""
        row = profile, json.dumps(engine.write_position(position))
        self._run("INSERT OR IGNORE INTO mistakes (profile, position) VALUES (?, ?)", *row)
        number: int = self._rows("SELECT id FROM mistakes WHERE profile = ? AND position = ?", *row)[0][0]
        return number

    def mistake(self, number: int) -> Position | None:
        rows = self._rows("SELECT position FROM mistakes WHERE id = ?", number)
        return self.read_row("mistakes", number, lambda: _read_mistake(rows[0][0]))


def _name(stored: object) -> str:
    return printable(stored) if isinstance(stored, str) else ""


def _columns_of(match: Match) -> tuple[str, bool, str]:
    return json.dumps(engine.write_record(match)), match.is_over, write_winners(match)


@lru_cache(maxsize=256)
def _read_mistake(text: str) -> Position:
    position = engine.read_position(json.loads(text))
    if not position.legal_moves():
        raise ValueError("nothing to decide")
    return position


def open_store(path: Path) -> Store:
    """The store for a run of the tutor. A damaged one is set aside, and restored from its backup."""
    backups, notice = Backups(path), None
    with store_errors(path):
        if (backups.copies() or path.exists()) and not is_sound(path):
            with backups.locked():
                notice = _restore(backups)
    store = Store(path, exclusive=True)
    store.notice = notice
    if notice:
        _reserve_lost_ids(store, backups)
    return store


def _reserve_lost_ids(store: Store, backups: Backups) -> None:
    """Deleting a new learner who had a lost one's id would erase that one from the damaged file."""
    for damaged in backups.damaged():
        with suppress(sqlite3.Error, UnicodeDecodeError, StoreError):
            with closing(connect(f"{damaged.as_uri()}?immutable=1")) as db:
                (number,) = db.execute("SELECT max(id) FROM profiles").fetchone()
            store._run(f"INSERT INTO deleted_profiles SELECT ? WHERE ? >= ({NEXT_PROFILE})", number, number)


def _restore(backups: Backups) -> StoreError | None:
    """Returns what the learner is to be told."""
    is_empty = not backups.store.stat().st_size
    if is_empty and not backups.copies():
        # The very first start was cut short, or is under way in another window.
        return None
    if is_sound(backups.store):
        # Another window that started at the same moment has restored it.
        return None
    kept = backups.store if is_empty else backups.set_aside(backups.store)
    if (copied_at := backups.restore()) is None:
        return StoreError("store.lost" if is_empty else "store.set-aside", path=str(kept))
    since = f"{datetime.fromtimestamp(copied_at):%Y-%m-%d %H:%M}"
    return StoreError("store.restored-missing" if is_empty else "store.restored", path=str(kept), since=since)
