import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from threading import Barrier

import pytest

from tutor.disk import WriteError
from tutor.learner.answers import Logged
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage import backups, database
from tutor.learner.storage.backups import Backups
from tutor.learner.storage.store import Store, StoreError, open_store
from tutor.learner.transfer.transfer import Transfer

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROW = Logged("built-in", "sets", "try", "check", "wrong", 12.5, "sets")


def without_the_last_page(data):
    return data[:-4096] + b"\xff" * 4096


def with_an_older_version(data):
    return data[:63] + bytes([data[63] - 1]) + data[64:]


DAMAGE = [
    lambda data: b"not a database" * 100,
    lambda data: data[: len(data) // 2],
    without_the_last_page,
    lambda data: data.replace(b"bookmark TEXT", b"bookmork TEXT"),
    lambda data: data.replace(b"CREATE TABLE games", b"CREATE TA\xc2LE games"),
    with_an_older_version,
    # The version's number, negative.
    lambda data: data[:60] + b"\x80" + data[61:],
    # The header forbids writing.
    lambda data: data[:18] + b"\x09" + data[19:],
]


def answer(store, count):
    with store._transaction():
        for _ in range(count):
            store.log(1, ROW)


def spoil(path, damage):
    """Its time stays, as when the disk itself fails."""
    before = path.stat()
    path.write_bytes(damaged := damage(path.read_bytes()))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return damaged


@pytest.fixture
def path():
    """A store with 300 answers, after an exit."""
    with closing(open_store(store_path())) as store:
        store.add_profile("Ana", Settings())
        answer(store, 300)
    return store_path()


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_restored_as_of_the_last_exit(path, damage):
    os.utime(Backups(path).latest, (0, datetime(2026, 3, 4, 15, 30).timestamp()))
    with closing(Store(path)) as killed:
        answer(killed, 1)
    damaged = spoil(path, damage)
    with closing(open_store(path)) as store:
        assert (store.notice.problem, store.notice.facts["since"]) == ("store.restored", "2026-03-04 15:30")
        assert Path(store.notice.facts["path"]).read_bytes() == damaged
        assert (store.names(), len(store.answers(1))) == ({1: "Ana"}, 300)
    with closing(open_store(path)) as store:
        assert store.notice is None


@pytest.mark.parametrize("damage", [*DAMAGE, lambda data: b""])
def test_damage_while_the_tutor_runs_never_reaches_the_backup(path, damage):
    good = Backups(path).latest.read_bytes()
    with closing(open_store(path)) as store:
        answer(store, 1)
        spoil(path, damage)
    assert Backups(path).latest.read_bytes() == good
    assert {one.name for one in Backups(path).folder.iterdir()} <= {path.name, "backups.lock"}


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_store_that_is_gone_or_empty_is_restored_and_never_begun_afresh(path, lose):
    lose(path)
    with pytest.raises(StoreError, match=r"store\.damaged"):
        Store(path, exclusive=True)
    with closing(open_store(path)) as store:
        assert (store.notice.problem, len(store.answers(1))) == ("store.restored-missing", 300)


def test_an_empty_store_that_never_had_a_backup_is_no_loss(home):
    home.mkdir()
    store_path().touch()
    with closing(open_store(store_path())) as store:
        assert store.notice is None


def test_with_no_good_backup_both_files_are_kept(path):
    damaged = {spoil(one, without_the_last_page) for one in (path, Backups(path).latest)}
    with closing(open_store(path)) as store:
        assert (store.notice.problem, store.profiles()) == ("store.set-aside", [])
    assert {one.read_bytes() for one in path.parent.glob("conquian-damaged-[12].sqlite3")} == damaged


def test_windows_that_start_together_restore_it_once(path):
    spoil(path, without_the_last_page)

    def start(_):
        with closing(open_store(path)) as store:
            return bool(store.notice), len(store.answers(1))

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(start, range(4))) == [(False, 300)] * 3 + [(True, 300)]


