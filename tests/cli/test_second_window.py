from contextlib import closing

import pytest
from click.testing import CliRunner

from tutor.activities.core.session import Session
from tutor.cli import conquian
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage.store import open_store


@pytest.fixture
def first_window():
    with closing(open_store(store_path())) as store:
        store.add_profile("Ana", Settings(welcomed=True))
        yield Session(store)


def test_it_asks_who_is_here_and_deals_only_to_them(first_window):
    store = first_window.store
    for name in ("Beto", "Carla"):
        store.add_profile(name, Settings(welcomed=True))
    result = CliRunner().invoke(conquian, ["--plain", "play"], input="Ana\nCarla\n")
    assert result.exit_code == 0
    assert "3) Ana: in another window" in result.stdout
    assert "Use that one, or close it first." in result.stdout
    assert [profile.name for profile in store.profiles() if store.games(profile.id)] == ["Carla"]


def test_with_no_learner_free_it_says_so(first_window):
    result = CliRunner().invoke(conquian, ["--plain"], input="")
    assert (result.exit_code, "another window" in result.stderr) == (2, True)
