import sqlite3
from random import Random

import pytest

from tutor.engine import Match, Rules
from tutor.learner.answers import Logged
from tutor.learner.paths import store_path
from tutor.learner.progress import stars_for
from tutor.learner.rating import Rating
from tutor.learner.settings import Settings
from tutor.learner.store import MIGRATIONS, Store, StoreError


def test_the_store_lives_under_conquian_home_or_the_data_folder(home, monkeypatch, tmp_path):
    assert store_path().parent == home
    monkeypatch.delenv("CONQUIAN_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert store_path().parent.name == "conquian-tutor"


def test_what_is_written_is_committed_at_once():
    store = Store(store_path())
    settings = Settings(language="es", table=Rules(deal=8, players=3))
    profile = store.add_profile("Ana", settings)
    row = Logged("built-in", "sets", "try", "check", "wrong", 12.5, "sets", 1, 0, True)
    match = Match.start(Rules(), Random(1))
    store.log(profile.id, row)
    store.add_game(profile.id, match, {}, 1.0)
    other = Store(store_path())
    assert other.profiles()[0].settings == settings
    assert other.answers(profile.id) == [row]
    assert other.answers(profile.id + 1) == []
    assert other.games(profile.id)[0].match() == match


def test_a_store_from_a_newer_version_is_refused_untouched():
    Store(store_path()).close()
    with sqlite3.connect(store_path()) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        db.execute("PRAGMA user_version = 99")
    before = store_path().read_bytes()
    with pytest.raises(StoreError, match="store-newer"):
        Store(store_path())
    assert store_path().read_bytes() == before


def test_a_home_that_is_a_file_is_a_clear_error(home):
    home.write_text("")
    with pytest.raises(StoreError, match="store-failed"):
        Store(store_path())


@pytest.mark.parametrize(
    ("checks", "missed", "stars"),
    [(0, 0, 3), (3, 0, 3), (1, 1, 1), (2, 1, 2), (3, 1, 2), (3, 2, 1), (6, 2, 2)],
)
def test_stars(checks, missed, stars):
    assert stars_for(checks, missed) == stars


def test_the_rating_finds_a_learners_true_level():
    random, rating = Random(1), Rating()
    for _ in range(150):
        difficulty = round(rating.value)
        rating = rating.after(difficulty, random.random() < 1 / (1 + 10 ** ((difficulty - 1200) / 400)))
    assert rating.value == pytest.approx(1200, abs=150)
