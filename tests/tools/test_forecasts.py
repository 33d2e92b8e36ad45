import numpy as np
import pytest

from tools.train.forecasts import Forecast, brier_skill, deciles, forecasts
from tutor.coach.chances import LOST, WON, Chances
from tutor.coach.judge.model import fitted


def test_forecasts_repeat_and_count_nothing_before_the_random_move():
    rounds = [forecasts(fitted(), 2, seed) for seed in range(8)]
    assert rounds[:2] == [forecasts(fitted(), 2, seed) for seed in range(2)]
    assert {index for ones in rounds for index, one in enumerate(ones) if one.at_random} == {0}


def test_moves_that_share_a_round_do_not_shrink_the_sampling_error():
    rounds = [[Forecast(Chances(0.6, 0, 0.4), came, False, False)] for came in [WON, LOST] * 500]
    for sample in (rounds, [ones * 4 for ones in rounds]):
        np.testing.assert_allclose(deciles(sample, 0), [(60, 50, 5)] * 10)
    assert brier_skill(rounds) == pytest.approx(1 - 0.26 / 0.25)
