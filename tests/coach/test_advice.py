"""Grades, warnings and hints speak with one voice."""

from random import Random

import pytest

from tests.coach.rounds import choices, decisions
from tutor.coach.advice import LEAST_LOSS, MARKED, MISTAKES, Mark, assess, caution, hint
from tutor.engine.faults import IllegalMoveError
from tutor.engine.notation import read_move, read_position


def check_one_voice(position, random):
    given = hint(position)
    best = assess(position, given.move)
    assert (best.mark, best.loss, best.is_best, best.why) == (Mark.BEST, 0, True, given.why)
    assert caution(position, given.move, threshold=0) is None
    if given.why.decided_by == "tie":
        for row in given.why.rows:
            assert (found := assess(position, row.move)).mark not in MARKED
            assert found.why.decided_by == "tie"
    move = random.choice(position.legal_moves())
    graded = assess(position, move)
    assert graded.best.move == given.move
    assert graded.loss == pytest.approx(max(best.chances.points - graded.chances.points, 0))
    assert (caution(position, move, LEAST_LOSS[Mark.MISTAKE]) is not None) == (graded.mark in MISTAKES)
    assert graded.why.decided_by != "tie" or graded.mark not in MARKED
    return graded.mark


def test_hints_warnings_and_grades_never_disagree():
    random = Random(4)
    marks = {check_one_voice(ranking.position, random) for _, _, ranking in choices()[::2]}
    assert marks == set(Mark) - {Mark.ONLY}


def test_nor_do_they_after_play_outs(few_playouts):
    for _, _, ranking in choices()[3::40]:
        check_one_voice(ranking.position, Random(1))


def test_a_move_without_a_choice_is_not_graded():
    ranking = next(ranking for _, _, ranking in decisions() if len(ranking.rows) == 1)
    judged = assess(ranking.position, ranking.best.move)
    assert (judged.mark, judged.loss) == (Mark.ONLY, 0)


def test_a_large_loss_draws_a_caution_only_with_a_threshold(all_playouts):
    position = read_position(
        {"hand": "1o 2o 5c 6c 12b", "melds": ["10o 10c 10e 10b"], "middle": "3o", "stock": 14}
    )
    move = read_move("meld 1o 2o 3o discard 5c")
    graded = assess(position, move)
    assert graded.mark in MISTAKES
    assert caution(position, move) is caution(position, move, LEAST_LOSS[graded.mark] + 0.1) is None
    assert caution(position, move, LEAST_LOSS[graded.mark]) == graded
    assert (graded.why.decided_by, graded.why.reason.facts["need"]) == ("need", 1)


def test_an_illegal_move_is_refused_by_its_rule():
    position = read_position({"hand": "1o 2o 5c 6c 12b 12e 10e 4b 7o", "middle": "3o"})
    with pytest.raises(IllegalMoveError):
        assess(position, read_move("meld 1o 2o 3o"))
