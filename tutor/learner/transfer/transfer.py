"""Takes a learner out of the store, puts one in, or deletes one. Each happens whole or not at all."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from tutor import engine
from tutor.engine.faults import ConquianError
from tutor.engine.fields import fold
from tutor.learner.answers import MISTAKE, Logged
from tutor.learner.paths import board_path
from tutor.learner.settings import Settings
from tutor.learner.storage.bookmark import GameMark, read_bookmark, write_bookmark
from tutor.learner.storage.pins import forget_pin
from tutor.learner.storage.saved_game import SavedGame
from tutor.learner.storage.store import LONGEST_NAME, Profile, Store, StoreError
from tutor.learner.transfer.learner_file import AnswerRow, ChoiceRow, GameRow, LearnerFile, MistakeRow
from tutor.learner.transfer.merging import merged_answers, merged_settings, paired_games

_CHOICE_COLUMNS = ", ".join(ChoiceRow.model_fields)


class Imported(NamedTuple):
    profile: Profile
    is_new: bool
    answers: int
    games: int
    """Those that were added, or taken further."""
    has_changed: bool


class Transfer(Store):
    def __init__(self, path: Path, held: int | None = None) -> None:
        """`held` is the profile that this window has open. Any other is claimed before it is changed."""
        super().__init__(path, exclusive=True)
        self.held = held

    def profile(self, number: int) -> Profile:
        if found := [one for one in self.profiles() if one.id == number]:
            return found[0]
        raise ConquianError("store.learner-gone")

    def export(self, number: int) -> LearnerFile:
        """Less any rows that cannot be read."""
        with self._transaction():
            profile = self.profile(number)
            self._run("UPDATE profiles SET identity = ? WHERE id = ? AND identity = ''", uuid4().hex, number)
            identity = self._rows("SELECT identity FROM profiles WHERE id = ?", number)[0][0]
            answers, games = self.answers(number), self._all_games(number)
            mistakes = self._rows("SELECT id FROM mistakes WHERE profile = ? ORDER BY id", number)
        return LearnerFile(
            identity=str(identity),
            name=profile.name,
            settings=profile.settings.to_data(),
            bookmark=write_bookmark(profile.bookmark),
            answers=[
                AnswerRow.model_validate(one._asdict() | {"helped": bool(one.helped)}) for one in answers
            ],
            games=[self._game_row(game) for game in games],
            mistakes=[
                MistakeRow(id=one, position=engine.write_position(position))
                for (one,) in mistakes
                if (position := self.mistake(one))
            ],
        )

    def _all_games(self, profile: int) -> list[SavedGame]:
        return list(self._games("profile = ? ORDER BY id", profile))

    def _game_row(self, game: SavedGame) -> GameRow:
        rows = self._rows(f"SELECT id, {_CHOICE_COLUMNS} FROM choices WHERE game = ? ORDER BY id", game.id)
        choices = (self._read("choices", number, partial(_choice_row, row)) for number, *row in rows)
        return GameRow(
            id=game.id,
            origin=game.origin,
            seating=dict(game.seating),
            record=json.loads(game.record),
            at=game.at,
            assisted=[list(place) for place in sorted(game.assisted)],
            choices=[choice for choice in choices if choice],
        )

    def recognise(self, learner: LearnerFile) -> Profile | None:
        """The same person, under whatever name: by their identity, or else by an answer that both have."""
        found = self._rows("SELECT id FROM profiles WHERE identity = ?", learner.identity)
        if not found and learner.answers:
            # As after a copy of the whole store, or a merge. Two classmates may share one instant, not all.
            ends = {(one.at, one.item, one.step) for one in learner.answers[:3]}
            shared = "SELECT profile FROM answers WHERE at = ? AND item = ? AND step = ?"
            found = sorted(set.intersection(*(set(self._rows(shared, *one)) for one in ends)))
        return next((one for one in self.profiles() if (one.id,) in found), None)

    def add(self, learner: LearnerFile, name: str | None = None) -> Imported:
        """As a new learner, under their own name or this one."""
        typed = learner.name if name is None else name
        tidy = " ".join("".join(filter(str.isprintable, typed)).split())[:LONGEST_NAME].strip()
        if name is not None and not tidy:
            raise ConquianError("store.learner-unnamed")
        with self._transaction():
            if tidy and any(fold(one.name) == fold(tidy) for one in self.profiles()):
                raise ConquianError("store.learner-name-taken", word=tidy)
            profile = self.add_profile(tidy, Settings.from_data(learner.settings))
            return self._merge(learner, profile)._replace(is_new=True, has_changed=True)

    def merge(self, learner: LearnerFile, profile: Profile) -> Imported:
        with self._closed_elsewhere(profile), self._transaction():
            return self._merge(learner, self.profile(profile.id))

    def _merge(self, learner: LearnerFile, profile: Profile) -> Imported:
        before = self._db.total_changes
        own_answers, own_games = self.answers(profile.id), self._all_games(profile.id)
        own_time = max((one.at for rows in (own_answers, own_games) for one in rows), default=0)
        their_time = max([0, *(one.at for one in learner.answers), *(one.at for one in learner.games)])
        answers = self._merge_answers(learner, profile.id, list(own_answers))
        numbers, games = self._merge_games(learner, profile.id, own_games)
        mark = read_bookmark(learner.bookmark)
        if isinstance(mark, GameMark):
            mark = GameMark(numbers.get(mark.game or 0))
        # The place where the learner worked last has the settings and the bookmark that they expect.
        own = profile.settings.to_data()
        if their_time > own_time and (answers or games):
            settings, mark = merged_settings(own, learner.settings), mark or profile.bookmark
        else:
            settings, mark = merged_settings(learner.settings, own), profile.bookmark or mark
        if (settings, mark) != (own, profile.bookmark):
            self._run(
                "UPDATE profiles SET settings = ?, bookmark = ? WHERE id = ?",
                *(json.dumps(settings), json.dumps(write_bookmark(mark)), profile.id),
            )
        has_changed = self._db.total_changes > before
        self._run(
            "UPDATE profiles SET identity = ? WHERE id = ? AND identity = ''", learner.identity, profile.id
        )
        profile = replace(profile, settings=Settings.from_data(settings), bookmark=mark)
        return Imported(profile, False, answers, games, has_changed)

    def _merge_answers(self, learner: LearnerFile, profile: int, own: list[Logged]) -> int:
        mistakes = {
            f"{MISTAKE}{one.id}": self.keep_mistake(profile, engine.read_position(one.position))
            for one in learner.mistakes
        }
        merged = merged_answers(own, [_logged(row, mistakes) for row in learner.answers])
        kept = next((n for n, one in enumerate(own) if one != merged[n]), len(own))
        # The log is read in the order of its ids, so what follows the first new answer is written again.
        rows = self._rows("SELECT id FROM answers WHERE profile = ? ORDER BY id", profile)
        for number in [one for (one,) in rows if ("answers", one) not in self.unreadable][kept:]:
            self._run("DELETE FROM answers WHERE id = ?", number)
        for answer in merged[kept:]:
            self.log(profile, answer)
        return len(merged) - len(own)

    def _merge_games(
        self, learner: LearnerFile, profile: int, own: list[SavedGame]
    ) -> tuple[dict[int, int], int]:
        """The id that each has here, and how many were added or taken further."""
        theirs = [row.saved() for row in learner.games]
        pairs, numbers, count = paired_games(own, theirs), {}, 0
        for row, game in zip(learner.games, theirs, strict=True):
            number, is_further = pairs.get(game.id) or (
                self.add_game(profile, game.match(), game.seating, game.at, game.origin),
                True,
            )
            if is_further:
                self.save_game(number, game.match(), game.at, game.assisted)
            for choice in row.choices:
                self._merge_choice(profile, number, choice)
            numbers[game.id], count = number, count + is_further
        return numbers, count

    def _merge_choice(self, profile: int, game: int, choice: ChoiceRow) -> None:
        """The first move tried stands. It may have been finished and graded elsewhere."""
        values = (choice.model_dump() | {"position": json.dumps(choice.position)}).values()
        self._run(
            f"INSERT INTO choices (profile, game, {_CHOICE_COLUMNS}) VALUES (?, ?{', ?' * len(values)})"
            " ON CONFLICT (game, round, position) DO UPDATE SET finished = excluded.finished,"
            " loss = excluded.loss, habit = excluded.habit, idea = excluded.idea"
            " WHERE move = excluded.move AND loss IS NULL"
            " AND (excluded.finished > finished OR excluded.loss IS NOT NULL)",
            *(profile, game, *values),
        )

    def require_free(self, profile: Profile) -> None:
        """So that nobody is asked to confirm what would then be refused."""
        with self._closed_elsewhere(profile):
            pass

    def delete(self, profile: Profile) -> None:
        with self._closed_elsewhere(profile):
            # Their name and answers are overwritten, and do not linger in the file's free pages.
            self._run("PRAGMA secure_delete = ON")
            with self._transaction():
                for table in ("choices", "games", "mistakes", "answers"):
                    self._run(f"DELETE FROM {table} WHERE profile = ?", profile.id)
                self._run("DELETE FROM profiles WHERE id = ?", profile.id)
                self._run("INSERT OR IGNORE INTO deleted_profiles VALUES (?)", profile.id)
        forget_pin(profile)
        for file in (self.path.with_name(f"profile-{profile.id}.lock"), board_path(self.path, profile.id)):
            with suppress(OSError):
                file.unlink()

    @contextmanager
    def _closed_elsewhere(self, profile: Profile) -> Iterator[None]:
        """Another window would go on from what it had read, and write it back."""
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


def _logged(row: AnswerRow, mistakes: Mapping[str, int]) -> Logged:
    answer = Logged(**row.model_dump())
    if not answer.skill.startswith(MISTAKE):
        return answer
    # No mistake has the number 0, so one that was lost cannot turn into another learner's.
    number = mistakes.get(answer.skill, 0)
    return answer._replace(item=str(number), skill=f"{MISTAKE}{number}")
