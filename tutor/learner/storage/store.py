"""The store: profiles, the answer log and saved games. Every write is committed when it returns."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor import engine
from tutor.engine.fields import printable
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.settings import Settings
from tutor.learner.storage.bookmark import Bookmark, read_bookmark, write_bookmark
from tutor.learner.storage.choices import ChoiceLog
from tutor.learner.storage.database import SOUND_TIME, StoreError, set_aside, typed
from tutor.learner.storage.saved_game import Assisted, SavedGame, read_game

if TYPE_CHECKING:
    from tutor.engine.match import Match
    from tutor.engine.position import Position

__all__ = ["LONGEST_NAME", "Assisted", "Profile", "SavedGame", "Store", "StoreError", "open_store"]

LONGEST_NAME = 20
_ANSWER_COLUMNS = ", ".join(Logged._fields)
_SOUND_ANSWER = (
    f"{typed('text', 'pack, item, step, mode, result, skill, given')}"
    f" AND {typed('integer', 'attempt, misses, helped')}"
    f" AND {SOUND_TIME} AND score BETWEEN 0 AND 5000"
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

    def _profile(self, number: int, name: object, settings: str, bookmark: str) -> Profile:
        """Whatever part of it is damaged, the learner is still there."""
        known = self._read("profiles", number, lambda: Settings.from_data(json.loads(settings)))
        mark = self._read("profiles", number, lambda: read_bookmark(json.loads(bookmark)))
        return Profile(
            number, printable(name) if isinstance(name, str) else "", known or Settings(welcomed=True), mark
        )

    def add_profile(self, name: str, settings: Settings) -> Profile:
        """Never with a deleted learner's id, so nothing kept by id, such as a PIN, passes to another."""
        cursor = self._run(
            "INSERT INTO profiles (id, name, settings) SELECT coalesce(max(id), 0) + 1, ?, ?"
            " FROM (SELECT id FROM profiles UNION SELECT id FROM deleted_profiles)",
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
            f"INSERT INTO answers (profile, {_ANSWER_COLUMNS}) VALUES (?{', ?' * len(answer)})",
            profile,
            *answer,
        )

    def answers(self, profile: int) -> Sequence[Logged]:
        rows = self._sound_rows("answers", _ANSWER_COLUMNS, _SOUND_ANSWER, "profile = ?", profile)
        return list(map(Logged._make, rows))

    def log_marks(self) -> dict[int, int]:
        """For each profile, a number that changes whenever its answers do."""
        return dict(self._rows("SELECT profile, count(*) FROM answers GROUP BY profile"))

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
        """Unfinished ones come first, and then the newest. The clock has no say, since it may be wrong."""
        games = self._games("profile = ? AND origin = ? ORDER BY over, id DESC", profile, origin)
        return list(islice(games, None if limit < 0 else limit))

    def game(self, profile: int, number: int) -> SavedGame | None:
        return next(self._games("profile = ? AND id = ?", profile, number), None)

    def _games(self, which: str, *values: object) -> Iterator[SavedGame]:
        rows = self._rows(
            f"SELECT id, seating, record, at, origin, assisted FROM games WHERE {which}", *values
        )
        return filter(None, (self._read("games", row[0], partial(read_game, *row)) for row in rows))

    def keep_mistake(self, profile: int, position: Position) -> int:
        """The number of the position in which the learner erred; the same one each time."""
        row = profile, json.dumps(engine.write_position(position))
        self._run("INSERT OR IGNORE INTO mistakes (profile, position) VALUES (?, ?)", *row)
        number: int = self._run(
            "SELECT id FROM mistakes WHERE profile = ? AND position = ?", *row
        ).fetchone()[0]
        return number

    def mistake(self, number: int) -> Position | None:
        rows = self._rows("SELECT position FROM mistakes WHERE id = ?", number)
        return self._read("mistakes", number, lambda: _read_mistake(rows[0][0]))


@lru_cache(maxsize=256)
def _read_mistake(text: str) -> Position:
    position = engine.read_position(json.loads(text))
    if not position.legal_moves():
        raise ValueError("nothing to decide")
    return position


def open_store(path: Path) -> Store:
    """The store for a run of the tutor. A damaged one is set aside, and what can be read of it is kept."""
    store = None
    try:
        store = Store(path, exclusive=True)
        store.verify()
        return store
    except StoreError as error:
        if store:
            store.close()
        if error.problem != "store.damaged":
            raise
    from tutor.learner.storage.rescue import rescue

    kept = set_aside(path)
    Store(path).close()
    saved = rescue(kept, path)
    store = Store(path, exclusive=True)
    store.notice = StoreError("store.rescued" if saved else "store.set-aside", path=str(kept))
    return store
