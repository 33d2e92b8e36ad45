import numpy as np

from tools.train.optimizer import Learner
from tutor.coach.judge.network import sigmoid


def test_the_learner_finds_a_rule_that_no_straight_line_fits():
    rows = np.random.default_rng(0).normal(3, 2, size=(4000, 2)).astype(np.float32)
    truths = ((rows[:, :1] > 3) != (rows[:, 1:] > 3)).astype(np.float32)
    learner = Learner(rows, (16, 1), sigmoid, 0, seed=0)
    for _ in range(30):
        learner.study(rows, truths, 0.02)
    assert ((learner.network()(rows) > 0) == truths).mean() > 0.93
