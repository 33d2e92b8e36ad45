"""Imports a learner, whole or not at all, and without holding up anyone's answer.

The rows are first written in short transactions under the negative of the profile's id, where no reader
looks. One last transaction gives them to the profile.
"""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from tutor.engine.errors import ConquianError
from tutor.learner.answers import MISTAKE, Logged
from tutor.learner.names import learner_key, tidy_name
from tutor.learner.settings import Settings
from tutor.learner.storage.bookmark import GameMark, read_bookmark, write_bookmark
from tutor.learner.storage.database import store_errors
from tutor.learner.storage.store import ANSWER_COLUMNS, NEXT_PROFILE, Profile, StoreError
from tutor.learner.transfer.merging import merged_answers, merged_settings, paired_games
from tutor.learner.transfer.rows import CHOICE_COLUMNS, GAME_COLUMNS, ExportedLearner, PackedGame, Stepwise
from tutor.learner.transfer.transfer import Transfer

ANSWERS_AT_ONCE, GAMES_AT_ONCE = 10_000, 100
PAUSE = 0.11
"""Seconds between two transactions. A writer who waits tries again every tenth of a second."""


class Imported(NamedTuple):
    profile: Profile
    is_new: bool
    answers: int
    games: int
    """Those that were added, or taken further."""
    has_changed: bool


@dataclass
class _Plan:
    """What an import is to change."""

    answers: Sequence[Logged] = ()
    replaced_answers: Sequence[int] = ()
    """The log is read in the order of its ids, so what follows the first new answer is written again."""
    new_games: list[PackedGame] = field(default_factory=list)
    further_games: list[PackedGame] = field(default_factory=list)
    choices: list[tuple[Any, ...]] = field(default_factory=list)
    """Those of games that are here already, each after its game's id."""
    game_ids: dict[int, int] = field(default_factory=dict)
    """The id that each of the file's games has here."""
    own_time: float = 0.0
    """When the learner last worked here."""


def _insert(table: str, columns: str) -> str:
    return f"INSERT INTO {table} ({columns}) VALUES (?{', ?' * columns.count(',')})"


# The first move tried stands. It may have been finished and graded elsewhere.
_MERGE_CHOICE = (
    f"{_insert('choices', f'profile, game, {CHOICE_COLUMNS}')}"
    " ON CONFLICT (game, round, position) DO UPDATE SET finished = excluded.finished,"
    " loss = excluded.loss, habit = excluded.habit, idea = excluded.idea"
    " WHERE move = excluded.move AND loss IS NULL"
    " AND (excluded.finished > finished OR excluded.loss IS NOT NULL)"
)


