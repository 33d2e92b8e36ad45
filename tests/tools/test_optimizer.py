import numpy as np

from tools.train.optimizer import Optimizer
from tutor.coach.judge.network import sigmoid


def test_the_optimizer_finds_a_rule_that_no_straight_line_fits():
    rows = np.random.default_rng(0).normal(3, 2, size=(4000, 2)).astype(np.float32)
    truths = ((rows[:, :1] > 3) != (rows[:, 1:] > 3)).astype(np.float32)
    optimizer = Optimizer(rows, (16, 1), sigmoid, 0, seed=0)
    for _ in range(30):
        optimizer.fit(rows, truths, 0.02)
    assert ((optimizer.network()(rows) > 0) == truths).mean() > 0.93
