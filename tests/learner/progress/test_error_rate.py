from random import Random

import pytest

from tutor.learner.progress.error_rate import ErrorRate
from tutor.learner.storage.choices import LoggedChoice


def choices(*rounds, open_hands=False, game=0):
    """Each round is its losses; None for a choice made with help."""
    return [
        LoggedChoice(0, game, number, open_hands, "", "pass", 0, loss, "")
        for number, losses in enumerate(rounds)
        for loss in losses
    ]


def test_help_does_not_flatter():
    assert ErrorRate(choices([6, 2, None, None], [4, 0, 8, 4])).points == pytest.approx(16)


def test_only_rounds_played_like_the_latest_count():
    rate = ErrorRate(choices([30], open_hands=True) + choices([2], [4], game=1))
    assert (rate.open_hands, rate.points) == (False, 3)


@pytest.mark.parametrize("count", [3, 10, 40])
def test_the_range_holds_the_true_figure_about_nine_times_in_ten(count):
    random, held = Random(count), 0
    for _ in range(200):
        # Four choices, one in five of them a costly one: 16 points a round.
        rounds = [
            [random.expovariate(1 / 20) * (random.random() < 0.2) for _ in range(4)] for _ in range(count)
        ]
        low, high = ErrorRate(choices(*rounds)).span
        held += low <= 16 <= high
    assert 165 <= held <= 196
