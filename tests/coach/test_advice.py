"""Grades, warnings and "why not this?"."""

from random import Random

import pytest

from tests.coach.rounds import choices, decisions
from tutor.coach.advice import LEAST_LOSS, Mark, assess, caution, hint, why_not
from tutor.coach.reasons import defence, hand
from tutor.coach.reasons import open as why
from tutor.engine.card_parser import read_cards
from tutor.engine.faults import IllegalMoveError
from tutor.engine.notation import read_move, read_position

PAIRS_LEFT = {"hand": "1o 2o 5c 6c 12b 12e 10e 4b 7o", "middle": "3o", "stock": 18}


def test_hints_warnings_and_grades_never_disagree():
    random, marks = Random(4), set()
    for state, open_hands, decision in choices()[::2]:
        position, move = state.position(open_hands=open_hands), random.choice(decision.ranked).move
        best = assess(position, hint(position).move)
        assert (best.mark, best.loss, best.comparison.same) == (Mark.BEST, 0, True)
        assert caution(position, decision.move, threshold=0) is None
        judged = assess(position, move)
        marks.add(judged.mark)
        assert judged.loss == pytest.approx(max(best.chances.points - judged.chances.points, 0))
        assert (judged.best.move, judged.comparison) == (decision.move, why_not(position, move))
        warned = caution(position, move, LEAST_LOSS[Mark.MISTAKE]) is not None
        assert warned == (judged.mark in (Mark.MISTAKE, Mark.BLUNDER))
        assert not judged.comparison.close or judged.mark in (Mark.BEST, Mark.GOOD)
    assert marks == set(Mark) - {Mark.ONLY}


def test_a_move_without_a_choice_is_not_graded():
    state, _, decision = next(one for one in decisions() if len(one[2].ranked) == 1)
    judged = assess(state.position(), decision.move)
    assert (judged.mark, judged.loss) == (Mark.ONLY, 0)


def test_a_large_loss_draws_a_caution_only_with_a_threshold(all_playouts):
    position = read_position(
        {"hand": "1o 2o 5c 6c 12b", "melds": ["10o 10c 10e 10b"], "middle": "3o", "stock": 14}
    )
    move = read_move("meld 1o 2o 3o discard 5c")
    least = LEAST_LOSS[assess(position, move).mark]
    assert least >= LEAST_LOSS[Mark.MISTAKE]
    assert caution(position, move) is caution(position, move, least + 0.1) is None
    assert caution(position, move, least) == why.Costly(why_not(position, move))
    assert why_not(position, move).better.reasons == (
        hand.MoreOuts(move, why.Awaited(read_cards("4c 7c")), why.Awaited()),
    )


def test_an_illegal_move_is_refused_by_its_rule():
    with pytest.raises(IllegalMoveError):
        assess(read_position(PAIRS_LEFT), read_move("meld 1o 2o 3o"))


def test_a_discard_that_can_be_forced_back_is_told_as_such():
    position = read_position(
        {"rules": "american", "hand": "1o 1c 1e 4c 5c", "melds": ["6b 7b 10b 11b 12b"], "middle": "1b"}
    )
    move = read_move("meld 1o 1c 1b discard 1e")
    assert why_not(position, move).better.reasons == (defence.ComesBack(move, move.discard),)
