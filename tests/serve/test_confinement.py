"""What a learner in a class cannot reach, with the activities alone."""

from dataclasses import replace

import pytest

from tests.support import opened, perform, play_round, said, stacked_game
from tutor.activities.core.actions import AskWhy, Cycle, ShowReview
from tutor.activities.core.session import Session
from tutor.activities.menus.home import Home
from tutor.activities.menus.profiles import UseProfile
from tutor.activities.menus.settings import OpenProfiles
from tutor.activities.review.saved import ImportGame, SavedGames
from tutor.learner.settings import Settings
from tutor.learner.storage.database import StoreError
from tutor.web.targets import Targets
from tutor.web.visit import Visit


@pytest.fixture
def confined(session):
    session.is_confined = True
    return session


def test_no_other_learner_is_listed_or_reached(confined):
    other = confined.store.add_profile("Zulema", Settings())
    navigator = opened(confined, "settings")
    assert OpenProfiles() not in [item.action for item in navigator.view().items]
    perform(navigator, [OpenProfiles(), UseProfile(other.id)])
    assert "Zulema" not in said(navigator.view())
    with pytest.raises(PermissionError):
        confined.use(replace(other))


def test_no_file_can_be_opened(confined):
    games = SavedGames(confined)
    assert (games.view().items, games.do(ImportGame())) == ((), None)


def test_a_broken_pack_is_not_shown_with_its_path(session, tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "bad.yaml").write_text("[")
    confined = Session(session.store, "en", packs=[pack], is_confined=True)
    confined.load()
    assert confined.library.skipped
    assert (Home(confined).view().offers, Home(confined).do(AskWhy())) == ((), None)


def test_a_game_is_downloaded_and_not_left_on_the_host(confined, home):
    sent = {}
    confined.download = sent.__setitem__
    navigator = stacked_game(
        confined, "1o 2o 3o 4o 5o 6o 7o 10o 11o", "1c 3c 5c 7c 1e 3e 5e 7e 1b", stock="12o"
    )
    play_round(navigator, navigator.activity.state)
    perform(navigator, [ShowReview()])
    perform(navigator, [next(one.action for one in navigator.view().items if "file" in str(one.label))])
    assert [b"rounds:" in text for text in sent.values()] == [True]
    assert not (home / "games").exists()


def test_a_failure_of_the_store_is_told_without_its_path(confined, home, monkeypatch):
    def fail(*_):
        raise StoreError("store.full", path=str(home))

    visit = Visit(opened(confined, "settings"))
    monkeypatch.setattr(confined.store, "save_profile", fail)
    visit.tap({**visit.frame, "target": Targets().name(Cycle("language"))})
    assert "tell your teacher" in visit.frame["html"]
    assert str(home) not in visit.frame["html"]
