import pytest

from tests.support import perform, steps_of_game
from tools.bench.pace import play_at_pace
from tutor.activities.core.actions import SwitchAutoPass
from tutor.activities.game.match import open_game
from tutor.activities.game.setup import practice_game
from tutor.activities.navigator import Navigator
from tutor.engine.moves import Pass
from tutor.engine.rules import PRESETS, Rules


def started(session, rules=PRESETS["mexican"]):
    navigator = Navigator(open_game(session, practice_game(session, rules)))
    navigator.settle()
    return navigator, navigator.activity.state


def test_a_new_learner_plays_casual_with_closed_hands_and_no_dead_turns(session):
    session.add_learner("New")
    _, game = started(session)
    assert (game.seating.open_hands, game.seating.rated_level, game.auto_pass.is_on) == (
        False,
        "casual",
        True,
    )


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


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), Rules(players=3), Rules(deal=7, players=4, forcing=True)]
)
def test_a_round_takes_at_most_three_idle_keys_and_no_reason_goes_unread(open_session, rules, language):
    session = open_session(language)
    session.add_learner("New")
    session.change(cautions=False, language=language)
    rounds = [play_at_pace(session, rules, seed) for seed in range(3)]
    assert max(one.idle_keys for one in rounds) <= 3
    assert sum(one.reasons for one in rounds) > 0 == sum(one.unread for one in rounds)
