import shutil
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.learner.transfer.work import finished
from tutor.engine.errors import ConquianError
from tutor.engine.match import Match
from tutor.engine.round import Round
from tutor.learner.answers import Logged
from tutor.learner.progress.mastery import Progress
from tutor.learner.settings import Settings
from tutor.learner.transfer import importer
from tutor.learner.transfer.importer import Importer
from tutor.learner.transfer.learner_file import read_learner

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def computer(tmp_path):
    """Opens a store: a copy of a released one, or else a new one."""

    def computer(name, version=None):
        (path := tmp_path / name / "store").parent.mkdir(exist_ok=True)
        if version:
            shutil.copy(FIXTURES / f"store-{version}.sqlite3", path)
        store = stores.enter_context(closing(Importer(path)))
        store._run("PRAGMA synchronous = OFF")
        store.backs_up = False
        return store

    with ExitStack() as stores:
        yield computer


def exported(store, number):
    (file := store.path.with_name("file")).write_bytes(finished(store.export(number)))
    return finished(read_learner(file))


def carry(source, number, target):
    same = target.recognise(learner := exported(source, number))
    return finished(target.merge(learner, same) if same else target.add(learner))


def dump(store):
    return list(store._thread.db.iterdump())


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_all_of_a_learner_moves_and_a_second_import_changes_nothing(computer, version):
    home, school = computer("home", version), computer("school")
    own = home.profile(1)
    home.save_profile(
        replace(own, settings=Settings.from_data(own.settings.to_data() | {"later": [{"a": 1}]}))
    )
    done = carry(home, 1, school)
    assert finished(school.export(done.profile.id)) == finished(home.export(1))
    assert school.profile(done.profile.id).settings.stored["later"] == [{"a": 1}]
    before = dump(school), dump(home)
    assert not carry(home, 1, school).has_changed
    assert not carry(school, done.profile.id, home).has_changed
    assert (dump(school), dump(home)) == before


def test_mistakes_and_games_get_their_numbers_here(computer):
    home, school = computer("home", 1), computer("school", 3)
    school.save_profile(replace(school.profile(1), name="Other"))
    done = finished(school.add(exported(home, 1)))
    (skill,) = (name for name in Progress(school.answers(done.profile.id)).schedule.due if ":" in name)
    assert skill != "mistake:1"
    assert school.mistake(int(skill.partition(":")[2])) == home.mistake(1)
    before = dump(school)
    carry(home, 1, school)
    assert dump(school) == before


def test_work_done_in_two_places_is_joined_by_time(computer):
    home, school = computer("home"), computer("school")
    home.add_profile("Ana", Settings())
    carry(home, 1, school)
    for store, times in ((home, (1, 2, 6)), (school, (3, 4))):
        for at in times:
            store.log(1, Logged("p", str(at), str(at), "streak", "right", float(at), attempt=1))
    home.save_profile(replace(home.profile(1), name="Anita", settings=Settings(level="master")))
    assert carry(home, 1, school).answers == 3
    assert [one.at for one in school.answers(1)] == [1, 2, 3, 4, 6]
    assert Progress(school.answers(1)).best_streak == 3
    assert (school.profile(1).name, school.profile(1).settings.level) == ("Ana", "master")
    assert (carry(school, 1, home).answers, carry(home, 1, school).has_changed) == (2, False)


def test_a_game_played_on_replaces_its_earlier_self_and_never_the_reverse(computer):
    home, school = computer("home", 1), computer("school", 1)
    game = home.games(1)[0]
    school.save_game(game.id, Match((Round.start(game.match().round.setup),)), game.at)
    assert not carry(school, 1, home).has_changed
    assert carry(home, 1, school).games == 1
    assert [one.match() for one in school.games(1)] == [one.match() for one in home.games(1)]


