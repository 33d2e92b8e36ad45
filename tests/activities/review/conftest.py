import pytest

from tests.activities.review.rounds import SEATING, played_badly
from tests.support import perform
from tutor.activities.core.actions import (
    ShowReview,
)
from tutor.activities.game.match import open_game
from tutor.activities.game.state import NewGame
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator


@pytest.fixture
def reviewing(session):
    navigator = Navigator(Home(session), open_game(session, NewGame(played_badly(), SEATING)))
    perform(navigator, [ShowReview()])
    return navigator
