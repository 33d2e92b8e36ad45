from random import Random

import pytest

from tests.support import perform, play_round, said, steps_of_game
from tutor.activities.core.actions import Confirm, SwitchAutoPass
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.navigator import Navigator
from tutor.engine.moves import Meld, Pass
from tutor.engine.rules import PRESETS


def started(session, rules=PRESETS["mexican"]):
    navigator = Navigator(open_game(session, practice_game(session, rules)))
    navigator.settle()
    return navigator, navigator.activity.state


def test_the_first_round_offers_it_and_the_second_does_not(session):
    navigator, game = started(session)
    assert "played for you" in str(navigator.view().banner)
    assert SwitchAutoPass() in [one.action for one in navigator.view().panel.buttons]
    play_round(navigator, game)
    perform(navigator, [Confirm()])
    assert not navigator.view().banner
    assert not session.settings.auto_pass


def test_one_key_switches_it_on_at_a_dead_turn_and_off_again(open_session):
    navigator, game = started(open_session())
    while game.phase != "asking" or game.position.legal_moves() != [Pass()]:
        perform(navigator, steps_of_game(game))
    perform(navigator, [SwitchAutoPass()])
    assert len(game.position.legal_moves()) > 1
    assert "Passed for you" in str(navigator.view().note)
    assert open_session().settings.auto_pass
    perform(navigator, [SwitchAutoPass()])
    assert not game.auto_pass.is_on


@pytest.mark.parametrize("rules", [*PRESETS.values(), PRESETS["mexican-8"].changed(players=3)])
def test_a_round_takes_at_most_three_keys_that_decide_nothing_and_no_meld_goes_untold(open_session, rules):
    session, told = open_session(auto_pass=True, cautions=False), 0
    for seed in range(5):
        session.random = Random(seed)
        navigator, game = started(session, rules)
        idle = 1  # The key that leaves the round.
        while game.round.outcome is None:
            idle += game.is_paused or len(game.position.legal_moves()) == 1
            if melds := [turn for turn in game.history.news() if isinstance(turn.move, Meld)]:
                assert str(game.teller.briefly(melds[-1])) in said(navigator.view())
                told += 1
            perform(navigator, steps_of_game(game))
        assert idle <= 3
    assert told
