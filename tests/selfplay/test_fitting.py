import numpy as np
import pytest

from tutor.coach.chances import DRAWN, LOST, WON, Chances
from tutor.coach.model import Calibration, Model, fitted
from tutor.coach.network import sigmoid, softmax
from tutor.selfplay.calibration import Forecast, brier_skill, deciles, forecasts
from tutor.selfplay.optimizer import Learner
from tutor.selfplay.samples import Trail, readings, trails
from tutor.selfplay.training import Lessons, fit_calibration, fit_judge, fit_reader


def test_the_learner_finds_a_rule_that_no_straight_line_fits():
    rows = np.random.default_rng(0).normal(3, 2, size=(4000, 2)).astype(np.float32)
    truths = ((rows[:, :1] > 3) != (rows[:, 1:] > 3)).astype(np.float32)
    learner = Learner(rows, (16, 1), sigmoid, 0, seed=0)
    for _ in range(30):
        learner.study(rows, truths, 0.02)
    assert ((learner.network()(rows) > 0) == truths).mean() > 0.93


def test_a_row_learns_from_what_followed_it_unless_its_own_offer_lost_the_round():
    rows, safe = np.zeros((2, 1), dtype=np.float32), np.zeros(2)
    lessons = Lessons([Trail(rows, safe, WON, False), Trail(rows, safe, LOST, True)])
    targets = lessons.targets(lambda part: np.zeros((len(part), 3)), trace=0.25)
    np.testing.assert_allclose(targets, [[0.5, 0.25, 0.25], WON, [0.25, 0.25, 0.5], [np.nan] * 3])


def test_a_small_fit_repeats_and_has_the_shape_of_the_packaged_weights(tmp_path):
    def fit(name):
        reader = fit_reader([readings(seed) for seed in range(2)], 0)
        played = [trail for seed in range(2) for trail in trails(reader, fitted().judge, seed)]
        Model(reader, fit_judge(played, 0)).save(tmp_path / name)
        return softmax(fitted(tmp_path / name).judge(played[0].rows))

    assert (fit("one.npz") == fit("two.npz")).all()
    small = fitted(tmp_path / "one.npz")
    assert [layer.shape for layer in small.reader.layers] == [layer.shape for layer in fitted().reader.layers]
    assert len(small.judge.layers[0]) == len(fitted().judge.layers[0])


def test_the_fit_finds_a_planted_calibration_and_ignores_searched_moves():
    planted = Calibration((-0.1, 0.1, 0.3), (-0.2, 0.1, 0.0, -0.3, 0.2))
    said = np.random.default_rng(0).dirichlet([1, 1, 1], 5000)

    def seen(players):
        judged = [Forecast(*pair, False, False) for pair in zip(said, planted(said, players), strict=True)]
        return judged + [Forecast(one, DRAWN, False, True) for one in said]

    found = fit_calibration(seen(2), seen(3))
    assert found.two + found.three == pytest.approx(planted.two + planted.three, abs=0.03)


def test_a_calibration_is_saved_with_the_networks(tmp_path):
    calibration = Calibration((0.5, -0.25, 1.0), (0.125, 0.25, 0.5, -1.0, 2.0))
    Model(fitted().reader, fitted().judge, calibration).save(tmp_path / "model.npz")
    assert fitted(tmp_path / "model.npz").calibration == calibration


def test_forecasts_repeat_and_count_nothing_before_the_random_move():
    rounds = [forecasts(fitted(), 2, seed) for seed in range(8)]
    assert rounds[:2] == [forecasts(fitted(), 2, seed) for seed in range(2)]
    assert {index for ones in rounds for index, one in enumerate(ones) if one.at_random} == {0}


def test_moves_that_share_a_round_do_not_shrink_the_sampling_error():
    rounds = [[Forecast(Chances(0.6, 0, 0.4), came, False, False)] for came in [WON, LOST] * 500]
    for sample in (rounds, [ones * 4 for ones in rounds]):
        np.testing.assert_allclose(deciles(sample, 0), [(60, 50, 5)] * 10)
    assert brier_skill(rounds) == pytest.approx(1 - 0.26 / 0.25)
