"""Master's ranking and its chances."""

import pytest

from tests.coach.rounds import choices
from tutor.coach.chances import LOST, WON
from tutor.coach.sure_results import Grade


def test_every_move_has_chances_and_the_best_comes_first():
    for _, _, decision in choices():
        for one in decision.ranked:
            assert sum(one.chances) == pytest.approx(1)
            assert min(one.chances) >= 0
            assert one.figures["win"] == round(one.chances.win, 4)
            assert one.chances == {Grade.WINS: WON, Grade.LOSES: LOST}.get(one.grade, one.chances)
        rivals = [one.chances.points for one in decision.ranked if one.grade == decision.ranked[0].grade]
        assert rivals[0] == pytest.approx(max(rivals))