class Importer(Transfer):
    def recognise(self, learner: ExportedLearner) -> Profile | None:
        """The same person, under whatever name: by their identity, or else by an answer that both have."""
        found = self._rows("SELECT id FROM profiles WHERE identity = ?", learner.profile.identity)
        if not found and learner.answers:
            # As after a copy of the whole store, or a merge. Two classmates may share one instant, not all.
            ends = {(one.at, one.item, one.step) for one in learner.answers[:3]}
            shared = "SELECT profile FROM answers WHERE at = ? AND item = ? AND step = ?"
            found = sorted(set.intersection(*(set(self._rows(shared, *one)) for one in ends)))
        return next((one for one in self.profiles() if (one.id,) in found), None)

    def namesake(self, name: str) -> Profile | None:
        key = learner_key(tidy_name(name))
        return next((one for one in self.profiles() if key and learner_key(one.name) == key), None)

    def add(self, learner: ExportedLearner, name: str | None = None) -> Stepwise[Imported]:
        """As a new learner, under their own name or this one."""
        tidy = tidy_name(learner.profile.name if name is None else name)
        if name is not None and not tidy:
            raise ConquianError("store.learner-unnamed")
        self._require_unused(tidy)
        # Listed as deleted until the end, the id is given to nobody else.
        number = self._run(f"INSERT INTO deleted_profiles {NEXT_PROFILE}").lastrowid
        assert number is not None
        try:
            profile = Profile(number, tidy, Settings.from_data(learner.profile.settings))
            return (yield from self._import(learner, profile, is_new=True))
        finally:
            with suppress(StoreError):
                self._run("DELETE FROM deleted_profiles WHERE id = ?", number)

    def merge(self, learner: ExportedLearner, profile: Profile) -> Stepwise[Imported]:
        with self._closed_elsewhere(profile):
            return (yield from self._import(learner, profile, is_new=False))

    def _require_unused(self, name: str) -> None:
        if self.namesake(name):
            raise ConquianError("store.learner-name-taken", word=name)

    def _import(self, learner: ExportedLearner, profile: Profile, is_new: bool) -> Stepwise[Imported]:
        """One import runs at a time, so any staged rows that it finds are those of one that was killed."""
        lock = FileLock(self.path.with_name("import.lock"), thread_local=False)
        while not lock.is_locked:
            yield 0
            with store_errors(self.path), suppress(Timeout):
                lock.acquire(timeout=PAUSE)
        try:
            self._drop_staged()
            plan = _Plan()
            self._plan_answers(learner, profile.id, plan)
            planning = 0 if is_new else 0.5
            yield from (planning * share for share in self._plan_games(learner, profile.id, plan))
            yield from (planning + (1 - planning) * share for share in self._stage(profile.id, plan))
            with self._transaction() as db:
                if is_new:
                    self._require_unused(profile.name)
                    values = profile.id, profile.name, json.dumps(profile.settings.to_data())
                    db.execute(_insert("profiles", "id, name, settings"), values)
                return self._commit(db, self.profile(profile.id), learner, plan, is_new)
        finally:
            with suppress(StoreError):
                self._drop_staged()
            lock.release()

    def _drop_staged(self) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM choices WHERE game IN (SELECT id FROM games WHERE profile < 0)")
            for table in ("games", "answers", "mistakes"):
                db.execute(f"DELETE FROM {table} WHERE profile < 0")

    def _plan_answers(self, learner: ExportedLearner, profile: int, plan: _Plan) -> None:
        known = {self.mistake(number): number for number in self._ids("mistakes", profile)}
        with self._transaction():
            mistakes = {
                f"{MISTAKE}{number}": known.get(position) or self.keep_mistake(-profile, position)
                for number, position in learner.mistakes.items()
            }
        own = self.answers(profile)
        merged = merged_answers(own, [_with_own_mistake(answer, mistakes) for answer in learner.answers])
        kept = next((n for n, one in enumerate(own) if one != merged[n]), len(own))
        ids = [one for one in self._ids("answers", profile) if ("answers", one) not in self.unreadable]
        plan.answers, plan.replaced_answers = merged[kept:], ids[kept : len(own)]
        plan.own_time = max((one.at for one in own), default=0)

    def _plan_games(self, learner: ExportedLearner, profile: int, plan: _Plan) -> Iterator[float]:
        own: dict[int, PackedGame] = {}
        ids = self._ids("games", profile)
        for done, number in enumerate(ids):
            if row := self.read_row("games", number, partial(self._game_row, number)):
                own[number], plan.own_time = row.packed(), max(plan.own_time, row.at)
            yield done / len(ids)
        pairs = paired_games(list(own.values()), learner.games)
        for game in learner.games:
            if game.id not in pairs:
                plan.new_games.append(game)
                continue
            number, is_further = pairs[game.id]
            plan.game_ids[game.id], known = number, set(own[number].choices)
            plan.choices += [(number, *choice) for choice in game.choices if choice not in known]
            if is_further:
                plan.further_games.append(game)

    def _stage(self, profile: int, plan: _Plan) -> Iterator[float]:
        batches = [
            partial(stage, rows[start : start + size])
            for stage, rows, size in (
                (partial(self._stage_answers, profile), plan.answers, ANSWERS_AT_ONCE),
                (partial(self._stage_games, profile, plan), plan.new_games, GAMES_AT_ONCE),
            )
            for start in range(0, len(rows), size)
        ]
        for done, write in enumerate(batches, 1):
            write()
            yield done / len(batches)
            # Two short batches hold up nobody.
            time.sleep(PAUSE if len(batches) > 2 else 0)

    def _stage_answers(self, profile: int, answers: Sequence[Logged]) -> None:
        with self._transaction() as db:
            db.executemany(
                _insert("answers", f"profile, {ANSWER_COLUMNS}"), ((-profile, *one) for one in answers)
            )

    def _stage_games(self, profile: int, plan: _Plan, games: Sequence[PackedGame]) -> None:
        """Choices are too many to update at the end, so they get the true id, and hide behind their game."""
        with self._transaction() as db:
            for game in games:
                number = db.execute(
                    _insert("games", f"profile, {GAME_COLUMNS}"), (-profile, *game.columns)
                ).lastrowid
                assert number is not None
                plan.game_ids[game.id] = number
                db.executemany(_MERGE_CHOICE, ((profile, number, *choice) for choice in game.choices))

    def _commit(
        self, db: sqlite3.Connection, profile: Profile, learner: ExportedLearner, plan: _Plan, is_new: bool
    ) -> Imported:
        before = db.total_changes
        db.executemany("DELETE FROM answers WHERE id = ?", zip(plan.replaced_answers))
        for table in ("answers", "games", "mistakes"):
            db.execute(
                f"UPDATE OR IGNORE {table} SET profile = ? WHERE profile = ?", (profile.id, -profile.id)
            )
        db.executemany(
            f"UPDATE games SET ({GAME_COLUMNS}) = (origin, seating, ?, ?, ?, ?, ?) WHERE id = ?",
            ((*game.columns[2:], plan.game_ids[game.id]) for game in plan.further_games),
        )
        db.executemany(_MERGE_CHOICE, ((profile.id, *choice) for choice in plan.choices))
        answers = len(plan.answers) - len(plan.replaced_answers)
        games = len(plan.new_games) + len(plan.further_games)
        profile = self._merge_settings(profile, learner, plan, has_news=bool(answers or games))
        has_changed = is_new or db.total_changes > before
        self._keep_identity(profile.id, learner.profile.identity)
        return Imported(profile, is_new, answers, games, has_changed)

    def _merge_settings(
        self, profile: Profile, learner: ExportedLearner, plan: _Plan, has_news: bool
    ) -> Profile:
        """The place where the learner worked last has the settings and the bookmark that they expect."""
        their_time = max(
            [0, *(one.at for one in learner.answers), *(one.columns.at for one in learner.games)]
        )
        own, theirs = profile.settings.to_data(), learner.profile.settings
        mark = read_bookmark(learner.profile.bookmark)
        if isinstance(mark, GameMark):
            mark = GameMark(plan.game_ids.get(mark.game or 0))
        if has_news and their_time > plan.own_time:
            settings, mark = merged_settings(own, theirs), mark or profile.bookmark
        else:
            settings, mark = merged_settings(theirs, own), profile.bookmark or mark
        if (settings, mark) != (own, profile.bookmark):
            self._run(
                "UPDATE profiles SET settings = ?, bookmark = ? WHERE id = ?",
                *(json.dumps(settings), json.dumps(write_bookmark(mark)), profile.id),
            )
        return replace(profile, settings=Settings.from_data(settings), bookmark=mark)


def _with_own_mistake(answer: Logged, mistakes: Mapping[str, int]) -> Logged:
    if not answer.skill.startswith(MISTAKE):
        return answer
    # No mistake has the number 0, so one that was lost cannot turn into another learner's.
    number = mistakes.get(answer.skill, 0)
    return answer._replace(item=str(number), skill=f"{MISTAKE}{number}")
