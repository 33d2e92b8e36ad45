import pytest

from tests.coach.rounds import choices
from tutor.coach.candidates import candidates
from tutor.coach.chances import LOST, WON
from tutor.coach.judge.estimates import estimates
from tutor.coach.sure_results import Grade, grade


def test_every_move_has_chances_and_the_best_comes_first():
    for _, _, ranking in choices():
        position, found = ranking.position, estimates(ranking.position)
        assert set(found) == set(candidates(position))
        for move, chances in found.items():
            assert sum(chances) == pytest.approx(1)
            assert min(chances) >= 0
            assert chances == {Grade.WINS: WON, Grade.LOSES: LOST}.get(grade(position, move), chances)
        first = grade(position, next(iter(found)))
        rivals = [chances.points for move, chances in found.items() if grade(position, move) == first]
        assert rivals[0] == pytest.approx(max(rivals))
