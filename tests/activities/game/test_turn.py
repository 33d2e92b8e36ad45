import pytest

from tests.support import perform, said, stacked_game
from tutor.activities.core.actions import (
    PassCard,
)
from tutor.coach.advice import Mark, assess
from tutor.engine.moves import Pass

ROSAS = "1o 11o 5c 6c 2e 4e 12e 3b 7b"


class TestTutorMode:
    @pytest.mark.parametrize(
        ("settings", "speaks"),
        [({}, True), ({"threshold": "certain"}, False), ({"cautions": False}, False)],
    )
    def test_the_learner_sets_when_the_coach_speaks_up(self, open_session, settings, speaks):
        hand = "4o 5o 1c 2c 3c 7e 10e 11e 12b"
        navigator = stacked_game(open_session(**settings), hand, ROSAS, stock="6o", open_hands=False)
        game = navigator.activity.state
        assert assess(game.position, Pass()).mark in (Mark.MISTAKE, Mark.BLUNDER)
        perform(navigator, [PassCard()])
        assert (game.round.moves == ()) == speaks
        assert ("Think again" in said(navigator.view())) == speaks

    def test_it_judges_on_what_the_learner_can_know(self, session):
        words = set()
        for rosas in (ROSAS, "1o 2o 3o 6c 6e 6b 11c 11o 11b"):
            navigator = stacked_game(
                session, "4o 5o 1c 2c 3c 7e 10e 11e 12b", rosas, stock="6o", open_hands=False
            )
            perform(navigator, [PassCard()])
            words.add(said(navigator.view()))
        assert len(words) == 1
