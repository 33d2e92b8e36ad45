import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tutor.activities.core.session import Session
from tutor.activities.game.seating import Seating
from tutor.coach.levels import Level
from tutor.engine.match import Match
from tutor.engine.rules import Rules
from tutor.learner.answers import Logged
from tutor.learner.paths import store_path
from tutor.learner.progress.mastery import stars_for
from tutor.learner.progress.rating import Rating
from tutor.learner.settings import Settings
from tutor.learner.storage import choices
from tutor.learner.storage.schema import MIGRATIONS
from tutor.learner.storage.store import Store, StoreError, open_store

ROW = Logged("built-in", "sets", "try", "check", "wrong", 12.5, "sets", 1, 0, True)


def test_the_store_lives_under_conquian_home_or_the_data_folder(home, monkeypatch, tmp_path):
    assert store_path().parent == home
    monkeypatch.delenv("CONQUIAN_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert store_path().parent.name == "conquian-tutor"


def test_a_folder_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_store(path := Path("Año #1 100%", "conquian.sqlite3")).close()
    assert path.exists()
    assert (path.parent / "backups" / path.name).exists()


def test_what_is_written_is_committed_at_once():
    store = Store(store_path())
    settings = Settings(language="es", house_rules=Rules(deal=8, players=3))
    profile = store.add_profile("Ana", settings)
    match = Match.start(Rules(), Random(1))
    store.log(profile.id, ROW)
    store.add_game(profile.id, match, Seating.against(Level.CLUB, 2).to_data(), 1.0)
    other = Store(store_path())
    assert other.profiles()[0].settings == settings
    assert other.answers(profile.id) == [ROW]
    assert other.answers(profile.id + 1) == []
    assert other.games(profile.id)[0].match() == match


def test_a_store_from_a_newer_version_is_refused_untouched():
    Store(store_path()).close()
    with sqlite3.connect(store_path()) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        db.execute("PRAGMA user_version = 99")
    before = store_path().read_bytes()
    with pytest.raises(StoreError, match=r"store\.newer"):
        Store(store_path())
    assert store_path().read_bytes() == before


def test_a_home_that_is_a_file_is_a_clear_error(home):
    home.write_text("")
    with pytest.raises(StoreError, match=r"store\.failed"):
        Store(store_path())


def filled_store():
    store = Store(store_path())
    profile = store.add_profile("Ana", Settings())
    store._run("BEGIN")
    for number in range(400):
        store.log(profile.id, ROW._replace(at=number))
    store._run("COMMIT")
    return store


def test_two_copies_cannot_share_a_profile_but_may_share_the_store():
    first = Session(open_store(store_path()))
    with pytest.raises(StoreError, match=r"store\.in-use"):
        Session(open_store(store_path()))
    ana = first.profile
    first.use(first.store.add_profile("Luis", Settings()))
    second = open_store(store_path())
    second.claim(ana.id)
    with pytest.raises(StoreError, match=r"store\.in-use"):
        first.use(ana)
    assert first.profile.name == "Luis"
    second.close()
    first.use(ana)


@pytest.mark.parametrize(
    ("pragma", "problem"), [("max_page_count = 1", "store.full"), ("query_only = ON", "store.read-only")]
)
def test_a_disk_that_takes_no_more_is_named_and_loses_nothing(pragma, problem):
    store = filled_store()
    store._run(f"PRAGMA {pragma}")
    with pytest.raises(StoreError, match=problem):
        store.log(1, ROW._replace(item="x" * 9000))
    assert len(Store(store_path()).answers(1)) == 400


@pytest.mark.parametrize("is_in_memory", [False, True])
def test_threads_read_and_write_at_once_each_on_its_own_connection(is_in_memory):
    store = Store(Path(":memory:") if is_in_memory else store_path())
    store._run("PRAGMA synchronous = OFF")
    for number in range(1, 21):
        store.log(number % 2 + 1, ROW._replace(at=number))
    logs = {profile: store.answers(profile) for profile in (1, 2)}

    def misreadings(profile):
        return sum(store.answers(profile) != logs[profile] for _ in range(150))

    with ThreadPoolExecutor(2) as pool:
        results = pool.map(misreadings, logs)
        for _ in range(20):
            store.log(3, ROW)
        assert list(results) == [0, 0]
    assert (len(store.answers(3)), store.unreadable) == (20, set())


def test_only_the_latest_choices_are_read_but_every_day_is_counted(monkeypatch):
    monkeypatch.setattr(choices, "LATEST_CHOICES", 2)
    store, position = Store(store_path()), Match.start(Rules(), Random(1)).round.position()
    for day in range(3):
        store.note_choice(1, (1, day), True, position, None, day * 86_400.0)
        store.finish_choices((1, day))
    assert ([one.round for one in store.choices(1)], len(store.days_played(1))) == ([1, 2], 3)


@pytest.mark.parametrize(
    ("checks", "missed", "stars"),
    [(0, 0, 3), (3, 0, 3), (1, 1, 2), (2, 1, 2), (3, 1, 2), (3, 2, 1), (6, 2, 2)],
)
def test_stars(checks, missed, stars):
    assert stars_for(checks, missed) == stars


def test_the_rating_finds_a_learners_true_level():
    random, rating = Random(1), Rating()
    for _ in range(150):
        difficulty = round(rating.value)
        rating = rating.after(difficulty, random.random() < 1 / (1 + 10 ** ((difficulty - 1200) / 400)))
    assert rating.value == pytest.approx(1200, abs=150)
