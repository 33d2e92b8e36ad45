import numpy as np
import pytest

from tools.train.forecasts import Forecast
from tools.train.samples import Trail, readings, trails
from tools.train.training import Samples, fit_calibration, fit_judge, fit_reader
from tutor.coach.chances import DRAWN, LOST, WON
from tutor.coach.judge.model import Calibration, Model, fitted
from tutor.coach.judge.network import softmax


def test_a_row_learns_from_what_followed_it_unless_its_own_offer_lost_the_round():
    rows, safe = np.zeros((2, 1), dtype=np.float32), np.zeros(2)
    samples = Samples([Trail(rows, safe, WON, False), Trail(rows, safe, LOST, True)])
    targets = samples.targets(lambda part: np.zeros((len(part), 3)), trace=0.25)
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
