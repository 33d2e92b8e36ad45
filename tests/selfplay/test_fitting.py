import numpy as np

from tutor.coach.chances import LOST, WON
from tutor.coach.network import Model, fitted, sigmoid, softmax
from tutor.selfplay.fitting import Lessons, fit_judge, fit_reader
from tutor.selfplay.learning import Learner
from tutor.selfplay.samples import Trail, readings, trails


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
