from dataclasses import replace

import numpy as np
import pytest

from tests.coach.rounds import choices
from tutor.coach.judge import estimates, model
from tutor.coach.judge.clues import CLUES
from tutor.coach.judge.features import FEATURES
from tutor.coach.judge.model import Calibration, Model, fitted, model_for
from tutor.engine.rules import Rules


@pytest.mark.parametrize("players", [2, 3])
def test_calibrated_chances_add_up_and_give_an_impossible_result_no_chance(players):
    said = np.vstack([np.random.default_rng(0).dirichlet([0.3] * 3, 500), np.eye(3), (1 - np.eye(3)) / 2])
    corrected = fitted().calibration(said, players)
    assert corrected.min() >= 0
    assert corrected.sum(axis=1) == pytest.approx(1)
    assert corrected[said == 0] == pytest.approx(0)
    assert corrected != pytest.approx(said, abs=0.005)
    assert Calibration()(said, players) == pytest.approx(said)


def test_with_two_players_the_calibration_never_changes_the_move():
    plain = replace(fitted(), calibration=Calibration())
    pairs = [
        [next(iter(estimates.estimated_by(one, ranking.position).items())) for one in (plain, fitted())]
        for state, _, ranking in choices()
        if len(state.seats) == 2
    ]
    assert all(before[0] == after[0] for before, after in pairs)
    assert sum(before[1] != after[1] for before, after in pairs) > 50


def test_a_calibration_is_saved_with_the_networks(tmp_path):
    calibration = Calibration((0.5, -0.25, 1.0), (0.125, 0.25, 0.5, -1.0, 2.0))
    Model(fitted().reader, fitted().judge, calibration).save(tmp_path / "model.npz")
    assert fitted(tmp_path / "model.npz").calibration == calibration


def test_the_packaged_weights_have_an_input_for_each_name():
    for network, names in ((fitted().reader, CLUES), (fitted().judge, FEATURES)):
        weights = network.layers[0][:-1]
        assert len(weights) == len(names) == len(set(names))


@pytest.mark.parametrize(
    ("listed", "names", "cause"),
    [
        ("FEATURES", (*FEATURES, "holding.pairs"), "judge .*holding.pairs"),
        ("FEATURES", FEATURES[::-1], "judge .*their order"),
        ("CLUES", CLUES[1:], f"reader .*{CLUES[0]}"),
    ],
)
def test_weights_fitted_to_other_features_are_refused(monkeypatch, listed, names, cause):
    monkeypatch.setattr(model, listed, names)
    with pytest.raises(ValueError, match=cause):
        fitted.__wrapped__()


def test_seven_cards_and_four_seats_have_a_model_of_their_own():
    assert all(model_for(rules) is fitted() for rules in (Rules(), Rules(deal=8, players=3, must_take=True)))
    assert model_for(Rules(deal=7)) is model_for(Rules(players=4)) is not fitted()
