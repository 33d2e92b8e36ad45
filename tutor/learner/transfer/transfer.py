"""Exports, renames or deletes a learner."""

from __future__ import annotations

import json
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

from tutor import engine
from tutor.engine.errors import ConquianError
from tutor.learner.names import LONGEST_SEAT_NAME, tidy_name
from tutor.learner.paths import board_path, checkpoints_folder
from tutor.learner.storage.bookmark import write_bookmark
from tutor.learner.storage.database import store_errors
from tutor.learner.storage.pins import forget_pin, name_lock, rename_pin
from tutor.learner.storage.store import Profile, Store, StoreError
from tutor.learner.transfer.learner_file import LearnerWriter
from tutor.learner.transfer.rows import (
    CHOICE_COLUMNS,
    GAME_COLUMNS,
    ChoiceRow,
    GameColumns,
    GameRow,
    ProfileRow,
    Stepwise,
)


class Transfer(Store):
    def __init__(self, path: Path, held: int | None = None) -> None:
        """`held` is the profile that this window has open. Any other is claimed before it is changed."""
        super().__init__(path, exclusive=True)
        self.held = held
        # A window makes its backup when it exits.
        self.backs_up = held is None

    def export(self, number: int) -> Stepwise[bytes]:
        """The learner's file, less the rows that cannot be read. No statement keeps a writer waiting long."""
        profile, file = self.profile(number), LearnerWriter()
        settings, bookmark = profile.settings.to_data(), write_bookmark(profile.bookmark)
        row = ProfileRow(
            identity=self._identity(number), name=profile.name, settings=settings, bookmark=bookmark
        )
        file.add("profile", row.model_dump())
        answers, games = self.answers(number), self._ids("games", number)
        # A game takes about as long as this many answers.
        weight = 100
        total = len(answers) + weight * len(games)
        for done, answer in enumerate(answers):
            file.add("answer", answer._asdict() | {"helped": bool(answer.helped)})
            if done % 1000 == 0:
                yield done / total
        for done, game in enumerate(games):
            if read := self.read_row("games", game, partial(self._game_row, game)):
                file.add("game", read.model_dump())
            yield (len(answers) + weight * done) / total
        for mistake in self._ids("mistakes", number):
            if position := self.mistake(mistake):
                file.add("mistake", {"id": mistake, "position": engine.write_position(position)})
        # Had the learner been deleted meanwhile, the file would lack some of their work.
        self.profile(number)
        return file.finish()

    def _identity(self, profile: int) -> str:
        """In a read-only folder a new one is not kept. An import then knows the learner by their answers."""
        select = "SELECT identity FROM profiles WHERE id = ? AND identity != ''"
        if not self._rows(select, profile):
            with suppress(StoreError):
                self._keep_identity(profile, uuid4().hex)
        return next((str(identity) for (identity,) in self._rows(select, profile)), uuid4().hex)

    def _keep_identity(self, profile: int, identity: str) -> None:
        self._run("UPDATE profiles SET identity = ? WHERE id = ? AND identity = ''", identity, profile)

    def _ids(self, table: str, profile: int) -> list[int]:
        return sorted(
            number for (number,) in self._rows(f"SELECT id FROM {table} WHERE profile = ?", profile)
        )

    def _game_row(self, number: int) -> GameRow:
        """Raises unless an import would accept it."""
        game = GameColumns(*self._rows(f"SELECT {GAME_COLUMNS} FROM games WHERE id = ?", number)[0])
        rows = self._rows(f"SELECT id, {CHOICE_COLUMNS} FROM choices WHERE game = ? ORDER BY id", number)
        choices = (self.read_row("choices", choice, partial(_choice_row, row)) for choice, *row in rows)
        row = GameRow(
            id=number,
            origin=game.origin,
            seating=json.loads(game.seating),
            record=json.loads(game.record),
            at=game.at if 0 <= game.at < 3e10 else 0.0,
            assisted=json.loads(game.assisted),
            over=bool(game.over),
            winners=game.winners,
            choices=list(filter(None, choices)),
        )
        row.opening_and_events()
        return row

    def rename(self, profile: Profile, name: str) -> None:
        with self._closed_elsewhere(profile), name_lock():
            self._run("UPDATE profiles SET name = ? WHERE id = ?", name, profile.id)
            rename_pin(profile, name)

    def require_free(self, profile: Profile) -> None:
        """So that nobody is asked to confirm what would then be refused."""
        with self._closed_elsewhere(profile):
            pass

    def delete(self, profile: Profile) -> None:
        """The store comes last, so that a failure leaves nothing of a learner who cannot be deleted again."""
        erase = partial(_erase, profile=profile, present=self.names())
        with self._closed_elsewhere(profile), store_errors(self.path), self.backups.locked():
            self.backups.erase(erase)
            forget_pin(profile)
            shutil.rmtree(checkpoints_folder(self.path, profile.id), ignore_errors=True)
            with suppress(OSError):
                board_path(self.path, profile.id).unlink()
            with self._connection() as db:
                erase(db)

    @contextmanager
    def _closed_elsewhere(self, profile: Profile) -> Iterator[None]:
        """Claims the profile meanwhile. Another window that had it open would write back stale data."""
        try:
            if profile.id != self.held:
                self.claim(profile.id)
        except StoreError as error:
            if error.problem != "store.in-use":
                raise
            raise ConquianError("store.learner-busy", word=profile.name or str(profile.id)) from None
        try:
            yield
        finally:
            self.release()


def _choice_row(row: list[Any]) -> ChoiceRow:
    data = dict(zip(ChoiceRow.model_fields, row, strict=True))
    flags = {name: bool(data[name]) for name in ("open_hands", "finished")}
    return ChoiceRow.model_validate(data | flags | {"position": json.loads(data["position"])})


def _erase(db: sqlite3.Connection, profile: Profile, present: Collection[int]) -> None:
    """From the store, or from a copy of any version. `present` are the ids of the store's learners."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        # Someone who joined again after a restore has another id in the file that was set aside.
        namesakes = db.execute("SELECT id FROM profiles WHERE name = ? AND name != ''", (profile.name,))
        for number in {profile.id, *(number for (number,) in namesakes if number not in present)}:
            for table in tables & {"choices", "games", "mistakes", "answers", "tables"}:
                # An import that was killed leaves rows under the negative id.
                db.execute(f"DELETE FROM {table} WHERE profile IN (?, ?)", (number, -number))
            db.execute("DELETE FROM profiles WHERE id = ?", (number,))
        if "tables" in tables and profile.name:
            # Those whom they played keep the rounds, but not the name.
            names = [
                json.dumps({"name": one, "level": None})[1:-1]
                for one in (tidy_name(profile.name, LONGEST_SEAT_NAME), "?")
            ]
            db.execute("UPDATE tables SET written = replace(written, ?, ?)", names)
            is_shared = """instr(seating, '"is_remote": true')"""
            db.execute(f"UPDATE games SET seating = replace(seating, ?, ?) WHERE {is_shared}", names)
        if "deleted_profiles" in tables:
            db.execute("INSERT OR IGNORE INTO deleted_profiles VALUES (?)", (profile.id,))
    # Free space may hold older copies of their rows, from a version that did not overwrite them.
    db.execute("VACUUM")