def test_a_class_that_exits_together_makes_one_copy_with_everyones_answers(path, monkeypatch):
    copies, bell, copy = [], Barrier(8), backups._copy
    monkeypatch.setattr(backups, "_copy", lambda *paths: copies.append(copy(*paths)))

    def attend(_):
        with closing(Store(path, exclusive=True)) as store:
            answer(store, 1)
            bell.wait()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(attend, range(8)))
    with closing(Store(Backups(path).latest)) as kept:
        assert (len(copies), len(kept.answers(1))) == (1, 308)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_store_is_copied_before_it_is_migrated(home, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", store_path())
    with closing(sqlite3.connect(store_path())) as db:
        before = list(db.iterdump())
    Store(store_path()).close()
    with closing(sqlite3.connect(home / "backups" / f"conquian-version-{version}.sqlite3")) as db:
        assert (list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()) == (before, (version,))
    spoil(store_path(), without_the_last_page)
    with closing(open_store(store_path())) as store:
        assert (store.notice.problem, store.names()) == ("store.restored", {1: "Ñora"})


def test_with_no_room_for_the_copy_an_older_store_is_read_but_not_migrated(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-4.sqlite3", store_path())
    (home / "backups").touch()
    with closing(open_store(store_path())) as store:
        assert len(store.answers(1)) == 12
        with pytest.raises(WriteError):
            store.claim(1)
    assert store_path().read_bytes() == (FIXTURES / "store-4.sqlite3").read_bytes()


def test_an_older_store_that_cannot_be_written_can_be_read(home, monkeypatch):
    home.mkdir()
    shutil.copy(FIXTURES / "store-3.sqlite3", store_path())
    connect, read_only = database.connect, {str(store_path()): f"{store_path().as_uri()}?mode=ro"}
    monkeypatch.setattr(database, "connect", lambda name: connect(read_only.get(name, name)))
    with closing(Store(store_path())) as store:
        assert (len(store.answers(1)), len(store.games(1))) == (11, 3)
        with pytest.raises(StoreError, match=r"store\.read-only"):
            store.log(1, ROW)
    assert [one.read_bytes() for one in home.iterdir()] == [(FIXTURES / "store-3.sqlite3").read_bytes()]


def names_in(path):
    with closing(sqlite3.connect(path)) as db:
        return [name for (name,) in db.execute("SELECT name FROM profiles ORDER BY id")]


def test_deleting_a_newcomer_leaves_a_lost_learner_in_the_damaged_file(path):
    with closing(Store(path)) as killed:
        killed.add_profile("Beto", Settings())
    spoil(path, with_an_older_version)
    with closing(open_store(path)) as store, closing(Transfer(path)) as transfer:
        transfer.delete(store.add_profile("Caro", Settings()))
        assert names_in(store.notice.facts["path"]) == ["Ana", "Beto"]


def test_deleting_a_learner_spares_the_backup_of_one_who_once_had_that_name(path):
    with closing(Transfer(path, held=1)) as transfer:
        transfer.save_profile(replace(transfer.profile(1), name="Ana B"))
        transfer.delete(transfer.add_profile("Ana", Settings()))
    assert names_in(Backups(path).latest) == ["Ana"]


def test_a_store_that_only_seems_newer_is_restored_once_it_is_renamed(path):
    spoil(path, lambda data: data[:62] + b"\x01" + data[63:])
    with pytest.raises(StoreError, match=r"store\.newer"):
        open_store(path)
    path.rename(path.with_name("old"))
    with closing(open_store(path)) as store:
        assert len(store.answers(1)) == 300


def test_a_restore_that_was_killed_is_made_again_and_leaves_no_draft(path):
    draft = Backups(path).set_aside(path).rename(path.with_name(".conquian-0.tmp"))
    with closing(open_store(path)) as store:
        assert (len(store.answers(1)), draft.exists()) == (300, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows renames no file that is open")
def test_a_window_that_was_open_during_a_restore_saves_nothing_and_says_why(path):
    with closing(Store(path)) as earlier:
        spoil(path, with_an_older_version)
        with closing(open_store(path)), pytest.raises(StoreError, match=r"store\.replaced"):
            earlier.log(1, ROW)
