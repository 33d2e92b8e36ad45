"""One damaged row costs that row, and what a newer version wrote is no damage."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support import Clock, library, opened, perform, said
from tools.stress.flips import flip, open_everything, used_store
from tutor.activities.core.actions import AskWhy, Back
from tutor.activities.core.session import Session
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.coach.levels import Level
from tutor.learner.paths import store_path
from tutor.learner.settings import LEVELS
from tutor.learner.storage.store import open_store


@pytest.fixture
def used(home):
    used_store(store_path(), library())
    return store_path()


def change(path, sql, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql, values).fetchall()


def started(path):
    return Session(open_store(path), "en", library(), Random(1), Clock())


def test_no_flipped_bit_keeps_a_screen_from_opening(used):
    sound, random = used.read_bytes(), Random(1)
    # The header and the schema are the most delicate, so they get more than their share.
    for bit in [*random.sample(range(800), 6), *random.sample(range(8 * len(sound)), 8)]:
        used.write_bytes(flip(sound, bit))
        assert open_everything(used, library()) > 0.9, bit


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET record = replace(record, 'meld', 'mold') WHERE id = 1",
        """UPDATE games SET seating = replace(seating, '"casual"', '"grandmaster"') WHERE id = 1""",
        "UPDATE answers SET at = 1e300 WHERE id = 3",
        "UPDATE profiles SET bookmark = '{'",
    ],
)
def test_a_bad_row_is_left_out_and_told_once(used, damage):
    change(used, damage)
    with closing((session := started(used)).store):
        navigator = Navigator(Home(session))
        navigator.settle()
        session.store.games(1)
        assert session.store.notice is None
        assert str(navigator.view().title) == "1 saved item could not be read"
        navigator.do(AskWhy())
        assert "Nothing was deleted" in said(navigator.view())
        navigator.do(Back())
        assert not navigator.view().title
        navigator = opened(session, "practice")
        perform(navigator, [OpenSavedGames()])
        assert len(navigator.view().items) >= 2


def test_settings_from_a_newer_version_are_kept_for_it(used):
    newer = {"sounds": True, "level": "grandmaster", "table": {"deal": 8, "jokers": 2}, "tracker": False}
    change(used, "UPDATE profiles SET settings = ?", json.dumps(newer))
    with closing((session := started(used)).store):
        settings = session.settings
        assert (settings.level, settings.rules.deal, settings.tracker) == ("casual", 8, False)
        assert (session.store.notice, session.store.unreadable) == (None, set())
        session.change(tracker=True)
    stored = json.loads(change(used, "SELECT settings FROM profiles")[0][0])
    assert stored.items() >= (newer | {"tracker": True}).items()


def test_the_store_knows_the_coachs_levels():
    assert tuple(Level) == LEVELS