def test_a_failure_half_way_changes_nothing(computer, monkeypatch):
    home, school = computer("home", 3), computer("school")
    before = dump(school)
    monkeypatch.setattr(school, "_merge_settings", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        carry(home, 1, school)
    assert dump(school) == before


@pytest.fixture
def small_batches(monkeypatch):
    for name, value in (("ANSWERS_AT_ONCE", 4), ("GAMES_AT_ONCE", 1), ("PAUSE", 0)):
        monkeypatch.setattr(importer, name, value)


def seen_of(store, number):
    rows = store.answers(number), store.games(number), store.choices(number), store.round_winners(number)
    return store.names(), store.days_played(number), *rows


@pytest.mark.parametrize("is_merge", [False, True])
def test_at_each_step_others_can_write_and_see_nothing_of_an_import(computer, small_batches, is_merge):
    learner, school, other = exported(computer("home", 3), 1), computer("school"), computer("school")
    beto, ana = school.add_profile("Beto", Settings()), school.add_profile("Ana", Settings())
    number = ana.id if is_merge else ana.id + 1
    before, steps = seen_of(other, number), 0
    other._rows("PRAGMA busy_timeout = 0")
    for steps, _ in enumerate(school.merge(learner, ana) if is_merge else school.add(learner), 1):
        other.log(beto.id, Logged("p", "p", "p", "rated", "right", float(steps)))
        assert seen_of(other, number) == before
    assert len(other.answers(beto.id)) == steps > 5
    assert (len(other.answers(number)), len(other.games(number)), len(other.choices(number))) == (11, 3, 3)


def test_at_each_step_of_an_export_others_can_write(computer):
    store, other = computer("home", 3), computer("home")
    other._rows("PRAGMA busy_timeout = 0")
    for share in store.export(1):
        other.log(1, Logged("p", "p", "p", "rated", "right", share))
    assert len(other.answers(1)) > 11 + 3


def test_a_cancelled_import_changes_nothing(computer, small_batches):
    learner, school = exported(computer("home", 3), 1), computer("school")
    before, work = dump(school), school.add(learner)
    while next(work) < 1:
        pass
    assert dump(school) != before
    work.close()
    assert dump(school) == before


def test_what_a_killed_import_left_is_dropped_by_the_next(computer, small_batches):
    learner, school, clean = exported(computer("home", 3), 1), computer("school"), computer("clean")
    work = school.merge(learner, ana := school.add_profile("Ana", Settings()))
    while next(work) < 1:
        pass
    (left := school.path.parent.with_name("killed")).mkdir()
    shutil.copy(school.path, left)
    work.close()
    finished((killed := computer("killed")).merge(learner, ana))
    finished(clean.merge(learner, clean.add_profile("Ana", Settings())))
    assert dump(killed) == dump(clean)


def test_a_damaged_game_is_left_out_so_that_the_rest_can_be_imported(computer):
    home, school = computer("home", 3), computer("school")
    home._run("UPDATE games SET record = replace(record, '\"deal\"', '\"dual\"') WHERE id = 1")
    assert (carry(home, 1, school).games, home.unreadable) == (2, {("games", 1)})


def test_a_deleted_name_is_in_no_file(computer):
    store, name = computer("home", 4), "Zoraida Quiroz"
    # As the released version wrote on an SQLite that leaves old rows in the free space.
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("UPDATE profiles SET name = ?", (name,))
        db.execute("CREATE TABLE old AS SELECT profiles.name FROM profiles, answers")
        db.execute("DROP TABLE old")
    store.add_profile("Beto", Settings())
    store.backups.update()
    store.backups.keep_version(4)
    data, folder = store.path.read_bytes(), store.path.parent
    (folder / "store-damaged-1").write_bytes(data[:100] + data[4096:])
    (folder / "store-damaged-2").write_bytes(data)
    with closing(sqlite3.connect(folder / "store-damaged-2", isolation_level=None)) as db:
        db.execute("UPDATE profiles SET id = 9 WHERE id = 1")

    def holders(text):
        return {
            path.name for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()
        }

    assert holders(name) == {"store", "store-version-4", "store-damaged-1", "store-damaged-2"}
    store.delete(store.profile(1))
    assert (holders(name), holders("Beto")) == (set(), {"store", "store-version-4", "store-damaged-2"})
    assert b"Beto" in store.backups.latest.read_bytes()


def test_deleting_leaves_nothing_and_the_id_is_never_used_again(computer):
    store = computer("home", 3)
    store.delete(profile := store.profile(1))
    assert [line for line in dump(store) if "INSERT" in line and "deleted_profiles" not in line] == []
    assert not profile.name or profile.name.encode() not in store.path.read_bytes()
    assert store.add_profile("New", Settings()).id == 2


def test_a_learner_in_another_window_is_left_alone(computer):
    store, window = computer("home", 1), computer("home")
    window.claim(1)
    for change in (store.delete, lambda profile: finished(store.merge(exported(store, 1), profile))):
        with pytest.raises(ConquianError, match=r"store\.learner-busy"):
            change(store.profile(1))
    assert store.answers(1)
